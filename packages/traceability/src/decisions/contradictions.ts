import { type Context, subjectTermsOf } from "@worklore/kernel";
import { type Decision, isBinding, isInScope } from "./decision.js";
import { loadDecisions } from "./load-decisions.js";

interface FileEdit {
  file: string;
  added: { line: number; text: string }[];
  removed: { line: number; text: string }[];
}

/** What someone proposes, or what a diff does. */
export interface Change {
  proposal?: string;
  edits?: readonly FileEdit[];
}

/** One way in which a change goes against a decision. */
export interface Contradiction {
  decision: Decision;
  /** It takes up an option that was turned down, or it takes away or replaces what was chosen. */
  kind: "rejected" | "replaces_chosen";
  /** The option that was turned down or chosen, in the record's words. */
  option: string;
  /** What matched it, as the change writes it. */
  term: string;
  /** Where in the diff; absent for a proposal. */
  file?: string;
  line?: number;
}

export async function contradictions(
  context: Context,
  { proposal = "", edits = [] }: Change,
  { among }: { among?: readonly Decision[] } = {},
): Promise<Contradiction[]> {
  const decisions = (among ?? (await loadDecisions(context))).filter(isBinding);
  const lines = edits.flatMap(({ file, added }) => added.map((each) => ({ file, ...each })));
  const places: { text: string; file?: string; line?: number }[] = [{ text: proposal }, ...lines];
  return decisions.flatMap((decision) => {
    const chosen = new Set(subjectTermsOf(`${decision.title} ${decision.decision}`));
    const options = decision.alternatives.split(/^(?:[-*+]|\d+[.)]) +/m).map((option) => option.trim());
    return options.flatMap((option): Contradiction[] => {
      const terms = subjectTermsOf(option.split(/[(:\n]/, 1)[0] ?? "").filter((term) => !chosen.has(term));
      const place = places.find(({ text, file }) => {
        const held = file === undefined || isInScope(decision, file) ? subjectTermsOf(text) : [];
        return terms.length > 0 && terms.every((term) => held.includes(term));
      });
      if (!place) return [];
      return [{ decision, kind: "rejected", option, term: terms.join(" "), file: place.file, line: place.line }];
    });
  });
}
