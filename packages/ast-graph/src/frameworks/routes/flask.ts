import { ANY_METHOD } from "../../facts/route-parts.js";
import { UNKNOWN } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { argumentOf, argumentValue, receiverOf, spanOf, stringAt, stringsIn } from "../written-call.js";
import { handledByView } from "./class-views.js";
import { decoratorRoute, methodsOf } from "./decorated-routes.js";

/** Flask and Quart, with the resources of Flask-RESTful. `@app.get` is read as FastAPI's. */
export const flask: Framework = {
  calls: {
    route: decoratorRoute,
    "Flask Quart Blueprint"(call, { facts, routes }, readArguments) {
      routes.makeRouter(call, argumentOf(call, facts.text, -1, "url_prefix"));
      readArguments();
    },
    register_blueprint(call, { facts, routes }, readArguments) {
      const prefix = argumentOf(call, facts.text, -1, "url_prefix");
      routes.requests.take(prefix);
      readArguments();
      routes.mount(call, argumentValue(call, 0), prefix, { replacesPrefix: prefix && true });
    },
    "add_url_rule add_resource"(call, file, readArguments) {
      const { facts, routes } = file;
      const { text } = facts;
      const path = argumentOf(call, text, call.name === "add_resource" ? 1 : 0, "rule");
      if (!stringAt(text, path)?.startsWith("/")) return;
      const methods = argumentOf(call, text, -1, "methods") ? methodsOf(call, file) : [ANY_METHOD];
      const view = text.excerpt(argumentOf(call, text, 2, "view_func")) ?? "";
      const endpoint = stringAt(text, argumentOf(call, text, call.name === "add_resource" ? -1 : 1, "endpoint"));
      const name = endpoint ?? stringsIn(view)[0] ?? view.split(".").at(-1);
      const route = routes.route({
        router: receiverOf(call) ?? UNKNOWN,
        methods,
        path,
        span: spanOf(call, text),
        name,
      });
      readArguments(route);
      for (const index of call.args.keys()) handledByView(facts, route, argumentValue(call, index), call.start);
    },
    // An application's own wrapper of add_url_rule.
    "*"(call, { facts, routes }, readArguments) {
      const { text } = facts;
      const view = call.args.findIndex((argument) => text.startsWith(argument, "view_func="));
      if (view === -1) return;
      const paths = stringsIn(call.args.map((argument) => text.excerpt(argument)).join()).filter((each) =>
        each.startsWith("/"),
      );
      if (paths.length === 0) return;
      const [name] = stringsIn(text.excerpt(call.args[view]) ?? "");
      const router = facts.name(text.excerpt(call.args[0]) ?? "", call.start);
      const route = routes.route({ router, methods: [ANY_METHOD], endings: paths, span: spanOf(call, text), name });
      for (const argument of call.args) routes.requests.forget(argument);
      readArguments(route);
      handledByView(facts, route, argumentValue(call, view), call.start);
    },
    "url_for url_path_for"(call, { facts, routes }, readArguments) {
      const name = stringAt(facts.text, call.args[0]);
      if (name) routes.requests.byName(name, ANY_METHOD, call.start);
      readArguments();
    },
  },
};
