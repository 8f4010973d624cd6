import { dirname } from "node:path";
import { type Context, count, groupBy, type Health, hasPreciousData, listSome } from "@worklore/kernel";
import { adrKey, type Decision, decisionKey, isBinding, readDecisions } from "@worklore/traceability";
import { readContextFile } from "../briefing/context-file.js";
import { absentRulings, describeMissing } from "../register/absent-rulings.js";
import { RegisterFile } from "../register/register-file.js";
import { renderProblem } from "../reports/render-rules.js";
import { readRules } from "../rules/read-rules.js";
import { repairIndex } from "../search/current-index.js";
import { readSettings } from "../settings.js";
import { countMemories } from "../store/memories.js";
import { readMemory } from "../store/transactions.js";

const MAX_NAMED = 20;

export async function checkConfig(context: Context): Promise<void> {
  readContextFile(context.project, (await readSettings(context)).context_file);
  await RegisterFile.locate(context, await readDecisions(context));
}

export async function checkStore(context: Context): Promise<Health> {
  return { status: "ok", detail: `${count(await readMemory(context, countMemories), "memory", "memories")}.` };
}

export async function checkSearch(context: Context): Promise<Health> {
  if (!hasPreciousData(context.project)) return { status: "ok", detail: "There is nothing to search yet." };
  const { entries, wasRebuilt } = await repairIndex(context);
  const size = count(entries, "entry", "entries");
  return wasRebuilt
    ? { status: "repaired", detail: `It did not match the store, and was built again: ${size}.` }
    : { status: "ok", detail: `${size}.` };
}

export async function checkDecisions(context: Context): Promise<Health> {
  const decisions = (await readDecisions(context)).filter(({ extraction_method }) => extraction_method !== "heuristic");
  const namesakes = [...groupBy(decisions, uniqueKey).values()].filter((each) => each.length > 1);
  // A store that cannot be read is another check's finding.
  const absent = await absentRulings(context).catch(() => []);
  const intents = absent.filter(({ reason }) => reason === "intent").map(({ row }) => row);
  const hidden = intents.filter(({ id }) => decisions.some((each) => each.id === id && each.source_file !== ""));
  const shared = [
    ...namesakes.map((each) => each.map(withPlace).join(" and ")),
    ...hidden.map(({ id }) => `${id} and an intent, which settle_decisions will renumber`),
  ];
  const problems = [
    shared.length > 0 && `One id for several decisions: ${listSome(shared, MAX_NAMED)}. Give each its own.`,
    describeMissing(absent),
  ].filter(Boolean);
  if (problems.length > 0) return { status: "problem", detail: problems.join(" ") };
  const detail = `${count(decisions.length, "decision")}, ${count(intents.length, "intent")} to settle.`;
  return { status: "ok", detail };
}

/** A proposed decision's block is read too, so that it is right by the time that it counts. */
export async function checkRules(context: Context): Promise<Health> {
  const decisions = await readDecisions(context);
  const { rules, bad } = await readRules(decisions.filter((each) => isBinding(each) || each.status === "proposed"));
  if (bad.length > 0) return { status: "problem", detail: listSome(bad.map(renderProblem), MAX_NAMED) };
  return {
    status: "ok",
    detail: `${count(rules.filter(({ decision }) => isBinding(decision)).length, "rule")} in force.`,
  };
}

/** Records are numbered within their folder. */
function uniqueKey(decision: Decision): string {
  const key = adrKey(decision);
  return key ? `${key} in ${dirname(decision.source_file)}` : decisionKey(decision.id);
}

function withPlace({ id, source_file, line }: Decision): string {
  return `${id} (${source_file ? `${source_file}:${line}` : "an intent"})`;
}
