import { resolveFile } from "../resolution/resolve-file.js";
import type { Unit } from "../resolution/unit.js";
import { World } from "../resolution/world.js";
import { createIndexes } from "../store/graph-schema.js";
import { GraphWriter } from "../store/graph-writer.js";
import { affectedFiles } from "./affected-files.js";
import { loadModuleRules } from "./layout.js";
import { linkRoutes } from "./link-routes.js";
import { createPacer } from "./pacer.js";
import { layoutPaths, type Scan } from "./scan-files.js";
import { sourceKinds } from "./source-kinds.js";
import { storeFiles } from "./store-files.js";
import { StoredSources } from "./stored-sources.js";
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

/** Applies a scan to the graph. The caller holds the write lock, and commits all of it or none. */
export async function updateGraph(inputs: UpdateInputs, scan: Scan, settingsChanged: boolean): Promise<Updated> {
  const started = performance.now();
  const { context, database } = inputs;
  const files = new Map(database.all(database.build.selectFrom("files").selectAll()).map((file) => [file.path, file]));
  const kinds = sourceKinds(inputs, scan, files);
  const languages = new Set([...kinds.values()].map(({ language }) => language));
  const rulesOf = await loadModuleRules(
    context.project,
    layoutPaths(scan),
    languages,
    (path) => scan.files.get(path)?.bytes,
  );
  const update: Update = { ...inputs, rulesOf, writer: new GraphWriter(database), files };
  const isFirstBuild = files.size === 0;
  const stored = await storeFiles(update, scan, kinds, settingsChanged);
  const extracted = performance.now();

  const affected = affectedFiles(update, stored).sort((a, b) => a.id - b.id);
  update.facts.widenJob(affected.reduce((bytes, { path }) => bytes + (scan.files.get(path)?.size ?? 0), 0));
  const sources = new StoredSources(update);
  await sources.loadPreludes(new Set(affected.flatMap(({ path }) => kinds.get(path)?.language ?? [])));
  if (stored.parsedCount > MANY_FILES) void update.facts.releaseWorkers();
  const world = new World(sources);
  const step = createPacer(context, "Resolving names", affected.length);
  for (const file of affected) {
    if (!isFirstBuild) update.writer.removeResolution(file.id);
    update.writer.putResolution(file.id, resolveFile(world.unit(file.path) as Unit));
    await step();
  }
  update.writer.flush();
  if (isFirstBuild) createIndexes(database);
  if (update.writer.hasChangedRouting) linkRoutes(update);
  if (stored.parsedCount > 0) {
    const sourceBytes = [...kinds.keys()].reduce((bytes, path) => bytes + (scan.files.get(path)?.size ?? 0), 0);
    await update.facts.cache.prune(sourceBytes, () => [...update.files.values()].flatMap(({ facts }) => facts ?? []));
  }
  const report = {
    changed_files: stored.changes.length,
    parsed_files: stored.parsedCount,
    resolved_files: affected.length,
    extract_ms: Math.round(extracted - started),
    resolve_ms: Math.round(performance.now() - extracted),
  };
  const changed = stored.changes.flatMap(({ before, after }) => (after ?? before)?.path ?? []);
  return { report, paths: [...new Set([...changed, ...affected.map(({ path }) => path)])] };
}
