import {
  type Context,
  createTable,
  laterBy,
  ownCheckout,
  type Page,
  type PageInput,
  type PreciousSection,
  paginate,
  readPrecious,
  WorkloreError,
} from "@worklore/kernel";
import type { Kysely } from "kysely";
import type { Task } from "./task.js";

export type SandboxStatus = "open" | "verified" | "applied" | "failed";

/** Kept here and not in the sandbox's folder, where the agent could loosen its own terms. */
export interface SandboxRow {
  id: string;
  status: SandboxStatus;
  /** A `Task`, as JSON. */
  task: string;
  /** The checkout that it was made from. */
  root: string;
  base_commit: string;
  context_digest: string;
  failures: number;
  /** Why it last failed. */
  reason: string | null;
  /** The git tree that passed, and the ticket whose gate asks about it. */
  verified_tree: string | null;
  ticket_id: string | null;
  branch: string | null;
  created_at: string;
  updated_at: string;
}

export type Sandbox = Omit<SandboxRow, "task"> & { task: Task };
export type SandboxTables = { sandboxes: SandboxRow };

export const sandboxSection: PreciousSection = {
  name: "sandboxes",
  migrations: [
    (db) =>
      createTable(db, "sandboxes", {
        key: ["id"],
        columns: {
          id: "text",
          status: "text",
          task: "text",
          root: "text",
          base_commit: "text",
          context_digest: "text",
          failures: "integer",
          reason: "text?",
          verified_tree: "text?",
          ticket_id: "text?",
          branch: "text?",
          created_at: "text",
          updated_at: "text",
        },
      }),
  ],
  tables: [
    {
      name: "sandboxes",
      key: ["id"],
      jsonColumns: ["task"],
      supersedes: laterBy("updated_at"),
    },
  ],
};

/** A sandbox that can still be worked on. */
export async function findUnfinished(db: Kysely<SandboxTables>, id: string): Promise<Sandbox> {
  const row = await db.selectFrom("sandboxes").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw new WorkloreError("sandbox_not_found", `There is no sandbox ${id}.`, "See them with list_sandboxes.");
  if (row.status === "failed") {
    const nextStep = "Have a person look at the task, then create a new sandbox.";
    throw new WorkloreError("sandbox_failed", `${id} ended after ${row.failures} failures: ${row.reason}`, nextStep);
  }
  if (row.status === "applied") {
    const nextStep = "Create a new sandbox for more work.";
    throw new WorkloreError("sandbox_applied", `${id} is already committed to ${row.branch}.`, nextStep);
  }
  return { ...row, task: JSON.parse(row.task) };
}

/** Its `root` is a checkout of this repository, even where it was made in one that this is a copy of. */
export async function readUnfinished(context: Context, id: string): Promise<Sandbox> {
  const reader = await readPrecious<SandboxTables>(context, [sandboxSection]);
  const sandbox = await reader.read((db) => findUnfinished(db, id));
  const { root } = (await ownCheckout(context.session, sandbox.root)) ?? context.project;
  return { ...sandbox, root };
}

export type SandboxSummary = Pick<SandboxRow, "id" | "status" | "failures" | "reason" | "ticket_id" | "branch"> & {
  title: string;
};

export async function listSandboxes(input: PageInput, context: Context): Promise<Page<SandboxSummary>> {
  const reader = await readPrecious<SandboxTables>(context, [sandboxSection]);
  const columns = ["id", "status", "failures", "reason", "ticket_id", "branch", "task"] as const;
  const rows = await reader.read((db) =>
    db.selectFrom("sandboxes").select(columns).orderBy("created_at", "desc").orderBy("id").execute(),
  );
  const summaries = rows.map(({ task, ...row }) => ({ ...row, title: (JSON.parse(task) as Task).title }));
  return paginate(summaries, input);
}
