import type { Draft } from "../../facts/draft.js";
import type { FactsBuilder } from "../../facts/facts-builder.js";
import type { Term } from "../../facts/terms.js";
import { calleeOf, receiverOf } from "../written-call.js";
import { HTTP_METHODS } from "./url-path.js";

const VIEW_METHODS = ["dispatch", ...HTTP_METHODS, "list", "create", "retrieve", "update", "partial_update", "destroy"];

/** Notes that a route runs a Python view: a function, a class, or `View.as_view()`. */
export function handledByView(facts: FactsBuilder, route: Draft, written: Term, position: number): void {
  const call = { term: written };
  const view = written.operator === "call" && calleeOf(call).label === "as_view" ? receiverOf(call) : written;
  if (view?.operator !== "name" && view?.operator !== "member") return;
  facts.implyCall(route, view, String(view.label), position);
  for (const method of VIEW_METHODS) facts.implyCall(route, view.member(method), method, position);
}
