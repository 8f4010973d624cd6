import { type Context, gitText } from "@worklore/kernel";
import { sql } from "kysely";
import { type Graph, liveGraphOf } from "../indexing/live-graph.js";
import { type FileVersion, readVersions } from "../indexing/read-versions.js";
import { roleByPath, type Scan } from "../indexing/scan-files.js";
import { mayBeScript } from "../languages/scripts.js";
import { changedFiles, type DiffChoice, endsInWorkingTree } from "./changed-files.js";

/** Files whose content differs from the working tree's; undefined for one that is not there. */
type Overlay = Map<string, FileVersion | undefined>;

/**
 * Reads the graph as it is on each side of a diff. `paths` is the same for both: the source files whose statements or
 * dependences can differ.
 */
export async function compareGraphs<Result>(
  choice: DiffChoice,
  context: Context,
  reader: (graph: Graph, paths: string[], side: "before" | "after") => Result,
): Promise<{ before: Result; after: Result }> {
  const changes = await changedFiles(choice, context);
  const newer = await newerSide(choice, context);
  const older: Overlay = new Map(changes.map(({ path, before }) => [path, before]));
  const { updateGraph } = await import("../indexing/update-graph.js");
  return (await liveGraphOf(context)).tryOut(context, async (graph, inputs, current) => {
    const scan = await overlaid(current, newer, context);
    if (newer.size > 0) await updateGraph(inputs, scan, false);
    graph.database.run(sql`SAVEPOINT newer`);
    const { paths } = await updateGraph(inputs, await overlaid(scan, older, context), false);
    const before = reader(graph, paths, "before");
    graph.database.run(sql`ROLLBACK TO newer`);
    return { before, after: reader(graph, paths, "after") };
  });
}

async function newerSide(choice: DiffChoice, context: Context): Promise<Overlay> {
  if (endsInWorkingTree(choice)) return new Map();
  const options = { cwd: context.project.root, signal: context.signal };
  const ends = choice.range && (await gitText(["rev-parse", "--revs-only", "--end-of-options", choice.range], options));
  const uncommitted = await changedFiles({ range: ends?.split("\n", 1)[0] }, context);
  const overlay: Overlay = new Map(uncommitted.map(({ path, before }) => [path, before]));
  for (const { path, after } of choice.staged ? await changedFiles(choice, context) : []) overlay.set(path, after);
  return overlay;
}

/** Files that are not parsed have no bearing on edges, and stay as they are. */
async function overlaid(scan: Scan, overlay: Overlay, context: Context): Promise<Scan> {
  const files = new Map(scan.files);
  const relevant = [...overlay].filter(([path]) => roleByPath(path) !== "text" || mayBeScript(path));
  for (const [path] of relevant) files.delete(path);
  for await (const { path, blob, bytes } of readVersions(
    relevant.flatMap(([, version]) => version ?? []),
    context,
  )) {
    if (bytes) files.set(path, { role: roleByPath(path), stamp: blob, size: bytes.length, bytes });
  }
  return { ...scan, files: new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1))) };
}
