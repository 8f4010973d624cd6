import { batches, byScore, type Context, clip, keyTermsOf, memoize, TextCollection, termsOf } from "@worklore/kernel";
import { type Decision, isBinding, readDecisions } from "@worklore/traceability";
import { type Retro, toRetro } from "../memory/retros.js";
import { searchStored } from "../search/search.js";
import { loadMemories } from "../store/memories.js";
import { type Db, readMemory } from "../store/transactions.js";

export interface RejectedApproach {
  text: string;
  /** The id of the retro or decision that rejects it. */
  source: string;
  kind: "retro" | "decision";
  date: string | null;
  /** Whether it is on the subject of the text, or was rejected for one of the files. */
  matched_by: "words" | "files";
}

export interface RejectedQuery {
  text: string;
  files?: readonly string[];
  limit?: number;
}

type Candidate = Omit<RejectedApproach, "matched_by">;

const DEFAULT_LIMIT = 10;
const TEXT_CHARACTERS = 400;

/** What retros and decisions have turned down that resembles the text or concerns the files, best first. */
export async function rejectedApproaches(context: Context, query: RejectedQuery): Promise<RejectedApproach[]> {
  const { text, files = [], limit = DEFAULT_LIMIT } = query;
  const others = rejectedByDecisions(await readDecisions(context));
  const { stored, search, candidates } = await searchStored(context, {
    text,
    kinds: ["rejected"],
    count: limit,
    others,
  });
  const tied = await readMemory(context, (db) => retrosAbout(db, files));
  const retros = await loadMemories(context, [...stored.map(({ owner }) => owner), ...tied]);
  const ofRetro = new Map(retros.map((row) => [row.id, rejectedByRetro(toRetro(row))]));
  const fromRetros = stored.map((hit) => ({ ...hit, item: ofRetro.get(hit.owner)?.[hit.part] }));
  const ranked = [...fromRetros, ...search.rank(others, candidates)].sort(byScore);
  const byWords = ranked.flatMap(({ item, words }) =>
    item && isSameSubject(words, search.query.words.length, new Set(keyTermsOf(item.text)).size) ? [item] : [],
  );
  const all = new Set([...byWords, ...tied.flatMap((id) => ofRetro.get(id) ?? [])]);
  return [...all].slice(0, limit).map((each) => ({
    ...each,
    text: clip(each.text, TEXT_CHARACTERS),
    matched_by: byWords.includes(each) ? "words" : "files",
  }));
}

async function retrosAbout(db: Db, files: readonly string[]): Promise<string[]> {
  const links = db.selectFrom("memory_links").select("memory_id").where("memory_id", "like", "retro-%");
  const ids: string[] = [];
  for (const batch of batches(files)) {
    for (const { memory_id } of await links.where("path", "in", batch).execute()) ids.push(memory_id);
  }
  return ids;
}

function rejectedByRetro({ id, date, rejected_approaches = [] }: Retro): Candidate[] {
  return rejected_approaches.map((text) => ({ text, source: id, kind: "retro", date }));
}

/** Whether two texts share enough to be about one thing, and not just a word. Sizes are in distinct key terms. */
function isSameSubject(shared: number, oneSize: number, otherSize: number): boolean {
  const smaller = Math.min(oneSize, otherSize);
  return shared >= (smaller <= 2 ? 1 : Math.min(4, Math.max(2, Math.round(smaller / 3))));
}

const rejectedByDecisions = memoize(
  (decisions: readonly Decision[]): TextCollection<Candidate> =>
    new TextCollection(decisions.flatMap(rejectedBy), ({ text }) => [{ terms: termsOf(text).join(" "), weight: 1 }]),
);

function rejectedBy(decision: Decision): Candidate[] {
  const { id, title, status, rationale, alternatives, date } = decision;
  const candidate = (text: string): Candidate => ({ text, source: id, kind: "decision", date });
  if (status === "rejected" || status === "reverted")
    return [candidate(`${title} (${status}): ${clip(rationale, 200)}`)];
  if (!isBinding(decision)) return [];
  // A record may list the option that it chose among those that it considered.
  const chosen = `${title} ${decision.decision} ${/chosen option.*/i.exec(rationale)?.[0] ?? ""}`.toLowerCase();
  const options = alternatives.split(/^(?:[-*+]|\d+[.)]) +/m).map((option) => option.trim());
  const wasChosen = (option: string): boolean => {
    const [name = ""] = option.replace(/[[\]*`]/g, "").split(/[(:\n]| [—–-] /, 1);
    return decision.extraction_method === "adr" && chosen.includes(name.trim().toLowerCase());
  };
  return options.filter((option) => option !== "" && !wasChosen(option)).map(candidate);
}
