import { DOCUMENT_EXTENSIONS } from "@worklore/ast-graph";
import { type Context, errorCode, listSome, listSparseFiles, statPath, withRebuildable } from "@worklore/kernel";
import type { PendingDecision } from "../callbacks.js";
import { type Config, isWithin, readConfig } from "../config.js";
import { readSparseTexts } from "../documents/sparse-texts.js";
import { whileUnchanged } from "../documents/while-unchanged.js";
import { type FileText, filesEndingIn, isProjectsOwn, readFile, stampOf } from "../documents/working-files.js";
import { storeFile } from "../store/open-store.js";
import { storeSchema } from "../store/schema.js";
import { TicketIds } from "../tickets/ticket-ids.js";
import { analyseDraft } from "./analyse-draft.js";
import { type AnalysedDraft, blankDraft, type Decision } from "./decision.js";
import { decisionKey } from "./decision-ids.js";
import { scopeFinder } from "./find-scope.js";
import { isNamedForDecisions, metadataFile } from "./record-paths.js";
import { resolveDecisions } from "./resolve-decisions.js";

/** Starts the stamp of a document that a sparse checkout leaves out. */
const IN_GIT = "blob ";
/** Stored as the problem of such a document if the clone lacks its text. */
const NOT_DOWNLOADED = "not downloaded";
const MAX_NAMED = 3;

/** What a session last loaded, and the state of the documents that it came from. */
type Loaded = { state?: string; decisions: Decision[]; problems: string[]; close(): void };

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
  const blank = (): Loaded => ({ decisions: [], problems: [], close() {} });
  const last = await session.resource(`decisions ${project.root}`, blank);
  const state = JSON.stringify([dbPath, [...stamps], pending]);
  if (last.state !== state) {
    const isSparse = [...stamps.values()].some((stamp) => stamp.startsWith(IN_GIT));
    const sparse = isSparse ? await sparseFiles(context) : new Map();
    const { drafts, problems } = await readDrafts(context, stamps, sparse, dbPath);
    const scopeOf = scopeFinder(project.root, [...sparse.keys()]);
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
  let sparse: Map<string, string> | undefined;
  const stamp = async (path: string): Promise<string | undefined> => {
    const stats = statPath(context.project.root, path);
    if (stats) return stats.isFile() ? stampOf(stats) : undefined;
    sparse ??= await sparseFiles(context);
    return sparse.has(path) ? IN_GIT + sparse.get(path) : undefined;
  };
  for (const path of paths) {
    const own = (isProjectsOwn(path) || isWithin(path, config.design_directories)) && (await stamp(path));
    if (!own) continue;
    const metadata = metadataFile(path);
    stamps.set(path, `${own} ${(metadata && (await stamp(metadata))) ?? ""} ${rules}`);
  }
  return stamps;
}

function sparseFiles({ project, signal }: Context): Promise<Map<string, string>> {
  return listSparseFiles({ cwd: project.root, signal });
}

/** The drafts in all documents: from the index, or read now and stored if the document was edited. */
async function readDrafts(context: Context, stamps: Map<string, string>, sparse: Map<string, string>, dbPath?: string) {
  const { root } = context.project;
  const config = await readConfig(context);
  return withRebuildable(context.session, storeFile(context, config, dbPath), storeSchema, async (store) => {
    const rows = store.all(store.build.selectFrom("documents").selectAll().where("root", "=", root));
    const stored = new Map(rows.map((row) => [row.path, row]));
    const edited = [...stamps].filter(([path, stamp]) => stored.get(path)?.stamp !== stamp);
    const fresh = edited.length > 0 ? await readDocuments(context, config, edited, sparse) : [];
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
    return { drafts, problems: problemsOf(documents) };
  });
}

function problemsOf(documents: { path: string; problem: string | null }[]): string[] {
  const lacking = documents.filter(({ problem }) => problem === NOT_DOWNLOADED).map(({ path }) => path);
  const others = documents.flatMap(({ problem }) => (problem && problem !== NOT_DOWNLOADED ? problem : []));
  if (lacking.length === 0) return others;
  return [
    ...others,
    `Decisions outside the sparse checkout of a partial clone are not read: ${listSome(lacking, MAX_NAMED)}. ` +
      "Add their folder with `git sparse-checkout add`.",
  ];
}

async function readDocuments(
  context: Context,
  config: Config,
  stamps: [path: string, stamp: string][],
  sparse: Map<string, string>,
) {
  const { readDocument } = await import("./read-document.js");
  const ticketIds = new TicketIds(config.ticket_patterns);
  const paths = stamps.flatMap(([path]) => [path, metadataFile(path) ?? []].flat());
  const inGit = await readSparseTexts(context, sparse, paths);
  const read = (path: string): FileText => inGit.get(path) ?? readFile(context, path);
  return stamps.map(([path, stamp]) => {
    const row = { root: context.project.root, path, stamp };
    if (inGit.has(path) && !inGit.get(path)) {
      return { ...row, decisions: "[]", problem: isNamedForDecisions(path) ? NOT_DOWNLOADED : null };
    }
    const { text, problem } = read(path);
    const beside = metadataFile(path);
    const metadata = beside && read(beside).text;
    const drafts = readDocument(path, text, {
      ticketIds,
      isDesign: isWithin(path, config.design_directories),
      metadata,
    });
    const matters = drafts.length > 0 || text === "" || isNamedForDecisions(path);
    const decisions = JSON.stringify(drafts.map(analyseDraft));
    return { ...row, decisions, problem: (matters && problem) || null };
  });
}

function ignoreBusy(error: unknown): void {
  if (!errorCode(error).startsWith("SQLITE_BUSY")) throw error;
}
