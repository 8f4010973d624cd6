import { ANY_METHOD } from "../../facts/route-parts.js";
import type { Span } from "../../facts/source-text.js";
import { type Term, UNKNOWN } from "../../facts/terms.js";
import type { CallRule, Framework, FrameworkFile } from "../framework.js";
import { argumentValue, receiverOf, spanOf, stringAt, type WrittenCall } from "../written-call.js";
import { HTTP_METHODS } from "./url-path.js";

const SERVERS = /^(express|hono|@hono\/|koa|@koa\/|fastify|polka|restify|elysia|h3)/;
const ROUTER_NAME = /^(app|server|fastify|routes?)$|router$/i;
const CLIENT_NAME = /axios|http|client|fetch|request|agent|^ky$|^cy$/i;
const FUNCTION = /^(?:async\b\s*)?(?:function\b|[\w$]+\s*=>|\(.{0,200}?\)\s*(?::[^=]{1,80})?=>)/;
const CALLS_AHEAD = 100;

/** `router.get("/path", handler)`, and `router.route("/path").get(handler)`. */
const methodRoute: CallRule = (call, file, readArguments) => {
  const { facts, routes } = file;
  const router = receiverOf(call);
  const path = isPath(call.args[0], file) ? call.args[0] : undefined;
  if (!router || !(path ? takesHandler(call, router, file) : call.args.length > 0 && followsRoute(router))) return;
  const methods = [call.name === "all" ? ANY_METHOD : call.name.toUpperCase()];
  const route = routes.route({ router, methods, path, span: spanOf(call, facts.text) });
  readArguments(route);
  routes.handledByArguments(route, call);
};

function isPath(argument: Span | undefined, { facts }: FrameworkFile): boolean {
  return /^(\/|\*|\$\{|$)/.test(stringAt(facts.text, argument) ?? "none");
}

/** A client's `api.post("/items", item)` looks much the same. */
function takesHandler({ args }: WrittenCall, router: Term, { facts, routes, imports }: FrameworkFile): boolean {
  const last = facts.text.excerpt(args.slice(1).at(-1));
  if (last === undefined || last.startsWith("{")) return false;
  const name = String(router.label);
  if (routes.isRouter(router) || ROUTER_NAME.test(name)) return true;
  return !CLIENT_NAME.test(name) && (FUNCTION.test(last) || imports(SERVERS));
}

function followsRoute(receiver: Term): boolean {
  let term: Term | undefined = receiver;
  for (let step = 0; term?.operator === "call" && step < CALLS_AHEAD; step++) {
    if (term.operands[0]?.label === "route" && term.operands.length === 2) return true;
    term = receiverOf({ term });
  }
  return false;
}

/** Express, whose ways of adding a route are also those of Hono, Koa and Fastify. */
export const express: Framework = {
  calls: {
    [`${HTTP_METHODS.join(" ")} all`]: methodRoute,
    "express Router fastify Fastify"(call, { routes, imports }, readArguments) {
      if (!imports(SERVERS)) return;
      routes.makeRouter(call);
      readArguments();
    },
    route(call, file, readArguments) {
      if (call.args.length !== 1 || !isPath(call.args[0], file)) return;
      file.routes.makeGroup(call, call.args[0]);
      readArguments();
    },
    use(call, { facts, routes, imports }, readArguments) {
      const [first, second] = call.args;
      const receiver = receiverOf(call) ?? UNKNOWN;
      if (!first || !(imports(SERVERS) || ROUTER_NAME.test(String(receiver.label)))) return;
      // A name before further arguments is a middleware more often than it is a prefix.
      const isPrefix =
        second && /^["'`]|^[A-Z_]+$|prefix|path|base|url/i.test(facts.text.excerpt(first).split("(", 1)[0] ?? "");
      const prefix = isPrefix ? first : undefined;
      routes.requests.take(prefix);
      readArguments();
      if (!FUNCTION.test(facts.text.excerpt(call.args.at(-1) ?? first)))
        routes.mount(call, argumentValue(call, -1), prefix);
    },
  },
  finish: ({ routes }) => routes.mountCallees(),
};
