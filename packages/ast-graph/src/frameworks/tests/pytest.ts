import type { Draft, SymbolDraft } from "../../facts/draft.js";
import type { FactsBuilder } from "../../facts/facts-builder.js";
import { EVERY_TEST, providerName } from "../../facts/semantics.js";
import { firstKnown, Term } from "../../facts/terms.js";
import type { Framework } from "../framework.js";
import { stringAt, stringsIn } from "../written-call.js";

const FIXTURE = /^(?:\w+\.)*(?:yield_)?fixture\b/;
const GIVEN_NAME = /\bname\s*=\s*["'](\w+)/;
const PARAMETRIZED = /\bparametrize\(\s*(?:argnames\s*=\s*)?("[^"]*"|'[^']*'|\[[^\]]*\]|\([^)]*\))/;
const SHARED_FIXTURES = new Term("text", "conftest.py");

/** Fixtures: what a test or another fixture is given for each of its parameters, and what runs for every test. */
export const pytest: Framework = {
  calls: {
    "usefixtures getfixturevalue lazy_fixture"(call, { facts }, readArguments) {
      for (const argument of call.args) {
        const name = stringAt(facts.text, argument);
        if (name) use(facts, facts.owner, name, argument.start + 1);
      }
      readArguments();
    },
  },
  parameter(callee, { name, start, default: fallback }, { facts }) {
    if (fallback !== undefined || !(isTest(callee) || fixtureMark(callee)) || isParametrized(callee, name))
      return undefined;
    return use(facts, callee, name, start).call();
  },
  finish({ facts }) {
    for (const draft of facts.drafts.slice()) {
      const { symbol } = draft;
      if (symbol && isTest(draft)) use(facts, draft, EVERY_TEST, symbol.body_start - 1);
      // unittest runs these from a file of any name.
      if (symbol && isTest(draft) && draft.parent?.symbol?.bases?.some((base) => base.endsWith("TestCase")))
        symbol.is_test = true;
      const mark = fixtureMark(draft);
      if (mark === undefined) continue;
      const names = [
        GIVEN_NAME.exec(mark)?.[1] ?? draft.name,
        ...(/\bautouse\s*=\s*True/.test(mark) ? [EVERY_TEST] : []),
      ];
      for (const name of names) {
        Object.assign(facts.register(providerName(name)), { value: draft.term, asType: draft.parent?.term });
      }
      // Nothing calls a fixture but pytest, which passes on what it yields.
      const { value } = draft;
      if (value && /\byield\b/.test(facts.text.between(symbol?.body_start ?? 0, symbol?.end ?? 0)))
        draft.value = firstKnown(value.callMethod("__next__"), value.callMethod("__anext__"), value);
    }
  },
};

function use(facts: FactsBuilder, user: Draft, name: string, position: number): Term {
  // A fixture may ask for the one of its own name that it overrides, so it must be told from its neighbours.
  const asker = isTest(user) ? (user.parent ?? user) : user;
  const fixture = new Term("provided", name, [asker.term, SHARED_FIXTURES]);
  facts.implyCall(user, fixture, name === EVERY_TEST ? "autouse" : name, position);
  return fixture;
}

function isTest({ kind, name, local }: Draft): boolean {
  return (kind === "function" || kind === "method") && name.startsWith("test") && !local;
}

function fixtureMark({ symbol }: Draft): string | undefined {
  return symbol?.decorators?.find((decorator) => FIXTURE.test(decorator));
}

function isParametrized({ symbol, parent }: SymbolDraft, name: string): boolean {
  return [...(symbol.decorators ?? []), ...(parent?.symbol?.decorators ?? [])].some((decorator) => {
    const names = stringsIn(PARAMETRIZED.exec(decorator)?.[1] ?? "").flatMap((list) => list.split(/[\s,]+/));
    return names.includes(name) && !/\bindirect\b/.test(decorator);
  });
}
