import type { Term } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { calleeOf, spanOf, stringAt } from "../written-call.js";

const DECLARERS = /^(describe|suite|context|it|test|specify|bench)$/;
const MODIFIERS = "only skip concurrent sequential serial parallel fails failing";
const CALLBACK = /^(?:async\b|function\b|\(|[\w$]+\s*=>)/;
const LONGEST_TITLE = 120;

/** `describe("title", …)` and `it("title", …)`, as in Vitest, Jest, Mocha, Playwright and Node's own runner. */
export const titledTests: Framework = {
  calls: {
    // The last name is empty, for `test.each(table)("title", …)`.
    [`describe suite context it test specify bench ${MODIFIERS} `](call, { facts }, readArguments) {
      const { text } = facts;
      const [written, ...others] = call.args;
      if (!written || !others.some((argument) => CALLBACK.test(text.excerpt(argument)))) return;
      const names = namesIn(calleeOf(call));
      if (!DECLARERS.test(names[0] ?? "")) return;
      const title = (stringAt(text, written) ?? text.excerpt(written)).slice(0, LONGEST_TITLE);
      const declarer = names.findLast((name) => DECLARERS.test(name));
      facts.words.skip(written);
      const test = facts.define("test", `${declarer}("${title}")`, spanOf(call, text), { is_test: true }, facts.owner);
      readArguments(test);
    },
  },
};

/** The names along a chain of members and calls, from its start. */
function namesIn(callee: Term): string[] {
  const names: string[] = [];
  for (let term: Term | undefined = callee; term; term = term.operands[0]) {
    if (term.operator === "name" || term.operator === "member") names.push(String(term.label));
  }
  return names.reverse();
}
