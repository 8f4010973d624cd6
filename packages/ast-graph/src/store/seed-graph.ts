import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { copyDatabase, type Project } from "@worklore/kernel";
import { GRAPH_FILE, graphFile } from "./files.js";

/** Starts a new worktree from the newest graph of another, so that only the files that differ are indexed. */
export async function seedGraph(project: Project): Promise<void> {
  const own = graphFile(project);
  if (!project.git || existsSync(own) || existsSync(`${own}-wal`)) return;
  const linked = join(project.git.commonDirectory, "worktrees");
  const folders = existsSync(linked) ? readdirSync(linked).map((name) => join(linked, name, "worklore")) : [];
  const [newest] = [project.sharedDataFolder, ...folders]
    .map((folder) => join(folder, GRAPH_FILE))
    .map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  if (!newest?.time) return;
  mkdirSync(project.localDataFolder, { recursive: true });
  // If the other is damaged or another process got here first, the graph is opened as if there were none to copy.
  await copyDatabase(newest.file, own).catch(() => {});
}
