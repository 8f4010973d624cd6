import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, gitText, hasPreciousData } from "@worklore/kernel";
import { type PendingDecision, readDecisions } from "@worklore/traceability";
import { currentBranch, primaryProject } from "../git/checkouts.js";
import type { RulingRow } from "../store/tables.js";
import { readMemory } from "../store/transactions.js";
import { toPending } from "./ruling.js";

/** What is settled but may not be in this checkout's files: intents, and what was written in another checkout. */
export async function pendingDecisions(context: Context): Promise<PendingDecision[]> {
  const primary = primaryProject(context.project);
  const tolerate = (error: Error): [] => {
    context.session.warn(`Decisions from other worktrees are left out: ${error.message}`);
    return [];
  };
  // The primary checkout's answer takes in the stored rulings.
  if (primary && primary !== context.project)
    return fromPrimary({ ...context, project: primary }, context).catch(tolerate);
  return hasPreciousData(context.project) ? storedRulings(context).catch(tolerate) : [];
}

async function fromPrimary(primary: Context, own: Context): Promise<PendingDecision[]> {
  const recorded = (await readDecisions(primary)).filter(({ extraction_method }) => extraction_method !== "heuristic");
  const registers = new Set(recorded.filter(({ id }) => id.startsWith("DR-")).map(({ source_file }) => source_file));
  // Those that this checkout has too would be dropped anyway, and are most of them.
  const headed = idsIn(
    [...registers]
      .filter(Boolean)
      .map((file) => textOf(own.project.root, file))
      .join("\n"),
  );
  const statuses = new Map(recorded.map(({ id, status }) => [id, status]));
  return recorded
    .filter(({ id }) => !headed.has(id))
    .map(({ supersedes, superseded_by: _, also_in: __, ...decision }) => ({
      ...decision,
      replaces: supersedes.map((reference) => {
        const status = statuses.get(reference);
        return { reference, effect: status === "partly_superseded" || status === "reverted" ? status : "superseded" };
      }),
    }));
}

/** Intents, and rulings written on another branch for as long as its register holds them. */
async function storedRulings(context: Context): Promise<PendingDecision[]> {
  const branch = await currentBranch(context);
  const rows = await readMemory(context, (db) =>
    db
      .selectFrom("rulings")
      .selectAll()
      .where((eb) =>
        eb("status", "=", "pending").or(eb("status", "=", "written").and(eb("branch", "is distinct from", branch))),
      )
      .orderBy("number")
      .execute(),
  );
  const registers = new Map<string, Promise<Set<string>>>();
  const visible: RulingRow[] = [];
  for (const row of rows) {
    if (row.status === "written" && row.file) {
      const own = `own ${row.file}`;
      if (!registers.has(own)) registers.set(own, Promise.resolve(idsIn(textOf(context.project.root, row.file))));
      if ((await registers.get(own))?.has(row.id)) continue;
      const place = `${row.worktree} ${row.branch} ${row.file}`;
      if (!registers.has(place)) registers.set(place, idsWhereWritten(context, row, row.file));
      if (!(await registers.get(place))?.has(row.id)) continue;
    }
    visible.push(row);
  }
  return visible.map(toPending);
}

async function idsWhereWritten({ project, signal }: Context, row: RulingRow, file: string): Promise<Set<string>> {
  const options = { cwd: project.root, signal, input: `refs/heads/${row.branch}:${file}\n` };
  return idsIn(`${textOf(row.worktree, file)}\n${await gitText(["cat-file", "--batch"], options)}`);
}

function idsIn(text: string): Set<string> {
  return new Set(text.match(/(?<=^#{1,6} )DR-\w+/gm));
}

function textOf(root: string, file: string): string {
  return existsSync(join(root, file)) ? readFileSync(join(root, file), "latin1") : "";
}
