import { UNKNOWN } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { argumentOf, argumentValue, receiverOf, spanOf } from "../written-call.js";
import { decoratorRoute, methodsOf } from "./decorated-routes.js";
import { HTTP_METHODS } from "./url-path.js";

/** FastAPI, whose decorators serve Starlette, Sanic, Litestar and Django Ninja too. */
export const fastApi: Framework = {
  calls: {
    [`${HTTP_METHODS.join(" ")} api_route websocket`]: decoratorRoute,
    // Applications have their own subclasses of APIRouter.
    "*"(call, { facts, routes }, readArguments) {
      if (call.name !== "FastAPI" && !call.name.endsWith("Router")) return;
      routes.makeRouter(call, argumentOf(call, facts.text, -1, "prefix"));
      readArguments();
    },
    include_router(call, { facts, routes }, readArguments) {
      const prefix = argumentOf(call, facts.text, -1, "prefix");
      routes.requests.take(prefix);
      readArguments();
      routes.mount(call, argumentValue(call, 0), prefix);
    },
    "mount add_router"(call, { routes }, readArguments) {
      if (call.args.length < 2) return;
      routes.requests.take(call.args[0]);
      readArguments();
      routes.mount(call, argumentValue(call, 1), call.args[0]);
    },
    add_api_route(call, file, readArguments) {
      const { facts, routes } = file;
      const path = argumentOf(call, facts.text, 0, "path");
      const router = receiverOf(call) ?? UNKNOWN;
      const route = routes.route({ router, methods: methodsOf(call, file), path, span: spanOf(call, facts.text) });
      readArguments(route);
      routes.handledByArguments(route, call);
    },
    "Depends Security"(call, { facts, routes }, readArguments) {
      readArguments();
      routes.handledByArguments(facts.owner, call);
    },
  },
  finish: ({ routes }) => routes.mountCallees(),
};
