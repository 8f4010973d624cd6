import { subjectTermsOf, termsOf } from "@worklore/kernel";
import type { AnalysedDraft, DecisionDraft } from "./decision.js";
import { keysOf } from "./decision-ids.js";
import { readTargets } from "./match-code.js";

/** The decision that a draft is on its own, with what it is found by. */
export function analyseDraft({ replaces, replaced_by, ...draft }: DecisionDraft): AnalysedDraft {
  const keys = keysOf(draft);
  const joined = (...texts: string[]): string => termsOf([...new Set(texts)].join("\n")).join(" ");
  const terms = {
    subject: subjectTermsOf(draft.title).join(" "),
    title: joined(draft.title),
    names: joined(...keys, draft.id.toLowerCase(), draft.ticket ?? "", ...draft.affects),
    reasons: joined(draft.decision, draft.rationale),
    rest: joined(draft.context, draft.alternatives, draft.trade_offs),
    other: "",
  };
  // Each of the other words once is enough to find a long record by, and keeps the index small.
  const known = new Set(Object.values(terms).join(" ").split(" "));
  terms.other = [...new Set(termsOf(draft.text))].filter((term) => !known.has(term)).join(" ");
  const code = { affects: [...new Set(draft.affects)], mentions: [...new Set(draft.mentions)] };
  const lookup = { keys, terms, targets: readTargets(code) };
  const decision = { ...draft, ...code, ...lookup, supersedes: [], superseded_by: [], also_in: [] };
  return { decision, replaces, replaced_by };
}
