import { batches, type Context, clip } from "@worklore/kernel";
import { type Contradiction, contradictions, gist } from "@worklore/traceability";
import { toRetro } from "../memory/retros.js";
import { searchStored } from "../search/search.js";
import { loadMemories } from "../store/memories.js";
import { type Db, readMemory } from "../store/transactions.js";
import { likenessOf } from "./retro-likeness.js";

export interface RejectedApproach {
  text: string;
  /** The id of the retro or decision that rejects it. */
  source: string;
  kind: "retro" | "decision";
  date: string | null;
  /** Whether it is on the subject of the text, or was rejected for one of the files. */
  matched_by: "words" | "files";
  /** Whether the change takes it up, and is not just near it. */
  is_taken_up: boolean;
  /** For a decision: what it settled and why, and the word of the change that matched. */
  title?: string;
  rationale?: string;
  term?: string;
  /** Where a diff takes it up. */
  file?: string;
  line?: number;
}

export interface RejectedQuery {
  text: string;
  files?: readonly string[];
  limit?: number;
}

export const GIST_CHARACTERS = 240;
const DEFAULT_LIMIT = 10;
const TEXT_CHARACTERS = 400;

/** What decisions and retros have turned down that resembles the text or concerns the files, surest first. */
export async function rejectedApproaches(context: Context, query: RejectedQuery): Promise<RejectedApproach[]> {
  const byDecisions = rejectedByDecisions(await contradictions(context, { proposal: query.text }));
  return [...byDecisions, ...(await rejectedByRetros(context, query))].slice(0, query.limit ?? DEFAULT_LIMIT);
}

/** Each option once, at the first place that takes it up. */
export function rejectedByDecisions(found: readonly Contradiction[]): RejectedApproach[] {
  const rejected = found.filter(({ kind }) => kind === "rejected");
  const isFirst = (each: Contradiction, index: number): boolean =>
    rejected.findIndex(({ decision, option }) => decision === each.decision && option === each.option) === index;
  return rejected.filter(isFirst).map(({ decision, option, term, file, line }) => ({
    text: clip(option, TEXT_CHARACTERS),
    source: decision.id,
    kind: "decision",
    date: decision.date,
    matched_by: "words",
    is_taken_up: true,
    title: decision.title,
    rationale: gist(decision, GIST_CHARACTERS),
    term,
    ...(file !== undefined && { file, line }),
  }));
}

export async function rejectedByRetros(context: Context, query: RejectedQuery): Promise<RejectedApproach[]> {
  const { text, files = [], limit = DEFAULT_LIMIT } = query;
  const kinds = text.trim() === "" ? [] : ["rejected"];
  const { stored } = await searchStored(context, { text, kinds, count: limit });
  const tied = new Set(await readMemory(context, (db) => retrosAbout(db, files)));
  const retros = await loadMemories(context, [...stored.map(({ owner }) => owner), ...tied]);
  const found = retros.map(toRetro).flatMap(({ id, date, rejected_approaches = [] }) =>
    rejected_approaches.flatMap((approach): RejectedApproach[] => {
      const likeness = likenessOf(text, approach);
      if (!likeness && !tied.has(id)) return [];
      const match = { matched_by: likeness ? "words" : "files", is_taken_up: likeness === "same" } as const;
      return [{ text: clip(approach, TEXT_CHARACTERS), source: id, kind: "retro", date, ...match }];
    }),
  );
  const sureness = (each: RejectedApproach): number => Number(each.is_taken_up) + Number(each.matched_by === "words");
  return found.sort((a, b) => sureness(b) - sureness(a)).slice(0, limit);
}

async function retrosAbout(db: Db, files: readonly string[]): Promise<string[]> {
  const links = db.selectFrom("memory_links").select("memory_id").where("memory_id", "like", "retro-%");
  const ids: string[] = [];
  for (const batch of batches(files)) {
    for (const { memory_id } of await links.where("path", "in", batch).execute()) ids.push(memory_id);
  }
  return ids;
}
