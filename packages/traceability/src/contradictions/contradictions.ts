import type { FileEdit } from "@worklore/ast-graph/engine";
import { type Context, groupBy } from "@worklore/kernel";
import type { Decision } from "../decisions/decision.js";
import { loadDecisions } from "../decisions/load-decisions.js";
import type { Contradiction } from "./contradiction.js";
import { matchEdits } from "./match-edits.js";
import { matchProposal } from "./match-proposal.js";
import { signsOf } from "./option-signs.js";

/** What someone proposes, or what a diff does. */
export interface Change {
  proposal?: string;
  edits?: readonly FileEdit[];
}

/** A library that comes with fifty files is one finding, and not fifty. */
const MAX_PLACES = 3;
const VAGUE_KINDS: Contradiction["kind"][] = ["weighed", "same_subject"];

export async function contradictions(
  context: Context,
  { proposal = "", edits = [] }: Change,
  { among }: { among?: readonly Decision[] } = {},
): Promise<Contradiction[]> {
  const signs = signsOf(among ?? (await loadDecisions(context)));
  if (signs.length === 0) return [];
  const found = [...(await matchEdits(context, signs, edits)), ...(await matchProposal(context, signs, proposal))];
  // That a record names a library or shares its words adds nothing to knowing its verdict.
  const refused = new Set(found.filter(({ kind }) => kind === "rejected").map(({ term }) => term));
  const open = found.filter(({ kind, term }) => kind !== "same_subject" || !refused.has(term));
  const telling = [...groupBy(open, ({ decision }) => decision).values()].flatMap((own) => {
    const least = Math.min(...new Set(own.map(({ kind }) => VAGUE_KINDS.indexOf(kind))));
    return own.filter(({ kind }) => VAGUE_KINDS.indexOf(kind) === least);
  });
  const byOption = groupBy(telling, ({ decision, option }) =>
    JSON.stringify([decision.source_file, decision.id, option]),
  );
  const isRejected = ({ kind }: Contradiction): number => Number(kind === "rejected");
  const surestFirst = (a: Contradiction, b: Contradiction): number => isRejected(b) - isRejected(a);
  const shown = [...byOption.values()].flatMap((own) => {
    const places = groupBy(own.sort(surestFirst), ({ file }) => file);
    return [...places.values()].flatMap((same) => same.slice(0, 1)).slice(0, MAX_PLACES);
  });
  // A title and a list may word one option in two ways.
  const alike = groupBy(shown, ({ decision, kind, term, file, line }) =>
    JSON.stringify([decision.source_file, decision.id, kind, term, file, line]),
  );
  return [...alike.values()].flatMap((same) => same.slice(0, 1)).sort(surestFirst);
}
