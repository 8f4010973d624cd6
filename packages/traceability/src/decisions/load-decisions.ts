import { DOCUMENT_EXTENSIONS } from "@worklore/ast-graph";
import { type Context, errorCode, withRebuildable } from "@worklore/kernel";
import { type Config, isWithin, readConfig } from "../config.js";
import { whileUnchanged } from "../documents/while-unchanged.js";
import { filesEndingIn, isProjectsOwn, readText, statFile } from "../documents/working-files.js";
import { storeFile } from "../store/open-store.js";
import { storeSchema } from "../store/schema.js";
import { TicketIds } from "../tickets/ticket-ids.js";
import { analyseDraft } from "./analyse-draft.js";
import { type AnalysedDraft, blankDraft, type Decision } from "./decision.js";
import { decisionKey } from "./decision-ids.js";
import { scopeFinder } from "./find-scope.js";
import { resolveDecisions } from "./resolve-decisions.js";

// A file written within one tick of the clock of our reading it could change again and keep its stamp.
const SETTLING_MS = 50;

/** What a session last loaded, and the state of the documents that it came from. */
type Loaded = { state?: string; decisions: Decision[]; close(): void };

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
  const last = await session.resource(`decisions ${project.root}`, (): Loaded => ({ decisions: [], close() {} }));
  const state = JSON.stringify([dbPath, [...stamps], pending]);
  if (last.state === state) return last.decisions;

  const drafts = await readDrafts(context, stamps, dbPath);
  const scopeOf = scopeFinder(project.root);
  for (const { decision } of drafts) decision.scope = scopeOf(decision.source_file);
  const written = new Set(drafts.map(({ decision }) => decision.keys[0]));
  const intents = pending
    .filter((intent) => !written.has(decisionKey(intent.id)))
    .map((intent) => analyseDraft({ ...blankDraft(), extraction_method: "intent", ...intent }));
  return Object.assign(last, { state, decisions: resolveDecisions([...drafts, ...intents]) }).decisions;
}

/** For each document that may hold decisions, a text that changes whenever what is read from it may. */
async function stampDocuments(context: Context): Promise<Map<string, string>> {
  const [config, paths] = await Promise.all([readConfig(context), filesEndingIn(context, DOCUMENT_EXTENSIONS)]);
  const rules = JSON.stringify([config.design_directories, config.ticket_patterns]);
  const stamps = new Map<string, string>();
  for (const path of paths) {
    const stats = (isProjectsOwn(path) || isWithin(path, config.design_directories)) && statFile(context, path);
    if (!stats) continue;
    const unsettled = Math.abs(Date.now() - stats.ctimeMs) < SETTLING_MS ? Math.random() : "";
    stamps.set(path, `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${rules}${unsettled}`);
  }
  return stamps;
}

/** The drafts in all documents: from the index, or read now and stored if the document was edited. */
async function readDrafts(context: Context, stamps: Map<string, string>, dbPath?: string): Promise<AnalysedDraft[]> {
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
    return [...stamps.keys()].flatMap((path) => JSON.parse(stored.get(path)?.decisions ?? "[]") as AnalysedDraft[]);
  });
}

async function readDocuments(context: Context, config: Config, stamps: [path: string, stamp: string][]) {
  const { readDocument } = await import("./read-document.js");
  const ticketIds = new TicketIds(config.ticket_patterns);
  return stamps.map(([path, stamp]) => {
    const text = readText(context, path);
    const rules = { ticketIds, isDesign: isWithin(path, config.design_directories) };
    // A file that was skipped is read again next time, so that every session hears why.
    const isSkipped = text === "" && statFile(context, path)?.size !== 0;
    const decisions = JSON.stringify(readDocument(path, text, rules).map(analyseDraft));
    return { root: context.project.root, path, stamp: isSkipped ? "" : stamp, decisions };
  });
}

function ignoreBusy(error: unknown): void {
  if (!errorCode(error).startsWith("SQLITE_BUSY")) throw error;
}
