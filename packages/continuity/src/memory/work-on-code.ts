import { posix } from "node:path";
import type { Context } from "@worklore/kernel";
import { FINISHED, type FileConflict, readWorkflow, ticketsById } from "@worklore/workflow-core/ledger";
import { othersClaims } from "../checks/others-claims.js";
import { searchStored } from "../search/search.js";
import { loadMemories } from "../store/memories.js";
import { readMemory } from "../store/transactions.js";
import type { Entry } from "./entry.js";
import { memoryEntries, ticketEntry } from "./to-entries.js";

/** A file, or a symbol in it by its qualified name and its own. */
export interface CodeSubject {
  file: string;
  symbol?: string;
  name?: string;
}

export interface WorkOnCode {
  /** Notes and retros that are tied to the code or name it; those on a symbol first. */
  notes: Entry[];
  /** Unfinished tickets that name it. */
  tickets: Entry[];
  claims: FileConflict[];
}

const MAX_LINKED = 20;
const MAX_SEARCHED = 50;
/** Any other name is a word of the language too, and counts only between backticks or before parentheses. */
const WRITTEN_AS_CODE = /[a-z][A-Z]|[A-Za-z]_[A-Za-z]/;

/** Unlike `get_facts`, it reads no history, so it misses what is tied to a name that the code no longer has. */
export async function workOnCode(context: Context, code: readonly CodeSubject[]): Promise<WorkOnCode> {
  const files = [...new Set(code.map(({ file }) => file))];
  if (files.length === 0) return { notes: [], tickets: [], claims: [] };
  const names = code.flatMap(({ name }) => name ?? []);
  const mention = mentionOf(files, names);
  const text = [...names, ...files.map((file) => posix.parse(file).name)].join(" ");
  const { stored } = await searchStored(context, { text, kinds: ["note", "retro", "ticket"], count: MAX_SEARCHED });
  const found = stored.map(({ owner }) => owner);
  const linked = await linkedTo(context, code);
  const naming = (await loadMemories(context, found)).filter((each) => mention.test(each.text)).map(({ id }) => id);
  const tickets = await readWorkflow(context, (state) => ticketsById(state, found));
  return {
    notes: await memoryEntries(context, [...new Set([...linked, ...naming])].slice(0, MAX_LINKED)),
    tickets: tickets
      .filter(
        ({ status, title, description }) => !FINISHED.includes(status) && mention.test(`${title}\n${description}`),
      )
      .map(ticketEntry),
    claims: await othersClaims(context, files),
  };
}

function mentionOf(files: string[], names: string[]): RegExp {
  const plain = (text: string): string => text.replace(/\W/g, "\\$&");
  const forms = [
    ...files.map((file) => plain(file.split("/").slice(-2).join("/"))),
    ...files.map((file) => `(?<!/)${plain(posix.basename(file))}`),
    ...names.map((name) => (WRITTEN_AS_CODE.test(name) ? plain(name) : `${plain(name)}(?=[\`(])`)),
  ];
  return new RegExp(String.raw`(?<!\w)(?:${forms.join("|")})(?!\w)`);
}

/** The ids of the memories on the symbols, on what holds them, on their files and on the folders of those. */
async function linkedTo(context: Context, code: readonly CodeSubject[]): Promise<string[]> {
  const withOwners = (name: string, separator: RegExp): string[] => [
    name,
    ...[...name.matchAll(separator)].map(({ index }) => name.slice(0, index)).reverse(),
  ];
  const symbols = code.flatMap(({ symbol }) => (symbol ? withOwners(symbol, /\.|::/g) : []));
  const closestFirst = [...new Set([...symbols, ...code.flatMap(({ file }) => withOwners(file, /\//g))])];
  const links = await readMemory(context, (db) =>
    db
      .selectFrom("memory_links")
      .innerJoin("memories", "id", "memory_id")
      .select(["id", "name"])
      .where("name", "in", closestFirst)
      .where("memory_links.kind", "<>", "ticket")
      .where("memories.kind", "<>", "handoff")
      .orderBy("written_at", "desc")
      .execute(),
  );
  return links.sort((a, b) => closestFirst.indexOf(a.name) - closestFirst.indexOf(b.name)).map(({ id }) => id);
}
