import { ANY_METHOD } from "../../facts/route-parts.js";
import { moduleNamed, type Term, UNKNOWN } from "../../facts/terms.js";
import type { CallRule, Framework } from "../framework.js";
import { argumentOf, argumentValue, receiverOf, spanOf, stringAt, stringsIn } from "../written-call.js";
import { handledByView } from "./class-views.js";

const URLS = /^django\.(conf\.)?urls/;
const INCLUDED_MODULE = /^include\(\s*\(?\s*["']/;

/** `path("items/", view)`. A pattern belongs to the `include` or the list that it stands in, or else to its module. */
const pattern: CallRule = (call, { facts, routes, imports }, readArguments) => {
  const { text } = facts;
  const path = argumentOf(call, text, 0, "route", "regex");
  const view = argumentOf(call, text, 1, "view");
  if (!path || !view || !imports(URLS)) return;
  const isInList = facts.owner.kind === "variable" && facts.owner.name !== "urlpatterns";
  if (isInList) routes.makeHolder(facts.owner);
  const router = routes.enclosingAt(call.start, isInList ? facts.owner : facts.module);
  const written = text.excerpt(view);
  if (/^include\(|\.urls$/.test(written)) {
    const group = routes.makeGroup(call, path, { parent: router });
    routes.holdsIn(view, group);
    readArguments();
    const included = INCLUDED_MODULE.test(written)
      ? moduleNamed(stringsIn(written)[0] ?? "")
      : patternsOf(argumentValue(call, 1));
    if (included !== UNKNOWN) routes.mount(call, included, undefined, { parent: group });
    return;
  }
  const name = stringAt(text, argumentOf(call, text, 3, "name"));
  const route = routes.route({ router, methods: [ANY_METHOD], path, span: spanOf(call, text), name });
  readArguments(route);
  handledByView(facts, route, argumentValue(call, 1), view.start);
};

/** The router or the module in `include(router.urls)`, `include(urls)` and `router.urls`. */
function patternsOf(view: Term): Term {
  let value = view.operator === "call" ? (view.operands[1] ?? UNKNOWN) : view;
  if (value.operator === "tuple") value = value.operands[0] ?? UNKNOWN;
  if (value.operator === "member" && /^(urls|urlpatterns)$/.test(String(value.label)))
    return value.operands[0] ?? UNKNOWN;
  return value.operator === "name" ? value : UNKNOWN;
}

/** Django, and the routers of Django REST framework. */
export const django: Framework = {
  calls: {
    "path re_path url": pattern,
    register(call, { facts, routes, imports }, readArguments) {
      const { text } = facts;
      const [path, view] = call.args;
      const prefix = stringAt(text, path);
      if (prefix === undefined || !view || !(imports(/^rest_framework/) || imports(URLS))) return;
      // Unless it is given, the base of its names is the model's, of which the view set's name is the nearest sign.
      const model = text
        .excerpt(view)
        .replace(/^.*\.|(Model)?View[sS]et$/g, "")
        .toLowerCase();
      const name = `${stringAt(text, argumentOf(call, text, 2, "basename", "base_name")) ?? model}-`;
      const router = receiverOf(call) ?? UNKNOWN;
      const route = routes.route({
        router,
        methods: [ANY_METHOD],
        path,
        endings: ["*"],
        span: spanOf(call, text),
        name,
      });
      readArguments(route);
      handledByView(facts, route, argumentValue(call, 1), view.start);
    },
    "reverse reverse_lazy resolve_url"(call, { facts, routes }, readArguments) {
      const name = stringAt(facts.text, argumentOf(call, facts.text, 0, "viewname"));
      if (name) routes.requests.byName(name, ANY_METHOD, call.start);
      readArguments();
    },
  },
};
