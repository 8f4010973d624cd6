import type { Context } from "@worklore/kernel";
import type { Decision } from "../decisions/decision.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import type { FileEdit } from "@worklore/ast-graph/engine";
import type { Contradiction } from "./contradiction.js";
import { matchEdits } from "./match-edits.js";
import { matchProposal } from "./match-proposal.js";
import { signsOf } from "./option-signs.js";

/** What someone proposes, or what a diff does. */
export interface Change {
  proposal?: string;
  edits?: readonly FileEdit[];
}

export async function contradictions(
  context: Context,
  { proposal = "", edits = [] }: Change,
  { among }: { among?: readonly Decision[] } = {},
): Promise<Contradiction[]> {
  const signs = signsOf(among ?? (await loadDecisions(context)));
  if (signs.length === 0) return [];
  const found = [...(await matchEdits(context, signs, edits)), ...(await matchProposal(context, signs, proposal))];
  const seen = new Set<string>();
  return found
    .toSorted((a, b) => Number(b.kind === "rejected") - Number(a.kind === "rejected"))
    .filter(({ decision, kind, option, file }) => {
      const key = JSON.stringify([decision.source_file, decision.id, kind, option, file]);
      return !seen.has(key) && seen.add(key);
    });
}
