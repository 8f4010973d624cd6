import { type Context, currentBranch, WorkloreError } from "@worklore/kernel";
import { type Decision, decisionKey, readDecisions } from "@worklore/traceability";
import { inCheckout, isLinked } from "../git/checkouts.js";
import type { RulingRow } from "../store/tables.js";
import { type Db, writeMemory } from "../store/transactions.js";
import { type AbsentRuling, absentRulings } from "./absent-rulings.js";
import { confirmReadable, nextNumber } from "./record-decision.js";
import { RegisterFile } from "./register-file.js";
import { rulingId, rulingOf } from "./ruling.js";

export interface SettleInput {
  write?: string[];
  decline?: string[];
  reason?: string;
  dry_run: boolean;
  worktree?: string;
}

export interface Settled {
  id: string;
  title: string;
  /** Its earlier id, where the register had given that to another entry in the meantime. */
  former_id?: string;
}

export interface Settlement {
  dry_run: boolean;
  worktree: string;
  file: string;
  written: Settled[];
  declined: Settled[];
  pending: Settled[];
}

type Choice = Record<"written" | "declined" | "pending", AbsentRuling[]>;

/** With neither `write` nor `decline`, it writes every intent, and every ruling that is missing from the register. */
export async function settleDecisions(input: SettleInput, given: Context): Promise<Settlement> {
  // The notice of missing rulings would be out of date when the call ends.
  const context = { ...given, notices: new Set<string>() };
  const { project } = context;
  if (input.reason !== undefined && !input.decline?.length) {
    throw new WorkloreError("invalid_input", "A reason is stored only with what is declined.", "Give `decline` too.");
  }
  const writes = input.write !== undefined || input.decline === undefined;
  if (writes && !input.dry_run && input.worktree === undefined && isLinked(project)) {
    const nextStep = "Run it in the primary checkout, or name the checkout to write in with `worktree`.";
    throw new WorkloreError("linked_worktree", `${project.root} is a linked worktree.`, nextStep);
  }
  const [decisions, absent] = await Promise.all([readDecisions(context), absentRulings(context)]);
  const register = await RegisterFile.locate(context, decisions);
  // Seen from a linked worktree, a ruling that is elsewhere is in the primary register, and is edited there.
  const choice = choose(isLinked(project) ? absent.filter(({ reason }) => reason !== "elsewhere") : absent, input);
  const { written, declined, pending } = choice;
  let newIds = new Map<string, string>();
  if (!input.dry_run && written.length + declined.length > 0) {
    const place = { worktree: project.root, file: register.path, branch: await currentBranch(inCheckout(context)) };
    newIds = await writeMemory(context, (db, now) =>
      store(db, choice, { register, decisions, place, now, reason: input.reason ?? "" }),
    );
    const ids = written.map(({ row }) => newIds.get(row.key) ?? row.id);
    await confirmReadable(context, register.path, ids);
  }
  const describe = ({ row, id }: AbsentRuling): Settled => {
    const { title } = rulingOf(row);
    const newId = newIds.get(row.key) ?? id;
    return newId === row.id ? { id: newId, title } : { id: newId, title, former_id: row.id };
  };
  const settled = { written: written.map(describe), declined: declined.map(describe), pending: pending.map(describe) };
  return { dry_run: input.dry_run, worktree: project.root, file: register.path, ...settled };
}

function choose(absent: AbsentRuling[], { write, decline }: SettleInput): Choice {
  const unsettled = absent.filter(({ reason }) => reason !== "elsewhere");
  const find = (given: string): AbsentRuling => {
    const isGiven = (id: string): boolean => decisionKey(id) === decisionKey(given);
    const found = absent.find(({ id }) => isGiven(id)) ?? absent.find(({ row }) => isGiven(row.id));
    if (found) return found;
    const cause = `"${given}" is neither a pending intent nor missing from the register.`;
    const nextStep = `Pending: ${unsettled.map(({ id }) => id).join(", ") || "none"}.`;
    throw new WorkloreError("intent_not_found", cause, nextStep);
  };
  const named = (ids: string[] = []): AbsentRuling[] => {
    const found = ids.map(find);
    return absent.filter((each) => found.includes(each));
  };
  const declined = named(decline);
  const written = write || decline ? named(write) : unsettled;
  const both = written.find((each) => declined.includes(each));
  if (both) throw new WorkloreError("invalid_input", `${both.id} is both to write and to decline.`, "Name it once.");
  const pending = unsettled.filter((each) => !written.includes(each) && !declined.includes(each));
  return { written, declined, pending };
}

interface Settling {
  register: RegisterFile;
  decisions: readonly Decision[];
  place: Pick<RulingRow, "worktree" | "file" | "branch">;
  now: string;
  reason: string;
}

/** Returns the id under which each ruling was written, by its key. */
async function store(db: Db, { written, declined, pending }: Choice, settling: Settling): Promise<Map<string, string>> {
  const { register, decisions, place, now, reason } = settling;
  const save = (row: RulingRow) => db.updateTable("rulings").set(row).where("key", "=", row.key).execute();
  // Another process may have settled it while this one waited for the lock.
  const reload = ({ row }: AbsentRuling) =>
    db.selectFrom("rulings").selectAll().where("key", "=", row.key).executeTakeFirstOrThrow();
  for (const each of declined) await save({ ...(await reload(each)), status: "declined", reason, updated_at: now });
  const renumbered = new Map<string, string>();
  const append = async (row: RulingRow): Promise<void> => {
    if (register.numbers().includes(row.number)) {
      row.number = await nextNumber(db, decisions, register);
      renumbered.set(row.id, rulingId(row.number));
      row.id = rulingId(row.number);
    }
    register.append(row);
  };
  const ids = new Map<string, string>();
  for (const each of [...written, ...pending]) {
    const row = { ...(await reload(each)), updated_at: now };
    if (row.status === "declined") continue;
    const ruling = rulingOf(row);
    const standing = ruling.supersedes.filter((id) => !declined.some((other) => other.row.id === id));
    row.ruling = JSON.stringify({ ...ruling, supersedes: standing.map((id) => renumbered.get(id) ?? id) });
    if (written.includes(each)) {
      if (!register.holds(row)) await append(row);
      ids.set(row.key, row.id);
      Object.assign(row, place, { status: "written" });
    }
    await save(row);
  }
  return ids;
}
