import { resolveFile } from "../resolution/resolve-file.js";
import type { Unit } from "../resolution/unit.js";
import { World } from "../resolution/world.js";
import { createIndexes } from "../store/graph-schema.js";
import { GraphWriter } from "../store/graph-writer.js";
import { affectedFiles } from "./affected-files.js";
import { languagesOf, loadModuleRules } from "./layout.js";
import { linkRoutes } from "./link-routes.js";
import { createPacer } from "./pacer.js";
import type { Scan } from "./scan-files.js";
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

const MANY_FILES = 100;

/** Applies a scan to the graph. The caller holds the write lock, and commits all of it or none. */
export async function updateGraph(inputs: UpdateInputs, scan: Scan, settingsChanged: boolean): Promise<UpdateReport> {
  const started = performance.now();
  const { context, database } = inputs;
  const update: Update = {
    ...inputs,
    rulesOf: await loadModuleRules(context.project, new Set(scan.files.keys())),
    writer: new GraphWriter(database),
    files: new Map(database.all(database.build.selectFrom("files").selectAll()).map((file) => [file.path, file])),
  };
  const isFirstBuild = update.files.size === 0;
  const stored = await storeFiles(update, scan, settingsChanged);
  const extracted = performance.now();

  const affected = affectedFiles(update, stored).sort((a, b) => a.id - b.id);
  update.facts.widenJob(affected.reduce((bytes, { path }) => bytes + (scan.files.get(path)?.size ?? 0), 0));
  const sources = new StoredSources(update);
  await sources.loadPreludes(languagesOf(affected.map(({ path }) => path)));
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
  if (stored.parsedCount > 0)
    await update.facts.cache.prune(() => [...update.files.values()].flatMap(({ facts }) => facts ?? []));
  return {
    changed_files: stored.changes.length,
    parsed_files: stored.parsedCount,
    resolved_files: affected.length,
    extract_ms: Math.round(extracted - started),
    resolve_ms: Math.round(performance.now() - extracted),
  };
}
