import { type Context, clip, currentBranch, gitFields, gitText, listSome, ownCheckout } from "@worklore/kernel";
import { inCheckout } from "../git/checkouts.js";
import type { RulingRow } from "../store/tables.js";
import { readMemory } from "../store/transactions.js";
import { Entries } from "./entries.js";
import { DEFAULT_REGISTER, ENTRY_HEADING, rulingOf } from "./ruling.js";

/** A ruling that is in force, and not in this checkout's register. */
export interface AbsentRuling {
  row: RulingRow;
  /** Its own id, with a letter added where another entry or ruling has that. */
  id: string;
  /** Not written yet; written on another branch or in another worktree; or no longer where it was written. */
  reason: "intent" | "elsewhere" | "missing";
}

const ID_LETTERS = [..."bcdefghijklmnopqrstuvwxyz"];
const MISSING_NAMED = 5;
const TITLE_CHARACTERS = 80;

/** By the register files alone, without asking git. Each that was written counts as missing. */
export async function rulingsNotInRegister(context: Context): Promise<AbsentRuling[]> {
  const rows = await readMemory(context, (db) =>
    db.selectFrom("rulings").selectAll().where("status", "<>", "declined").orderBy("number").orderBy("key").execute(),
  );
  if (rows.length === 0) return [];
  const entries = Entries.inFiles(context.project.root, [DEFAULT_REGISTER, ...rows.flatMap(({ file }) => file ?? [])]);
  const given = new Set<string>();
  return rows
    .filter((row) => row.status === "pending" || !entries.holds(row))
    .map((row) => {
      const spellings = [row.id, ...ID_LETTERS.map((letter) => row.id + letter)];
      const id = spellings.find((each) => !entries.hasId(each) && !given.has(each)) ?? row.id;
      given.add(id);
      return { row, id, reason: row.status === "pending" ? "intent" : "missing" };
    });
}

/** In order of their numbers. */
export async function absentRulings(context: Context): Promise<AbsentRuling[]> {
  const absent = await rulingsNotInRegister(context);
  const written = absent.filter(({ reason }) => reason === "missing");
  if (written.length === 0) return absent;
  const branch = await currentBranch(inCheckout(context));
  const places = new Map<string, Entries[]>();
  for (const each of written) {
    const place = JSON.stringify([each.row.worktree, each.row.branch, each.row.file]);
    const registers = places.get(place) ?? (await registersElsewhere(context, each.row, branch));
    places.set(place, registers);
    if (registers.some((entries) => entries.holds(each.row))) each.reason = "elsewhere";
  }
  if (!absent.some(({ reason }) => reason === "missing")) return absent;
  // People rename a register, and move old entries to an archive.
  const anywhere = await entriesInAnyDocument(context);
  return absent.filter(({ row, reason }) => reason !== "missing" || !anywhere.holds(row));
}

/** Which rulings are missing from the register, and what to do. Undefined if none is. */
export function describeMissing(absent: readonly AbsentRuling[]): string | undefined {
  const names = absent
    .filter(({ reason }) => reason === "missing")
    .map(({ row, id }) => {
      const taken = id === row.id ? "" : ` (recorded as ${row.id}, which another entry now has)`;
      return `${id} "${clip(rulingOf(row).title, TITLE_CHARACTERS)}"${taken}`;
    });
  if (names.length === 0) return undefined;
  return (
    `Recorded and still in force, but missing from the register: ${listSome(names, MISSING_NAMED)}. ` +
    "Unless a pull or merge will bring it, `worklore settle-decisions` writes it again. " +
    "If a person deleted it on purpose, add `--decline ID`."
  );
}

async function registersElsewhere(context: Context, row: RulingRow, branch: string | null): Promise<Entries[]> {
  const { project, session, signal } = context;
  const checkout = row.worktree === project.root ? undefined : await ownCheckout(session, row.worktree);
  const registers = checkout ? [Entries.inFiles(checkout.root, [row.file ?? DEFAULT_REGISTER])] : [];
  if (row.branch === null || row.branch === branch) return registers;
  const input = ["heads", "remotes/origin"].map((refs) => `refs/${refs}/${row.branch}:${row.file}\n`).join("");
  return [...registers, new Entries(await gitText(["cat-file", "--batch"], { cwd: project.root, signal, input }))];
}

async function entriesInAnyDocument({ project, signal }: Context): Promise<Entries> {
  const search = ["grep", "--untracked", "-z", "-l", "-E", ENTRY_HEADING.source, "--", "*.md"];
  return Entries.inFiles(project.root, await gitFields(search, { cwd: project.root, signal, allowedExitCodes: [1] }));
}
