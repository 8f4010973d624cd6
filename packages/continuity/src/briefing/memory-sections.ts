import { type Context, clip } from "@worklore/kernel";
import type { Checkpoint } from "../handoff/checkpoint.js";
import { detailsOf } from "../handoff/handoffs.js";
import { renderEntry } from "../memory/entry.js";
import { RETRO_LISTS } from "../memory/retro-fields.js";
import { latestRetros } from "../memory/retros.js";
import { memoryEntries } from "../memory/to-entries.js";
import { searchStored } from "../search/search.js";
import { newestMemories } from "../store/memories.js";
import type { MemoryRow } from "../store/tables.js";
import { readMemory } from "../store/transactions.js";
import { day } from "../text/wording.js";
import type { Section } from "./fit-budget.js";
import type { Focus } from "./get-briefing.js";

const RETROS = 3;
const NOTE_CHARACTERS = 300;
const SHORTEST_NOTE_LINE = 75;
const MAX_LINKED_PATHS = 400;
const MAX_QUERY_FILES = 10;

/** The handoff to continue from, and a later one from another branch. The state is the latest that was saved here. */
export function handoffSections(
  own: MemoryRow | undefined,
  latest: MemoryRow | undefined,
  checkpoint: Checkpoint | undefined,
): Section[] {
  const handoff = own ?? latest;
  const origin = ({ written_at, branch }: MemoryRow): string =>
    `${day(written_at)}, ${branch ? `branch ${branch}` : "detached"}`;
  const isCheckpointLater = checkpoint && (!own || checkpoint.at > own.written_at);
  const state = isCheckpointLater ? checkpoint.text : handoff && detailsOf(handoff).state;
  const lines = (text: string): string[] => text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  return [
    {
      name: "handoff lines",
      heading: `Last handoff (${handoff && `${handoff.id}, ${origin(handoff)}`})`,
      share: 0.12,
      isProse: true,
      items: lines(handoff?.text ?? ""),
    },
    {
      name: "other handoffs",
      heading: "A later handoff on another branch",
      share: 0.04,
      items: latest && latest.id !== handoff?.id ? [`${latest.id} (${origin(latest)}) ${clip(latest.text, 240)}`] : [],
    },
    {
      name: "state lines",
      share: 0.04,
      cap: 900,
      isProse: true,
      items: lines(state?.replace(/^Completed, [\s\S]*/m, "") ?? ""),
      heading: isCheckpointLater ? `How the last session here ended (${day(checkpoint.at)})` : "State at that handoff",
    },
  ];
}

export async function retroSection(context: Context): Promise<Section> {
  const retros = await latestRetros(context, RETROS);
  const lists = (["open_questions", "failed_assumptions", "improvements"] as const).flatMap((list) =>
    retros.map((retro) =>
      (retro[list] ?? []).map((item) => `${RETRO_LISTS[list].slice(0, -1)} (${day(retro.date)}): ${clip(item, 240)}`),
    ),
  );
  // One from each list in turn, so that a long list does not crowd out the others.
  const turns = lists.flatMap((items) => items.map((item, turn) => ({ item, turn }))).sort((a, b) => a.turn - b.turn);
  const items = [...new Set(turns.map(({ item }) => item))];
  return { name: "retro items", heading: "From the last retros (observations, not rules)", share: 0.1, items };
}

/** Notes that are tied to the work, then those that match its words, then the newest. */
export async function noteSection(
  context: Context,
  { files, folder, ticket, texts }: Focus,
  cap: number,
): Promise<Section> {
  const count = Math.ceil(cap / SHORTEST_NOTE_LINE);
  const folders = [...files, `${folder}/`].flatMap((path) =>
    [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)),
  );
  const paths = [...new Set([...files, ...folders])].slice(0, MAX_LINKED_PATHS);
  const { tied, newest, total } = await readMemory(context, async (db) => {
    const links = db
      .selectFrom("memory_links")
      .select("memory_id")
      .where((eb) =>
        eb.or([
          eb("path", "in", [...paths, "."]),
          eb("name", "=", ticket?.id ?? ""),
          ...(folder ? [eb("path", ">", `${folder}/`).and("path", "<", `${folder}0`)] : []),
        ]),
      );
    const linked = await db
      .selectFrom("memories")
      .select(["id", "kind"])
      .where("id", "in", links)
      .orderBy("written_at", "desc")
      .limit(count)
      .execute();
    const newest = await newestMemories(db, "note")
      .limit(count + 1)
      .execute();
    return { tied: linked.filter(({ kind }) => kind === "note"), newest, total: newest.length };
  });
  const text = [
    ...texts,
    folder,
    ...files.slice(0, MAX_QUERY_FILES).map((path) => path.replace(/^.*\/|\.\w+$/g, "")),
  ].join(" ");
  // Without the index, the tied and the newest notes still make a briefing.
  const matching =
    total > 0 && text.trim()
      ? await searchStored(context, { text, kinds: ["note"], count }).catch(() => undefined)
      : undefined;
  const matched = matching?.stored.map(({ owner }) => owner) ?? [];
  const ids = new Set([...tied.map(({ id }) => id), ...matched, ...newest.map(({ id }) => id)]);
  const entries = await memoryEntries(context, [...ids].slice(0, count));
  const items = entries.map((entry) => renderEntry(entry, NOTE_CHARACTERS));
  return {
    name: "notes",
    heading: "Recalled notes",
    share: 0.2,
    cap,
    items,
    total: ids.size > count ? ids.size : items.length,
  };
}
