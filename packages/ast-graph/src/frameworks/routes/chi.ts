import { ANY_METHOD } from "../../facts/route-parts.js";
import { UNKNOWN } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { argumentValue, receiverOf, spanOf, stringAt } from "../written-call.js";
import { methodsIn } from "./url-path.js";

const IMPORTS = /go-chi\/chi|gorilla\/mux|gofiber\/fiber/;
/** The standard library's patterns may start with a method. */
const PATTERN = /^([A-Z]+ +)?\//;

/** chi, whose `Handle` and `HandleFunc` are also those of the standard library and gorilla/mux. */
export const chi: Framework = {
  calls: {
    "Get Post Put Patch Delete Head Options Handle HandleFunc Method MethodFunc"(call, file, readArguments) {
      const { facts, routes } = file;
      const { text } = facts;
      const index = call.args.findIndex((argument) => PATTERN.test(stringAt(text, argument) ?? ""));
      const written = call.args[index];
      if (!written || index === call.args.length - 1 || !(call.name.startsWith("Handle") || file.imports(IMPORTS)))
        return;
      const pathStart = written.start + text.of(written).indexOf("/");
      const [method = ANY_METHOD] = methodsIn(text.between(call.start, pathStart));
      const hasMethod = pathStart > written.start + 1;
      const ending = hasMethod ? text.between(pathStart, written.end - 1) : "";
      const route = routes.route({
        router: receiverOf(call) ?? UNKNOWN,
        methods: [method],
        path: hasMethod ? undefined : written,
        endings: [ending],
        span: spanOf(call, text),
      });
      readArguments(route);
      routes.handledByArguments(route, call);
    },
    NewRouter(call, { routes, imports }, readArguments) {
      if (call.args.length > 0 || !imports(IMPORTS)) return;
      routes.makeRouter(call);
      readArguments();
    },
    "Route Mount"(call, { facts, routes, imports }, readArguments) {
      const [prefix, child] = call.args;
      if (!child || !imports(IMPORTS)) return;
      const isCallback = facts.text.startsWith(child, "func(");
      if (isCallback) routes.holdsIn(child, routes.makeGroup(call, prefix));
      routes.requests.take(prefix);
      readArguments();
      if (!isCallback) routes.mount(call, argumentValue(call, 1), prefix);
    },
    Group(call, { facts, routes }, readArguments) {
      const [callback] = call.args;
      if (!callback || !facts.text.startsWith(callback, "func(")) return;
      routes.holdsIn(callback, routes.makeGroup(call, undefined));
      readArguments();
    },
  },
  finish({ routes, imports }) {
    if (imports(/go-chi\/chi|gorilla\/mux/)) routes.mountCallees(/^(Router|Mux)$/);
  },
};
