import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "@worklore/kernel";
import {
  addTicket,
  changeOwnStatus,
  FINISHED,
  type Ledger,
  type TicketDraft,
  withLedger,
} from "@worklore/workflow-core/ledger";
import { type Changeset, checkChanges, type FileChange, readChangeset } from "./changeset.js";
import { checkAudit } from "./check-audit.js";
import { folderOf, inspectFolder, writeNew } from "./folder.js";
import { renderChange } from "./operations.js";
import { type CommandRun, runCommands } from "./run-commands.js";
import {
  findUnfinished,
  readUnfinished,
  type Sandbox,
  type SandboxRow,
  type SandboxStatus,
  type SandboxTables,
  sandboxSection,
} from "./store.js";
import type { Finding } from "./task.js";

export interface Verdict {
  id: string;
  passed: boolean;
  status: SandboxStatus;
  attempts_left: number;
  findings: Finding[];
  changes: FileChange[];
  commands: (Omit<CommandRun, "output"> & { log: string })[];
  /** The folder in `verify/` that has this attempt's output. */
  output_folder: string;
  /** What a person must approve. */
  gate_id: string | null;
}

const MAX_FAILURES = 3;
const MAX_FINDINGS = 30;
const FINDINGS_KEPT = 3;
const QUOTED_OUTPUT = 1_500;

export async function verifySandbox({ sandbox_id: id }: { sandbox_id: string }, context: Context): Promise<Verdict> {
  const sandbox = await readUnfinished(context, id);
  const folder = folderOf(sandbox);
  const { files, findings } = inspectFolder(sandbox);
  // Nothing is run, or even read, from a folder that breaks the rules.
  const changeset = findings.length === 0 ? await readChangeset(sandbox, files) : undefined;
  if (changeset) findings.push(...checkChanges(sandbox.task, changeset.changes));
  let runs: CommandRun[] = [];
  if (changeset && findings.length === 0) {
    const inAudit = checkAudit(join(folder, "AUDIT.md"), sandbox.task, changeset);
    runs = await runCommands(sandbox, changeset.tree, context);
    findings.push(...runs.flatMap((run) => commandFinding(run, sandbox.task.timeout_seconds)), ...inAudit);
  }

  const output_folder = mkdtempSync(join(folder, "verify", `attempt-${sandbox.failures + 1}-`));
  const commands = runs.map(({ output, ...run }, index) => {
    const log = join(output_folder, `command-${index + 1}.log`);
    writeNew(log, `$ ${run.command}\n${output}`);
    return { ...run, log };
  });
  if (changeset) writeNew(join(output_folder, "changes.diff"), changeset.patch);
  const passed = findings.length === 0;
  const recordAttempt = (ledger: Ledger) => record(ledger, sandbox, passed ? changeset : undefined, findings, context);
  const outcome = await withLedger(context, recordAttempt, [sandboxSection]);
  const verdict = { id, passed, ...outcome, findings, changes: changeset?.changes ?? [], commands, output_folder };
  writeNew(join(output_folder, "result.json"), `${JSON.stringify(verdict, null, 2)}\n`);
  return { ...verdict, findings: findings.slice(0, MAX_FINDINGS) };
}

function commandFinding({ command, exit_code, timed_out, output }: CommandRun, seconds: number): Finding[] {
  if (exit_code === 0) return [];
  const end = timed_out ? `ran past ${seconds} s` : `ended with ${exit_code ?? "a signal"}`;
  const message = `\`${command}\` ${end}.\n${output.slice(-QUOTED_OUTPUT)}`.trimEnd();
  return [{ code: timed_out ? "command_timed_out" : "command_failed", message }];
}

/** A gate asks about one tree. Any other outcome withdraws it, so that no approval carries over to other code. */
async function record(
  ledger: Ledger,
  { id, root }: Sandbox,
  passed: Changeset | undefined,
  findings: Finding[],
  context: Context,
): Promise<Pick<Verdict, "status" | "attempts_left" | "gate_id">> {
  const db = ledger.ownTables<SandboxTables>();
  const sandbox = { ...(await findUnfinished(db, id)), root };
  let ticket = sandbox.ticket_id === null ? undefined : await ledger.ticket(sandbox.ticket_id);
  if (passed?.tree !== sandbox.verified_tree) {
    if (ticket && !FINISHED.includes(ticket.row.status))
      await changeOwnStatus(ledger, ticket, "cancelled", "The work has changed.");
    ticket = passed && (await addTicket(ledger, reviewTicket(sandbox, passed), context));
  }
  const failures = sandbox.failures + Number(!passed);
  const ifFailed = failures < MAX_FAILURES ? "open" : "failed";
  const status: SandboxStatus = passed ? "verified" : ifFailed;
  const reasons = findings.slice(0, FINDINGS_KEPT).map(({ message }) => message.split("\n", 1)[0]);
  const changes: Partial<SandboxRow> = {
    status,
    failures,
    reason: reasons.join(" ") || null,
    verified_tree: passed?.tree ?? null,
    ticket_id: ticket?.row.id ?? null,
    updated_at: ledger.now,
  };
  await db.updateTable("sandboxes").set(changes).where("id", "=", id).execute();
  return { status, attempts_left: MAX_FAILURES - failures, gate_id: ticket?.gates.at(-1)?.id ?? null };
}

function reviewTicket(sandbox: Sandbox, { tree, changes }: Changeset): TicketDraft {
  const audit = join(folderOf(sandbox), "AUDIT.md");
  const diff = `git diff ${sandbox.base_commit} ${tree}`;
  const question = `Commit sandbox ${sandbox.id} to a branch? Read ${audit} and \`${diff}\`.`;
  return {
    title: sandbox.task.title,
    description: changes.map((change) => `    ${renderChange(change)}`).join("\n"),
    labels: ["sandbox"],
    phases: [{ name: "Review", agent_type: null, instructions: question }],
  };
}
