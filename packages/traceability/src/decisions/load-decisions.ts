import { DOCUMENT_EXTENSIONS } from "@worklore/ast-graph";
import { type Context, errorCode, WorkloreError, withRebuildable } from "@worklore/kernel";
import { type Config, isWithin, readConfig } from "../config.js";
import { whileUnchanged } from "../documents/while-unchanged.js";
import { filesEndingIn, isProjectsOwn, readText, statFile } from "../documents/working-files.js";
import { type Store, storeFile } from "../store/open-store.js";
import { storeSchema } from "../store/schema.js";
import { TicketIds } from "../tickets/ticket-ids.js";
import { type AnalysedDraft, blankDraft, type Decision } from "./decision.js";
import { decisionKey, keysOf } from "./decision-ids.js";
import { analyseDraft } from "./decision-terms.js";
import { resolveDecisions } from "./resolve-decisions.js";

// A file written within one tick of the clock of our reading it could change again and keep its stamp.
const SETTLING_MS = 50;

/**
 * Every decision in the working tree, then the pending ones, then the mined ones. Only edited documents are read
 * again, and it never waits for a writer. While nothing changes, a session gets the same array: do not alter it.
 */
export async function loadDecisions(context: Context, dbPath?: string): Promise<readonly Decision[]> {
  const { project, session } = context;
  const [stamps, pending = []] = await Promise.all([
    whileUnchanged(context, "documents", () => stampDocuments(context)),
    session.callbacks("pendingDecisions")[0]?.(context),
  ]);
  const last = await session.resource(`decisions ${project.root}`, () => ({
    state: "",
    decisions: [] as Decision[],
    close() {},
  }));
  const state = JSON.stringify([dbPath, [...stamps], pending]);
  if (last.state === state) return last.decisions;

  const config = await readConfig(context);
  const file = storeFile(context, config, dbPath);
  const drafts = await withRebuildable(session, file, storeSchema, (store) =>
    readDrafts(context, config, store, stamps),
  );
  const written = new Set(drafts.map((draft) => decisionKey(draft.id)));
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

async function readDrafts(
  context: Context,
  config: Config,
  store: Store,
  stamps: Map<string, string>,
): Promise<AnalysedDraft[]> {
  const { root } = context.project;
  const rows = store.all(store.build.selectFrom("documents").selectAll().where("root", "=", root));
  const stored = new Map(rows.map((row) => [row.path, row]));
  const edited = [...stamps].filter(([path, stamp]) => stored.get(path)?.stamp !== stamp);
  const gone = rows.filter((row) => !stamps.has(row.path));
  if (edited.length + gone.length > 0) {
    const { readDocument } = await import("./read-document.js");
    const ticketIds = new TicketIds(config.ticket_patterns);
    const fresh = edited.map(([path, stamp]) => {
      const text = readText(context, path);
      const rules = { ticketIds, isDesign: isWithin(path, config.design_directories) };
      // A file that was skipped is read again next time, so that every session hears why.
      const isSkipped = text === "" && statFile(context, path)?.size !== 0;
      const decisions = JSON.stringify(readDocument(path, text, rules).map(analyseDraft));
      return { root, path, stamp: isSkipped ? "" : stamp, decisions };
    });
    for (const row of fresh) stored.set(row.path, row);
    const save = (): void => {
      const documents = store.build.deleteFrom("documents").where("root", "=", root);
      for (const { path } of gone) store.run(documents.where("path", "=", path));
      for (const row of fresh) store.run(store.build.replaceInto("documents").values(row));
    };
    // What was read is only kept to save time, so it is not worth waiting for.
    await store.write(save, { timeoutMs: 0 }).catch((error: unknown) => {
      if (!errorCode(error).startsWith("SQLITE_BUSY")) throw error;
    });
  }
  return [...stamps.keys()].flatMap((path) => JSON.parse(stored.get(path)?.decisions ?? "[]") as AnalysedDraft[]);
}

/** The decision that a caller names by id, number, file or `file:line`. */
export function findDecision(decisions: readonly Decision[], given: string): Decision {
  const text = given.trim();
  const keys = /^\d+$/.test(text) ? [`adr-${text}`, `dr-${text}`].map(decisionKey) : [decisionKey(text)];
  const exact = decisions.filter(({ id, source_file, line }) => [id, `${source_file}:${line}`].includes(text));
  const loose = (decision: Decision): boolean =>
    decision.source_file === text || keysOf(decision).some((key) => keys.includes(key));
  const found = exact.length > 0 ? exact : decisions.filter(loose);
  if (found.length === 1) return found[0] as Decision;
  if (found.length === 0) {
    throw new WorkloreError("decision_not_found", `There is no decision "${given}".`, "Find it with search_decisions.");
  }
  const places = found.slice(0, 20).map(({ source_file, line }) => `${source_file}:${line}`);
  throw new WorkloreError("ambiguous_decision", `"${given}" names several decisions.`, `Use: ${places.join(", ")}`);
}
