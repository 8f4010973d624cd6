import { ANY_METHOD } from "../../facts/route-parts.js";
import { UNKNOWN } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { receiverOf, spanOf, stringAt } from "../written-call.js";
import { HTTP_METHODS, methodsIn } from "./url-path.js";

const IMPORTS = /gin-gonic\/gin|labstack\/echo|gofiber\/fiber/;

/** gin, whose routes and groups are also those of Echo. */
export const gin: Framework = {
  calls: {
    [`${HTTP_METHODS.join(" ").toUpperCase()} Any Match`](call, { facts: { text }, routes }, readArguments) {
      const [path, handler] = call.args.slice(call.name === "Match" ? 1 : 0);
      const methods = call.name === "Any" ? [ANY_METHOD] : methodsIn(text.between(call.start, path?.start ?? 0));
      if (!handler || methods.length === 0) return;
      const route = routes.route({ router: receiverOf(call) ?? UNKNOWN, methods, path, span: spanOf(call, text) });
      readArguments(route);
      routes.handledByArguments(route, call);
    },
    Group(call, { facts, routes, imports }, readArguments) {
      const [prefix] = call.args;
      // GORM has a method of this name too.
      if (!prefix || !(imports(IMPORTS) || stringAt(facts.text, prefix)?.startsWith("/"))) return;
      routes.makeGroup(call, prefix);
      readArguments();
    },
  },
  finish({ routes, imports }) {
    if (imports(IMPORTS)) routes.mountCallees(/^(RouterGroup|IRouter|IRoutes|Engine|Group|Echo|Router)$/);
  },
};
