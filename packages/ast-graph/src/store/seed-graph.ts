import { mkdirSync } from "node:fs";
import { copyDatabase, locateProject, type Project, worktreeRecords } from "@worklore/kernel";
import { graphFile, graphWrittenAt } from "./files.js";

/** Starts a new worktree from the newest graph of another, so that only the files that differ are indexed. */
export async function seedGraph(project: Project): Promise<void> {
  if (!project.git || graphWrittenAt(project)) return;
  // A worktree whose folder is gone cannot be located.
  const linked = worktreeRecords(project.git.commonDirectory).map(({ path }) => locateProject(path).catch(() => []));
  const checkouts = [{ localDataFolder: project.sharedDataFolder }, ...(await Promise.all(linked)).flat()];
  const [newest] = checkouts.sort((a, b) => (graphWrittenAt(b) ?? 0) - (graphWrittenAt(a) ?? 0));
  if (!newest || !graphWrittenAt(newest)) return;
  mkdirSync(project.localDataFolder, { recursive: true });
  // If the other is damaged or another process got here first, the graph is opened as if there were none to copy.
  await copyDatabase(graphFile(newest), graphFile(project)).catch(() => {});
}
