import { type Context, hasPreciousData } from "@worklore/kernel";
import { type PendingDecision, readDecisions } from "@worklore/traceability";
import { primaryProject } from "../git/checkouts.js";
import { day } from "../text/wording.js";
import { type AbsentRuling, absentRulings, describeMissing, rulingsNotInRegister } from "./absent-rulings.js";
import { Entries } from "./entries.js";
import { renderRuling, rulingOf } from "./ruling.js";

type Replaced = NonNullable<PendingDecision["replaces"]>[number];

/** What is settled but may not be in this checkout's files: intents, and rulings that are elsewhere or were lost. */
export async function pendingDecisions(context: Context): Promise<PendingDecision[]> {
  const primary = primaryProject(context.project);
  try {
    // The primary checkout's answer takes in the stored rulings.
    if (primary && primary !== context.project) return await fromPrimary({ ...context, project: primary }, context);
    if (!hasPreciousData(context.project)) return [];
    const absent = await absentRulings(context);
    const missing = describeMissing(absent);
    if (missing) context.notices?.add(missing);
    return toPending(absent);
  } catch (error) {
    const notice = `Decisions that are not in this checkout's files are left out: ${(error as Error).message}`;
    context.session.warn(notice);
    context.notices?.add(notice);
    return [];
  }
}

async function fromPrimary(primary: Context, own: Context): Promise<PendingDecision[]> {
  const recorded = (await readDecisions(primary)).filter(({ extraction_method }) => extraction_method !== "heuristic");
  const registers = recorded.filter(({ id }) => id.startsWith("DR-")).map(({ source_file }) => source_file);
  // Those that this checkout has too would be dropped anyway, and are most of them.
  const here = Entries.inFiles(own.project.root, registers);
  const statuses = new Map(recorded.map(({ id, status }) => [id, status]));
  const toReplaced = (reference: string): Replaced => {
    const status = statuses.get(reference);
    return { reference, effect: status === "partly_superseded" || status === "reverted" ? status : "superseded" };
  };
  const inherited = recorded
    .filter(({ id }) => !here.hasId(id))
    .map(({ supersedes, superseded_by, also_in, ...decision }) => ({
      ...decision,
      replaces: supersedes.map(toReplaced),
    }));
  const absent = hasPreciousData(own.project) ? await rulingsNotInRegister(own) : [];
  return [...inherited, ...toPending(absent.filter(({ id, row }) => id !== row.id && !statuses.has(id)))];
}

function toPending(absent: readonly AbsentRuling[]): PendingDecision[] {
  const ids = new Map(absent.map(({ row, id }) => [row.id, id]));
  return absent.map(({ row, id }) => {
    const { alternatives, supersedes, rules, ...ruling } = rulingOf(row);
    return {
      id,
      ...ruling,
      text: renderRuling({ ...row, id }),
      text_line: 1,
      date: day(row.created_at),
      alternatives: alternatives.map((each) => `- ${each}`).join("\n"),
      replaces: supersedes.map((earlier) => ({ reference: ids.get(earlier) ?? earlier, effect: "superseded" })),
    };
  });
}
