import { createIndexes } from "../store/graph-schema.js";
import { GraphWriter } from "../store/graph-writer.js";
import { syntaxOf } from "./facts-source.js";
import { loadModuleRules } from "./layout.js";
import { linkRoutes } from "./link-routes.js";
import { resolveAffected } from "./resolve-affected.js";
import { ResolverThread } from "./resolver-thread.js";
import { layoutPaths, type Scan } from "./scan-files.js";
import { sourceKinds } from "./source-kinds.js";
import { storeFiles } from "./store-files.js";
import type { Update, UpdateInputs } from "./update.js";

/** The work that bringing the graph up to date took. */
export interface UpdateReport {
  changed_files: number;
  parsed_files: number;
  resolved_files: number;
  extract_ms: number;
  resolve_ms: number;
}

export interface Updated {
  report: UpdateReport;
  /** The source files that were added, removed or resolved again. */
  paths: string[];
}

const MANY_FILES = 100;
/** Below this, starting a thread takes longer than it saves. */
const THREAD_BYTES = 384 * 1024;

/** Applies a scan to the graph. The caller holds the write lock, and commits all of it or none. */
export async function updateGraph(inputs: UpdateInputs, scan: Scan, settingsChanged: boolean): Promise<Updated> {
  const started = performance.now();
  const { context, database } = inputs;
  const files = new Map(database.all(database.build.selectFrom("files").selectAll()).map((file) => [file.path, file]));
  const kinds = sourceKinds(inputs, scan, files);
  const languages = new Set([...kinds.values()].map(({ language }) => language));
  // Files are sorted by path, so the one in the middle is likely to be in the main language.
  const [middlePath, middleKind] = [...kinds][kinds.size >>> 1] ?? [];
  if (middlePath && middleKind) inputs.facts.prepare(syntaxOf(middleKind, middlePath, inputs.settings));
  const paths = layoutPaths(scan);
  const rulesOf = await loadModuleRules(context.project, paths, languages, (path) => scan.files.get(path)?.bytes);
  const update: Update = { ...inputs, rulesOf, writer: new GraphWriter(database), files };
  const isFirstBuild = files.size === 0;
  const sourceBytes = [...kinds.keys()].reduce((bytes, path) => bytes + (scan.files.get(path)?.size ?? 0), 0);
  // The thread reads manifests from the disk.
  const isOnDisk = [...paths].every((path) => !scan.files.get(path)?.bytes);
  const usesThread = isFirstBuild && isOnDisk && sourceBytes > THREAD_BYTES;
  const thread = usesThread ? new ResolverThread(update, paths, languages, sourceBytes) : undefined;
  try {
    const stored = await storeFiles(update, scan, kinds, settingsChanged, thread?.add.bind(thread));
    const extracted = performance.now();
    await thread?.start();
    if (stored.parsedCount > MANY_FILES && thread) void update.facts.releaseWorkers();
    await stored.storeContents();
    const resolved = await (thread ? thread.finish() : resolveAffected(update, scan, stored));
    void thread?.close();
    if (stored.parsedCount > MANY_FILES) void update.facts.releaseWorkers();
    update.writer.flush();
    if (isFirstBuild) createIndexes(database);
    if (update.writer.hasChangedRouting) linkRoutes(update);
    if (stored.parsedCount > 0) {
      await update.facts.cache.prune(sourceBytes, () => [...files.values()].flatMap(({ facts }) => facts ?? []));
    }
    const report = {
      changed_files: stored.changes.length,
      parsed_files: stored.parsedCount,
      resolved_files: resolved.length,
      extract_ms: Math.round(extracted - started),
      resolve_ms: Math.round(performance.now() - extracted),
    };
    const changed = stored.changes.flatMap(({ before, after }) => (after ?? before)?.path ?? []);
    return { report, paths: [...new Set([...changed, ...resolved])] };
  } finally {
    void thread?.close();
  }
}
