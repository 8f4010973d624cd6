import { type Context, keyTermsOf, type Page, type PageInput, paginate, WorkloreError } from "@worklore/kernel";
import { memoryId, newestMemories } from "../store/memories.js";
import type { MemoryRow } from "../store/tables.js";
import { readMemory } from "../store/transactions.js";
import { type Stored, storeMemory } from "./notes.js";
import { RETRO_LISTS, type RetroDetails, retroText } from "./retro-fields.js";
import { linkSubjects } from "./subjects.js";

export type Retro = RetroDetails & Pick<MemoryRow, "id" | "branch" | "ticket_id"> & { date: string };

export async function recordRetro(
  { about = [], worktree: _, ...given }: RetroDetails & { about?: string[]; worktree?: string },
  context: Context,
): Promise<Stored> {
  const text = retroText(given);
  if (text === "") {
    const fields = ["summary", ...Object.keys(RETRO_LISTS)].join(", ");
    throw new WorkloreError("invalid_input", "The retro is empty.", `Give at least one of: ${fields}.`);
  }
  const links = await linkSubjects(context, about, text);
  const id = memoryId("retro", [given, about]);
  await storeMemory(context, { id, kind: "retro", text, details: JSON.stringify(given) }, links);
  return { id, about: links.map(({ name }) => name) };
}

export async function listRetros(
  input: PageInput & { recent?: number; track?: string },
  context: Context,
): Promise<Page<Retro>> {
  const track = input.track?.toLowerCase();
  const retros = (await readMemory(context, (db) => newestMemories(db, "retro").execute())).map(toRetro);
  const chosen = retros.filter((retro) => track === undefined || retro.track?.toLowerCase() === track);
  return paginate(chosen.slice(0, input.recent), input);
}

/** The last retros, without the questions that a later one has resolved by quoting them. */
export async function latestRetros(context: Context, count: number): Promise<Retro[]> {
  const rows = await readMemory(context, (db) => newestMemories(db, "retro").limit(count).execute());
  const answers: Set<string>[] = [];
  return rows.map(toRetro).map((retro) => {
    const isOpen = (question: string): boolean =>
      !answers.some((answer) => keyTermsOf(question).every((term) => answer.has(term)));
    const open_questions = retro.open_questions?.filter(isOpen);
    answers.push(...(retro.resolved_questions ?? []).map((answer) => new Set(keyTermsOf(answer))));
    return { ...retro, open_questions };
  });
}

export function toRetro({ id, written_at, branch, ticket_id, details }: MemoryRow): Retro {
  return { id, date: written_at, branch, ticket_id, ...(JSON.parse(details ?? "{}") as RetroDetails) };
}
