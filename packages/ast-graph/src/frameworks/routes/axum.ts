import { ANY_METHOD } from "../../facts/route-parts.js";
import { UNKNOWN } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { argumentValue, receiverOf, spanOf } from "../written-call.js";
import { HTTP_METHODS } from "./url-path.js";

const IMPORTS = /^axum\b|^Router$/;

export const axum: Framework = {
  calls: {
    new(call, { routes }, readArguments) {
      if (receiverOf(call)?.label !== "Router") return;
      routes.makeRouter(call);
      readArguments();
    },
    // `route("/items", get(list).post(create))` is a group with a route for each of those calls.
    route(call, { facts, routes }, readArguments) {
      const [path, methods] = call.args;
      if (!methods || call.args.length > 2 || !facts.text.excerpt(methods).includes("(")) return;
      routes.holdsIn(
        methods,
        routes.makeGroup({ ...call, term: call.term.call() }, path, { parent: receiverOf(call) }),
      );
      readArguments();
    },
    [`${HTTP_METHODS.join(" ")} any`](call, { facts, routes }, readArguments) {
      const router = routes.enclosingAt(call.start);
      if (router === facts.owner.term || facts.owner.kind === "route" || call.args.length !== 1) return;
      const methods = [call.name === "any" ? ANY_METHOD : call.name.toUpperCase()];
      const route = routes.route({ router, methods, span: spanOf(call, facts.text) });
      readArguments(route);
      routes.handledByArguments(route, call);
    },
    "nest merge"(call, { routes, imports }, readArguments) {
      if (!imports(IMPORTS) && !routes.isRouter(receiverOf(call) ?? UNKNOWN)) return;
      const prefix = call.name === "nest" ? call.args[0] : undefined;
      routes.requests.take(prefix);
      readArguments();
      routes.mount(call, argumentValue(call, -1), prefix);
    },
  },
};
