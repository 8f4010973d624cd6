import { randomUUID } from "node:crypto";
import { type Context, currentBranch, WorkloreError } from "@worklore/kernel";
import { type Decision, decisionKey, governingDecisions, readDecisions } from "@worklore/traceability";
import { activeTicket } from "@worklore/workflow-core/ledger";
import { inCheckout, isLinked } from "../git/checkouts.js";
import type { RulingRow } from "../store/tables.js";
import { type Db, writeMemory } from "../store/transactions.js";
import { type RulesToday, rulesToday, validRules } from "./recorded-rules.js";
import { RegisterFile } from "./register-file.js";
import { type Ruling, rulingId } from "./ruling.js";

export interface DecisionInput {
  title: string;
  rationale: string;
  affects?: string[];
  supersedes?: string[];
  alternatives?: string[];
  ticket_id?: string;
  rules?: string;
}

export interface RecordedDecision {
  id: string;
  /** `pending` is an intent, which `settle_decisions` writes. */
  status: "written" | "pending";
  file: string | null;
  supersedes: string[];
  /** Rulings in force on the same subject, which it may repeat or contradict. */
  similar: { id: string; title: string }[];
  /** If it has rules: what breaks them today. */
  rules?: RulesToday;
}

const MAX_SIMILAR = 5;

export async function recordDecision(input: DecisionInput, context: Context): Promise<RecordedDecision> {
  const [decisions, branch] = await Promise.all([readDecisions(context), currentBranch(inCheckout(context))]);
  const supersedes = [...new Set(input.supersedes?.map((id) => findSuperseded(decisions, id)))];
  const ruling: Ruling = {
    title: input.title,
    rationale: input.rationale.trim(),
    alternatives: input.alternatives ?? [],
    supersedes,
    affects: (input.affects ?? []).map((each) => each.replaceAll("\\", "/").replace(`${context.project.root}/`, "")),
    ticket: input.ticket_id ?? (await activeTicket(context, branch))?.id ?? null,
    rules: input.rules === undefined ? undefined : await validRules(input.rules),
  };
  const register = await RegisterFile.locate(context, decisions);
  const status = isLinked(context.project) ? "pending" : "written";
  const file = status === "written" ? register.path : null;
  // The database's write lock also keeps two writers from taking one number, or from mixing their entries.
  const id = await writeMemory(context, async (db, now) => {
    const number = await nextNumber(db, decisions, register);
    const row: RulingRow = {
      key: randomUUID(),
      id: rulingId(number),
      number,
      status,
      ruling: JSON.stringify(ruling),
      worktree: context.project.root,
      branch,
      file,
      reason: null,
      created_at: now,
      updated_at: now,
    };
    const earlier = status === "written" ? await unfinishedAttempt(db, register, row) : undefined;
    const stored = earlier ?? row;
    await db.insertInto("rulings").values(stored).execute();
    if (status === "written" && !earlier) register.append(row);
    return stored.id;
  });
  if (file) await confirmReadable(context, file, [id]);
  const related = await governingDecisions(context, { text: ruling.title }, { bindingOnly: true, among: decisions });
  const others = related.map(({ decision }) => decision).filter((each) => ![id, ...supersedes].includes(each.id));
  return {
    id,
    status,
    file,
    supersedes,
    similar: others.slice(0, MAX_SIMILAR).map(({ id, title }) => ({ id, title })),
    ...(ruling.rules !== undefined && { rules: await rulesToday(id, context) }),
  };
}

/** The same ruling, where a call wrote it to the register and then failed to note that, as on a full disk. */
async function unfinishedAttempt(db: Db, register: RegisterFile, row: RulingRow): Promise<RulingRow | undefined> {
  const earlier = { ...row, number: row.number - 1, id: rulingId(row.number - 1) };
  if (!register.endsWith(earlier)) return undefined;
  const noted = await db.selectFrom("rulings").select("id").where("number", "=", earlier.number).executeTakeFirst();
  return noted ? undefined : earlier;
}

/** No number is given out twice, even if its ruling was declined or deleted. */
export async function nextNumber(db: Db, decisions: readonly Decision[], register: RegisterFile): Promise<number> {
  const rulings = db.selectFrom("rulings");
  const { highest } = await rulings.select(db.fn.max("number").as("highest")).executeTakeFirstOrThrow();
  const known = decisions.map(({ id }) => Number(/^DR-(\d{1,8})$/i.exec(id)?.[1] ?? 0));
  return [...known, ...register.numbers()].reduce((a, b) => Math.max(a, b), highest ?? 0) + 1;
}

export async function confirmReadable(context: Context, file: string, ids: string[]): Promise<void> {
  const read = (await readDecisions(context)).filter(({ source_file }) => source_file === file);
  const unread = ids.filter((id) => !read.some((decision) => decision.id === id));
  if (unread.length === 0) return;
  const cause = `${unread.join(", ")} was added to ${file}, but is not read from there.`;
  const nextStep =
    "See that git does not ignore the file, that it is in no test or example folder, " +
    "and that no code fence or comment in it is left open.";
  throw new WorkloreError("register_unread", cause, nextStep);
}

function findSuperseded(decisions: readonly Decision[], given: string): string {
  const key = decisionKey(/^\d+$/.test(given) ? `DR-${given}` : given);
  const [found, other] = decisions.filter(({ keys }) => keys.includes(key));
  if (!found) {
    const cause = `There is no decision "${given}" to supersede.`;
    throw new WorkloreError("decision_not_found", cause, "Find it with search_decisions.");
  }
  if (other) {
    const nextStep = "Run doctor to see them, and give each its own id.";
    throw new WorkloreError("ambiguous_decision", `"${given}" names several decisions.`, nextStep);
  }
  if (found.source_file === "" && /^DR-\d+[a-z]$/.test(found.id)) {
    const nextStep = "Run `worklore settle-decisions` first, which gives it one.";
    throw new WorkloreError("ambiguous_decision", `${found.id} has no lasting id to refer to.`, nextStep);
  }
  return found.id;
}
