import { UNKNOWN } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { argumentValue, receiverOf, spanOf, stringAt } from "../written-call.js";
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
