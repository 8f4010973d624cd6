import { WorkloreError } from "@worklore/kernel";

/** One thing that must hold for a ticket to be done. */
export interface Criterion {
  text: string;
  done: boolean;
}

export interface CriteriaEdit {
  criteria?: string[];
  add_criteria?: string[];
  tick?: string[];
  untick?: string[];
}

/** A criterion is known by its text, so one that is given again keeps its tick. */
export function editCriteria(before: readonly Criterion[], edit: CriteriaEdit): Criterion[] {
  const texts = [...(edit.criteria ?? before.map(({ text }) => text)), ...(edit.add_criteria ?? [])];
  const ticked = new Set(before.filter(({ done }) => done).map(({ text }) => text));
  const criteria = [...new Set(texts.filter(Boolean))].map((text) => ({ text, done: ticked.has(text) }));
  const toTick = (edit.tick ?? []).map((name) => findCriterion(criteria, name));
  for (const criterion of toTick) criterion.done = true;
  for (const criterion of (edit.untick ?? []).map((name) => findCriterion(criteria, name))) {
    if (toTick.includes(criterion)) {
      throw new WorkloreError("invalid_input", `"${criterion.text}" is both ticked and unticked.`, "Choose one.");
    }
    criterion.done = false;
  }
  return criteria;
}

function findCriterion(criteria: Criterion[], name: string): Criterion {
  const numbered = /^#?\d+$/.test(name) ? criteria[Number(name.replace("#", "")) - 1] : undefined;
  const found = numbered ?? criteria.find(({ text }) => text.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const nextStep =
    criteria.length > 0 ? `Give its text, or a number from 1 to ${criteria.length}.` : "Add it with add_criteria.";
  throw new WorkloreError("criterion_not_found", `The ticket has no criterion "${name}".`, nextStep);
}
