import type { Context } from "@worklore/kernel";
import { openCodebase } from "../porting/codebase/open-codebase.js";
import { readMapping, type Tiers } from "../porting/mapping.js";
import { type ConnectionInput, withNeo4j } from "./connection.js";
import type { Drawing } from "./draw-module.js";
import { restoreMappings } from "./maps-to.js";
import { ModuleWriter } from "./module-writer.js";
import { planSync, type Stamped, type SyncPlan } from "./plan-sync.js";
import { readModules, readPaths, readProjects, updateProject, whileLocked, writePackages } from "./project-node.js";
import { ensureSchema } from "./schema.js";

export interface SourceInput extends ConnectionInput {
  project?: string;
  ast?: string;
}

export interface SyncInput extends SourceInput {
  packages_from?: string;
  modules?: string[];
  skip_unchanged?: boolean;
}

export interface SyncResult {
  project: string;
  modules_written: number;
  modules_relinked: number;
  modules_removed: number;
  modules_untouched: number;
  /** Written by this sync, from Module down. */
  nodes: number;
  edges: number;
  /** Whether it finished a sync that was interrupted. */
  resumed: boolean;
  milliseconds: number;
}

/** Bounds a transaction, and so the heap that the server needs. */
const BATCH_SIZE = 5_000;
const WRITERS = 3;

export const syncAll = (input: SyncInput, context: Context): Promise<SyncResult> => sync(input, context, true);
export const syncChanges = (input: SyncInput, context: Context): Promise<SyncResult> => sync(input, context, false);

async function sync(input: SyncInput, context: Context, full: boolean): Promise<SyncResult> {
  const started = performance.now();
  const mapping = input.packages_from === undefined ? undefined : await readMapping(context, input.packages_from);
  const codebase = await openCodebase(context, input.ast);
  const project = input.project ?? codebase.name;
  return withNeo4j(input, async (connection) => {
    await ensureSchema(connection);
    return whileLocked(connection, project, async () => {
      const [projects, stored] = await Promise.all([readProjects(connection), readModules(connection, project)]);
      const before = projects.find(({ name }) => name === project);
      const resume = before?.status === "incomplete";
      const plan = await codebase.read((snapshot) => planSync(project, snapshot, stored, { ...input, full, resume }));
      const present = new Set(full ? await readPaths(connection, project) : stored.map(({ path }) => path));
      const rewritten = new Set(plan.rewrite.map(({ path }) => path));
      if (full) plan.remove = [...present].filter((path) => !rewritten.has(path));
      else for (const path of rewritten) present.add(path);

      const tiers: Tiers = mapping?.tier_assignments ?? JSON.parse(before?.tier_assignments ?? "{}");
      const writer = new ModuleWriter(connection, project);
      await updateProject(connection, project, { status: "incomplete", tier_assignments: JSON.stringify(tiers) });
      const removed = new Set(plan.remove);
      const others = stored.filter(({ path }) => !rewritten.has(path) && !removed.has(path));
      await applyPlan(plan, present, writer, context, () =>
        writePackages(connection, { project, tiers, time: writer.time }, [...others, ...plan.rewrite], plan.rewrite),
      );
      await restoreMappings(connection, project);
      await updateProject(connection, project, { status: "complete", synced_at: writer.time });
      return { project, ...countsOf(plan), resumed: resume, milliseconds: Math.round(performance.now() - started) };
    });
  });
}

async function applyPlan(
  { rewrite, relink, restamp, remove }: SyncPlan,
  present: Set<string>,
  writer: ModuleWriter,
  context: Context,
  hangFromPackages: () => Promise<void>,
): Promise<void> {
  const stale = [...rewrite.filter(({ path }) => present.has(path)), ...remove.map((path) => ({ path, nodes: [] }))];
  // The size of a module that is gone is not known, so it counts as a large one.
  const sizeOf = ({ nodes }: { nodes: unknown[] }): number => nodes.length || BATCH_SIZE / 5;
  await inBatches("Clearing modules", stale, sizeOf, 1, context, (batch) => writer.clearTrees(batch));
  await inBatches("Clearing links", relink, sizeOf, 1, context, (batch) =>
    writer.clearLinks(batch.map(({ path }) => path)),
  );
  // Trees share no node, so only they can be written side by side without deadlocks.
  await inBatches("Writing nodes", rewrite, sizeOf, WRITERS, context, (batch) => writer.writeTrees(batch));
  await hangFromPackages();
  const linked = new Set<Drawing>(restamp);
  const linksOf = ({ links }: { links: unknown[] }): number => (links.length + 1) / 2;
  await inBatches("Writing links", [...rewrite, ...relink], linksOf, 1, context, async (batch) => {
    for (const drawing of await writer.writeLinks(batch)) linked.add(drawing);
  });
  const stamped = (each: Stamped): Stamped => (linked.has(each) ? each : { ...each, link_hash: "", stamp: "" });
  await writer.markWhole([...rewrite, ...relink, ...restamp].map(stamped));
}

function countsOf({ rewrite, relink, remove, total }: SyncPlan) {
  const sum = (amounts: number[]): number => amounts.reduce((a, b) => a + b, 0);
  return {
    modules_written: rewrite.length,
    modules_relinked: relink.length,
    modules_removed: remove.length,
    modules_untouched: total - rewrite.length - relink.length,
    nodes: sum(rewrite.map(({ nodes }) => nodes.length)),
    edges: sum(rewrite.map(({ tree }) => tree.length)) + sum([...rewrite, ...relink].map(({ links }) => links.length)),
  };
}

async function inBatches<Item>(
  message: string,
  items: Item[],
  sizeOf: (item: Item) => number,
  workers: number,
  { signal, progress }: Context,
  work: (batch: Item[]) => Promise<void>,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    try {
      while (next < items.length) {
        progress({ message, done: next, total: items.length });
        signal.throwIfAborted();
        const start = next;
        for (let size = 0; next < items.length && size < BATCH_SIZE; next++) size += sizeOf(items[next] as Item);
        await work(items.slice(start, next));
      }
    } finally {
      next = items.length;
    }
  };
  // The project's lock must outlast every transaction, so a failure waits for the other workers.
  const outcomes = await Promise.allSettled(Array.from({ length: workers }, worker));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
