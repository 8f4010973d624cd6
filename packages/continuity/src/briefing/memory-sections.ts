import { type Context, clip } from "@worklore/kernel";
import type { Checkpoint } from "../handoff/checkpoint.js";
import { detailsOf, type LastHandoffs } from "../handoff/handoffs.js";
import { renderEntry } from "../memory/entry.js";
import { RETRO_LISTS } from "../memory/retro-fields.js";
import { latestRetros } from "../memory/retros.js";
import { memoryEntries } from "../memory/to-entries.js";
import { searchStored } from "../search/search.js";
import { newestMemories } from "../store/memories.js";
import type { MemoryRow } from "../store/tables.js";
import { type Db, readMemory } from "../store/transactions.js";
import { day, filledLines } from "../text/wording.js";
import type { Focus } from "./get-briefing.js";
import type { Sections } from "./sections.js";

const RETROS = 3;
const ITEM_CHARACTERS = 240;
const NOTE_CHARACTERS = 300;
const SHORTEST_NOTE_LINE = 75;
const MAX_LINKED_PATHS = 400;
const MAX_QUERY_FILES = 10;

/** The handoff to continue from, and a later one from another branch. The state is the latest that was saved here. */
export function handoffSections({ own: [own], latest }: LastHandoffs, checkpoint: Checkpoint | undefined): Sections {
  const handoff = own ?? latest;
  const origin = ({ written_at, branch }: MemoryRow): string =>
    `${day(written_at)}, ${branch ? `branch ${branch}` : "detached"}`;
  const isCheckpointLater = checkpoint && (!own || checkpoint.at > own.written_at);
  const state = isCheckpointLater ? checkpoint.text : handoff && detailsOf(handoff).state;
  const sections: Sections = {
    "state lines": {
      heading: isCheckpointLater ? `How the last session here ended (${day(checkpoint.at)})` : "State at that handoff",
      items: filledLines(state?.replace(/^Completed, [\s\S]*/m, "")),
    },
  };
  if (handoff) {
    const heading = `Last handoff (${handoff.id}, ${origin(handoff)})`;
    sections["handoff lines"] = { heading, items: filledLines(handoff.text) };
  }
  if (latest && latest.id !== handoff?.id) {
    const items = [`${latest.id} (${origin(latest)}) ${clip(latest.text, ITEM_CHARACTERS)}`];
    sections["other handoffs"] = { heading: "A later handoff on another branch", items };
  }
  return sections;
}

export async function retroSection(context: Context): Promise<Sections> {
  const retros = await latestRetros(context, RETROS);
  const lists = (["open_questions", "failed_assumptions", "improvements"] as const).flatMap((list) =>
    retros.map(({ date, [list]: items = [] }) =>
      items.map((item) => `${RETRO_LISTS[list].slice(0, -1)} (${day(date)}): ${clip(item, ITEM_CHARACTERS)}`),
    ),
  );
  // One from each list in turn, so that a long list does not crowd out the others.
  const turns = lists.flatMap((items) => items.map((item, turn) => ({ item, turn }))).sort((a, b) => a.turn - b.turn);
  const items = [...new Set(turns.map(({ item }) => item))];
  return { "retro items": { heading: "From the last retros (observations, not rules)", items } };
}

/** Notes that are tied to the work, then those that match its words, then the newest. */
export async function noteSection(context: Context, focus: Focus, cap: number): Promise<Sections> {
  const count = Math.ceil(cap / SHORTEST_NOTE_LINE);
  const { tied, newest } = await readMemory(context, async (db) => {
    const notes = newestMemories(db, "note").limit(count + 1);
    return { tied: await tiedNotes(db, focus, count), newest: await notes.execute() };
  });
  const fileNames = focus.files.slice(0, MAX_QUERY_FILES).map((path) => path.replace(/^.*\/|\.\w+$/g, ""));
  const text = [...focus.texts, focus.folder, ...fileNames].join(" ");
  // Without the index, the tied and the newest notes still make a briefing.
  const search = () => searchStored(context, { text, kinds: ["note"], count }).catch(() => undefined);
  const matching = newest.length > 0 && text.trim() ? await search() : undefined;
  const matched = matching?.stored.map(({ owner }) => owner) ?? [];
  const ids = new Set([...tied, ...matched, ...newest.map(({ id }) => id)]);
  const entries = await memoryEntries(context, [...ids].slice(0, count));
  const items = entries.map((entry) => renderEntry(entry, NOTE_CHARACTERS));
  return { notes: { heading: "Recalled notes", items, total: ids.size > count ? ids.size : items.length, cap } };
}

/** The ids of the notes about the ticket, the files, the folders above them, or anything in the current folder. */
async function tiedNotes(db: Db, { files, folder, ticket }: Focus, count: number): Promise<string[]> {
  const foldersAbove = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const paths = [...new Set([...files, ...[...files, `${folder}/`].flatMap(foldersAbove)])].slice(0, MAX_LINKED_PATHS);
  const links = db.selectFrom("memory_links").where((eb) => {
    const inFolder = folder ? [eb("path", ">", `${folder}/`).and("path", "<", `${folder}0`)] : [];
    return eb.or([eb("path", "in", [...paths, "."]), eb("name", "=", ticket?.id ?? ""), ...inFolder]);
  });
  const memories = db.selectFrom("memories").select(["id", "kind"]).where("id", "in", links.select("memory_id"));
  const linked = await memories.orderBy("written_at", "desc").limit(count).execute();
  return linked.filter(({ kind }) => kind === "note").map(({ id }) => id);
}
