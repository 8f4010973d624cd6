import { ANY_METHOD } from "../../facts/route-parts.js";
import { UNKNOWN } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { argumentValue, optionIn, receiverOf, spanOf, stringAt } from "../written-call.js";
import { methodsIn } from "./url-path.js";

/** What Hono has beyond the calls that it shares with Express. */
export const hono: Framework = {
  calls: {
    "Hono OpenAPIHono"(call, { routes }, readArguments) {
      routes.makeRouter(call);
      readArguments();
    },
    basePath(call, { routes }, readArguments) {
      routes.addPrefix(call, call.args[0]);
      readArguments();
    },
    route(call, { facts, routes }, readArguments) {
      const [prefix, child] = call.args;
      // A browser test's `page.route(url, callback)` is no mount.
      if (!child || !/^[\w$.]+(\(.*\))?$/.test(facts.text.excerpt(child))) return;
      routes.requests.take(prefix);
      readArguments();
      routes.mount(call, argumentValue(call, 1), prefix);
    },
    // @hono/zod-openapi describes a route in one place, and gives it its router and handler in another.
    createRoute(call, { facts: { text }, routes, imports }, readArguments) {
      const [config] = call.args;
      if (!config || !imports(/^@hono\//)) return;
      const [method] = methodsIn(text.excerpt(optionIn(config, text, "method")) ?? "");
      routes.makeRouter(call, optionIn(config, text, "path"), method);
      readArguments();
    },
    openapi(call, { facts, routes }, readArguments) {
      if (call.args.length < 2 || stringAt(facts.text, call.args[0]) !== undefined) return;
      const route = routes.route({ router: UNKNOWN, methods: [ANY_METHOD], span: spanOf(call, facts.text) });
      readArguments(route);
      routes.moveTo(argumentValue(call, 0), route, call);
      routes.mount(call, argumentValue(call, 0), undefined);
      routes.handledByArguments(route, call, 1);
    },
    on(call, { facts: { text }, routes }, readArguments) {
      const [written, path, handler] = call.args;
      const methods = methodsIn(text.excerpt(written) ?? "");
      if (!handler || methods.length === 0 || !stringAt(text, path)?.startsWith("/")) return;
      const route = routes.route({ router: receiverOf(call) ?? UNKNOWN, methods, path, span: spanOf(call, text) });
      readArguments(route);
      routes.handledByArguments(route, call);
    },
  },
};
