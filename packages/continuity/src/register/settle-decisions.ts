import { type Context, WorkloreError } from "@worklore/kernel";
import { decisionKey, readDecisions } from "@worklore/traceability";
import { currentBranch, isLinked } from "../git/checkouts.js";
import type { RulingRow } from "../store/tables.js";
import { type Db, readMemory, writeMemory } from "../store/transactions.js";
import { confirmReadable, nextNumber } from "./record-decision.js";
import { RegisterFile } from "./register-file.js";
import { rulingId, rulingOf } from "./ruling.js";

export interface SettleInput {
  write?: string[] | undefined;
  decline?: string[] | undefined;
  reason?: string | undefined;
  dry_run: boolean;
  worktree?: string | undefined;
}

export interface Settled {
  id: string;
  title: string;
  /** Its id as an intent, where the register had given that to another entry in the meantime. */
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

/** With neither `write` nor `decline`, it writes every intent. */
export async function settleDecisions(input: SettleInput, given: Context): Promise<Settlement> {
  const context = { ...given, project: await given.session.project(input.worktree) };
  const writes = input.write !== undefined || input.decline === undefined;
  if (writes && !input.dry_run && input.worktree === undefined && isLinked(context.project)) {
    const nextStep = "Run it in the primary checkout, or name the checkout to write in with `worktree`.";
    throw new WorkloreError("linked_worktree", `${context.project.root} is a linked worktree.`, nextStep);
  }
  const [decisions, branch] = await Promise.all([readDecisions(context), currentBranch(context)]);
  const register = await RegisterFile.locate(context, decisions);
  const place = { worktree: context.project.root, file: register.path };
  const preview = await readMemory(context, (db) => choose(db, input));
  const outcome =
    input.dry_run || preview.written.length + preview.declined.length === 0
      ? preview
      : await writeMemory(context, async (db, now) => {
          const chosen = await choose(db, input);
          const save = (row: RulingRow, changes: Partial<RulingRow>) =>
            db
              .updateTable("rulings")
              .set({ ...changes, updated_at: now })
              .where("key", "=", row.key)
              .execute();
          for (const row of chosen.declined) await save(row, { status: "declined", reason: input.reason ?? "" });
          const renumbered = new Map<string, string>();
          for (const row of [...chosen.written, ...chosen.pending]) {
            const ruling = rulingOf(row);
            const declined = (id: string): boolean => chosen.declined.some((other) => other.id === id);
            const supersedes = ruling.supersedes.filter((id) => !declined(id)).map((id) => renumbered.get(id) ?? id);
            row.ruling = JSON.stringify({ ...ruling, supersedes });
            const isWritten = chosen.written.includes(row);
            if (isWritten && !register.holds(row)) {
              if (register.numbers().includes(row.number)) {
                row.former_id = row.id;
                row.number = await nextNumber(db, decisions, register);
                row.id = rulingId(row.number);
                renumbered.set(row.former_id, row.id);
              }
              register.append(row);
            }
            await save(row, {
              id: row.id,
              number: row.number,
              ruling: row.ruling,
              ...(isWritten && { status: "written", branch, ...place }),
            });
          }
          return chosen;
        });
  if (!input.dry_run)
    await confirmReadable(
      context,
      register.path,
      outcome.written.map(({ id }) => id),
    );
  const list = (rows: Intent[]): Settled[] =>
    rows.map((row) => ({ id: row.id, title: rulingOf(row).title, ...(row.former_id && { former_id: row.former_id }) }));
  return {
    dry_run: input.dry_run,
    ...place,
    written: list(outcome.written),
    declined: list(outcome.declined),
    pending: list(outcome.pending),
  };
}

type Intent = RulingRow & { former_id?: string };

async function choose(
  db: Db,
  { write, decline }: SettleInput,
): Promise<Record<"written" | "declined" | "pending", Intent[]>> {
  const intents = await db
    .selectFrom("rulings")
    .selectAll()
    .where("status", "=", "pending")
    .orderBy("number")
    .execute();
  const named = (ids: string[]): RulingRow[] => {
    const keys = ids.map(decisionKey);
    const unknown = ids.find((id) => !intents.some((row) => decisionKey(row.id) === decisionKey(id)));
    if (unknown === undefined) return intents.filter(({ id }) => keys.includes(decisionKey(id)));
    const pending = intents.map(({ id }) => id).join(", ") || "none";
    throw new WorkloreError("intent_not_found", `"${unknown}" is not a pending intent.`, `Pending: ${pending}.`);
  };
  const declined = named(decline ?? []);
  const written = write || decline ? named(write ?? []) : intents;
  const both = written.find((row) => declined.includes(row));
  if (both) throw new WorkloreError("invalid_input", `${both.id} is both to write and to decline.`, "Name it once.");
  return { written, declined, pending: intents.filter((row) => !written.includes(row) && !declined.includes(row)) };
}
