import type { Stats } from "node:fs";
import { DOCUMENT_EXTENSIONS } from "@worklore/ast-graph";
import { type Context, errorCode, withRebuildable } from "@worklore/kernel";
import type { PendingDecision } from "../callbacks.js";
import { type Config, isWithin, readConfig } from "../config.js";
import { whileUnchanged } from "../documents/while-unchanged.js";
import { filesEndingIn, isProjectsOwn, readFile, readText, statFile } from "../documents/working-files.js";
import { storeFile } from "../store/open-store.js";
import { storeSchema } from "../store/schema.js";
import { TicketIds } from "../tickets/ticket-ids.js";
import { analyseDraft } from "./analyse-draft.js";
import { type AnalysedDraft, blankDraft, type Decision } from "./decision.js";
import { decisionKey } from "./decision-ids.js";
import { scopeFinder } from "./find-scope.js";
import { describePath, metadataFile } from "./record-paths.js";
import { resolveDecisions } from "./resolve-decisions.js";

// A file written within one tick of the clock of our reading it could change again and keep its stamp.
const SETTLING_MS = 50;

/** What a session last loaded, and the state of the documents that it came from. */
type Loaded = { state?: string; decisions: Decision[]; problems: string[]; close(): void };

/**
 * Every decision in the working tree, then the pending ones, then the mined ones. Only edited documents are read
 * again, and it never waits for a writer. While nothing changes, a session gets the same array: do not alter it.
 */
export async function loadDecisions(context: Context, dbPath?: string): Promise<readonly Decision[]> {
  const { project, session } = context;
  const [stamps, pending = []] = await Promise.all([
    whileUnchanged(context, () => stampDocuments(context)),
    session.callbacks("pendingDecisions")[0]?.(context),
  ]);
  const blank = (): Loaded => ({ decisions: [], problems: [], close() {} });
  const last = await session.resource(`decisions ${project.root}`, blank);
  const state = JSON.stringify([dbPath, [...stamps], pending]);
  if (last.state !== state) {
    const { drafts, problems } = await readDrafts(context, stamps, dbPath);
    const scopeOf = scopeFinder(project.root);
    for (const { decision } of drafts) decision.scope = scopeOf(decision.source_file);
    const decisions = resolveDecisions([...drafts, ...(await readIntents(pending, drafts))]);
    Object.assign(last, { state, problems, decisions });
  }
  for (const problem of last.problems) session.warn(problem);
  return last.decisions;
}

/** Those of the pending decisions that no document has yet. */
async function readIntents(pending: PendingDecision[], drafts: AnalysedDraft[]): Promise<AnalysedDraft[]> {
  const written = new Set(drafts.map(({ decision }) => decision.keys[0]));
  const intents = pending.filter((intent) => !written.has(decisionKey(intent.id)));
  if (intents.length === 0) return [];
  const { readOptions } = await import("./read-options.js");
  return intents.map((intent) => {
    const options = intent.options ?? readOptions(intent.title, { alternatives: intent.alternatives });
    return analyseDraft({ ...blankDraft(), extraction_method: "intent", ...intent, options });
  });
}

/** For each document that may hold decisions, a text that changes whenever what is read from it may. */
async function stampDocuments(context: Context): Promise<Map<string, string>> {
  const [config, paths] = await Promise.all([readConfig(context), filesEndingIn(context, DOCUMENT_EXTENSIONS)]);
  const rules = JSON.stringify([config.design_directories, config.ticket_patterns]);
  const stamps = new Map<string, string>();
  for (const path of paths) {
    const stats = (isProjectsOwn(path) || isWithin(path, config.design_directories)) && statFile(context, path);
    if (!stats) continue;
    const metadata = metadataFile(path);
    const beside = metadata && statFile(context, metadata);
    stamps.set(path, `${stampOf(stats)} ${beside ? stampOf(beside) : ""} ${rules}`);
  }
  return stamps;
}

function stampOf({ size, mtimeMs, ctimeMs }: Stats): string {
  const unsettled = Math.abs(Date.now() - ctimeMs) < SETTLING_MS ? Math.random() : "";
  return `${size} ${mtimeMs} ${ctimeMs}${unsettled}`;
}

/** The drafts in all documents: from the index, or read now and stored if the document was edited. */
async function readDrafts(context: Context, stamps: Map<string, string>, dbPath?: string) {
  const { root } = context.project;
  const config = await readConfig(context);
  return withRebuildable(context.session, storeFile(context, config, dbPath), storeSchema, async (store) => {
    const rows = store.all(store.build.selectFrom("documents").selectAll().where("root", "=", root));
    const stored = new Map(rows.map((row) => [row.path, row]));
    const edited = [...stamps].filter(([path, stamp]) => stored.get(path)?.stamp !== stamp);
    const fresh = edited.length > 0 ? await readDocuments(context, config, edited) : [];
    const gone = rows.filter((row) => !stamps.has(row.path));
    const save = (): void => {
      const documents = store.build.deleteFrom("documents").where("root", "=", root);
      for (const { path } of gone) store.run(documents.where("path", "=", path));
      for (const row of fresh) store.run(store.build.replaceInto("documents").values(row));
    };
    // What was read is only kept to save time, so it is not worth waiting for.
    if (fresh.length + gone.length > 0) await store.write(save, { timeoutMs: 0 }).catch(ignoreBusy);
    for (const row of fresh) stored.set(row.path, row);
    const documents = [...stamps.keys()].flatMap((path) => stored.get(path) ?? []);
    const drafts = documents.flatMap(({ decisions }) => JSON.parse(decisions) as AnalysedDraft[]);
    return { drafts, problems: documents.flatMap(({ problem }) => problem ?? []) };
  });
}

async function readDocuments(context: Context, config: Config, stamps: [path: string, stamp: string][]) {
  const { readDocument } = await import("./read-document.js");
  const ticketIds = new TicketIds(config.ticket_patterns);
  return stamps.map(([path, stamp]) => {
    const { text, problem } = readFile(context, path);
    const beside = metadataFile(path);
    const metadata = beside && readText(context, beside);
    const drafts = readDocument(path, text, {
      ticketIds,
      isDesign: isWithin(path, config.design_directories),
      metadata,
    });
    const matters = drafts.length > 0 || text === "" || describePath(path, false).filedAs !== undefined;
    const decisions = JSON.stringify(drafts.map(analyseDraft));
    return { root: context.project.root, path, stamp, decisions, problem: (matters && problem) || null };
  });
}

function ignoreBusy(error: unknown): void {
  if (!errorCode(error).startsWith("SQLITE_BUSY")) throw error;
}
