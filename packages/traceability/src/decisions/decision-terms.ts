import { subjectTermsOf, termsOf } from "@worklore/kernel";
import type { AnalysedDraft, DecisionDraft } from "./decision.js";
import { keysOf } from "./decision-ids.js";

/** Adds the terms by which a decision is searched. They are stored with it, so that a hook need not work them out. */
export function analyseDraft(draft: DecisionDraft): AnalysedDraft {
  const joined = (...texts: string[]): string => termsOf([...new Set(texts)].join("\n")).join(" ");
  const terms = {
    subject: subjectTermsOf(draft.title).join(" "),
    title: joined(draft.title),
    names: joined(...keysOf(draft), draft.id.toLowerCase(), draft.ticket ?? "", ...draft.affects),
    reasons: joined(draft.decision, draft.rationale),
    rest: joined(draft.context, draft.alternatives, draft.trade_offs),
  };
  return { ...draft, terms };
}
