import { basename, join } from "node:path";
import { type Context, count, type Health, hasPreciousData } from "@worklore/kernel";
import { decisionKey, readDecisions } from "@worklore/traceability";
import { readContextFile } from "../briefing/context-file.js";
import { absentRulings, describeMissing } from "../register/absent-rulings.js";
import { RegisterFile } from "../register/register-file.js";
import { repairIndex } from "../search/current-index.js";
import { readSettings } from "../settings.js";
import { readMemory } from "../store/transactions.js";
import { listSome } from "../text/wording.js";

const MAX_NAMED = 20;

export async function checkConfig(context: Context): Promise<void> {
  readContextFile(context.project, (await readSettings(context)).context_file);
  await RegisterFile.locate(context, await readDecisions(context));
}

export async function countMemories(context: Context): Promise<Health> {
  const [memories] = await readMemory(context, (db) =>
    db.selectFrom("memories").select(db.fn.countAll().as("rows")).where("kind", "<>", "forgotten").execute(),
  );
  return { status: "ok", detail: `${count(Number(memories?.rows), "memory", "memories")}.` };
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
  const places = new Map<string, string[]>();
  for (const { id, source_file, line, extraction_method } of decisions) {
    // Records are numbered within their folder.
    const number =
      extraction_method === "adr" && /^(?:adr\W?)?(\d{1,5})(?!\d|-\d\d-)/i.exec(basename(source_file))?.[1];
    const key = number ? `${decisionKey(`ADR-${number}`)} in ${join(source_file, "..")}` : decisionKey(id);
    places.set(key, [...(places.get(key) ?? []), `${id} (${source_file ? `${source_file}:${line}` : "an intent"})`]);
  }
  // A store that cannot be read is another check's finding.
  const absent = await absentRulings(context).catch(() => []);
  const intents = absent.filter(({ reason }) => reason === "intent").map(({ row }) => row);
  const hidden = intents.filter(({ id }) => decisions.some((each) => each.id === id && each.source_file !== ""));
  const shared = [
    ...[...places.values()].filter((each) => each.length > 1).map((each) => each.join(" and ")),
    ...hidden.map(({ id }) => `${id} and an intent, which settle_decisions will renumber`),
  ];
  const problems = [
    shared.length > 0 && `One id for several decisions: ${listSome(shared, MAX_NAMED)}. Give each its own.`,
    describeMissing(absent),
  ].filter(Boolean);
  if (problems.length > 0) return { status: "problem", detail: problems.join(" ") };
  return {
    status: "ok",
    detail: `${count(decisions.length, "decision")}, ${count(intents.length, "intent")} to settle.`,
  };
}
