import type { Context } from "@worklore/kernel";
import { type Contradiction, type Decision, type Edit, gist, governingDecisions } from "@worklore/traceability";
import type { Change } from "./read-change.js";
import { GIST_CHARACTERS } from "./rejected-approaches.js";

export interface Governing {
  id: string;
  title: string;
  rationale: string;
  source_file: string;
  line: number;
  /** The first few of the symbols and files that it bears on; none if it is only on the subject of the proposal. */
  subjects: string[];
  /** The first few ways in which it bears on the change, the closest first. */
  reasons: string[];
  /** Set if the change replaces what the decision chose, spreads what it turned down, or brings in a library that it names. */
  against?: Pick<Contradiction, "kind" | "option" | "term" | "file" | "line">;
}

export interface Bearing {
  decisions: Governing[];
  /** How many edited symbols were matched to decisions by today's name alone, and not through their history. */
  unfollowed: number;
}

/** Each costs the working out of a symbol's history. */
const MAX_FOLLOWED_SYMBOLS = 12;
const MAX_REASONS = 5;

/** The decisions in force that a change goes against or that bear on it, each once and in that order. */
export async function bearingDecisions(
  context: Context,
  { diff, named }: Change,
  { proposal, among, against }: { proposal?: string; among: readonly Decision[]; against: Contradiction[] },
): Promise<Bearing> {
  const edited = diff.symbols.filter(({ change }) => change === "body" || change === "signature");
  const followed = new Set(edited.slice(0, MAX_FOLLOWED_SYMBOLS));
  const edits: Edit[] = [
    ...diff.symbols.map((each) => ({ file: each.file, symbol: each.qualified_name, isFollowed: followed.has(each) })),
    ...diff.files.map((file) => ({ file })),
  ];
  const work = { text: proposal, files: named, edits };
  const governing = await governingDecisions(context, work, { bindingOnly: true, among });
  const links = new Map(governing.map((each) => [each.decision, each]));
  const doubts = against.filter(({ kind }) => kind !== "rejected");
  const summarise = (decision: Decision): Governing => {
    const { id, title, source_file, line } = decision;
    const { subjects = [], reasons = [] } = links.get(decision) ?? {};
    const found = doubts.find((each) => each.decision === decision);
    const texts = [...(found ? [describeDoubt(found)] : []), ...reasons.map(({ text }) => text)];
    return {
      id,
      title,
      rationale: gist(decision, GIST_CHARACTERS),
      source_file,
      line,
      subjects: subjects.slice(0, MAX_REASONS),
      reasons: [...new Set(texts)].slice(0, MAX_REASONS),
      ...(found && {
        against: { kind: found.kind, option: found.option, term: found.term, file: found.file, line: found.line },
      }),
    };
  };
  const decisions = [...new Set([...doubts.map(({ decision }) => decision), ...links.keys()])].map(summarise);
  return { decisions, unfollowed: among.length > 0 ? edited.length - followed.size : 0 };
}

function describeDoubt({ decision, kind, option, term, file, line }: Contradiction): string {
  const place = file ? `${file}:${line}` : "the proposal";
  if (kind === "replaces_chosen" && option === decision.title) return `may be undone by ${place} (${term})`;
  if (kind === "replaces_chosen") return `chose "${option}", which ${place} may undo (${term})`;
  if (kind === "weighed") return `speaks of "${option}", which ${place} brings into the project (${term})`;
  if (kind === "same_subject") return `may be about what ${place} brings into the project (${term})`;
  return `turned down "${option}", which ${place} uses (${term}), as other code does`;
}
