import { type Context, listFiles } from "@worklore/kernel";

/**
 * What `read` gives. A server keeps it under `key` for as long as a watch on the working tree proves that no file has
 * changed, so do not alter it.
 */
export async function whileUnchanged<Result>(
  { project, session }: Context,
  key: string,
  read: () => Promise<Result>,
): Promise<Result> {
  if (!session.options.longLived) return read();
  const kept = await session.resource(`working tree ${project.root}`, async () => {
    const watcher = new (await import("@worklore/ast-graph/engine")).ChangeWatcher(project);
    return { watcher, results: new Map<string, unknown>(), isSettingUp: false, close: () => watcher.close() };
  });
  const { watcher } = kept;
  const isQuiet = await watcher.isQuiet();
  if (isQuiet && !kept.isSettingUp && kept.results.has(key)) return kept.results.get(key) as Result;
  if (!isQuiet && !kept.isSettingUp) {
    watcher.scanStarts();
    kept.results = new Map();
    kept.isSettingUp = true;
    // The caller does not wait for new folders to be watched. Until they are, every call reads for itself.
    void watcher
      .cover(() => listFiles({ cwd: project.root }))
      .then(() => {
        kept.isSettingUp = false;
      });
  }
  const { results } = kept;
  const result = await read();
  results.set(key, result);
  return result;
}

/** The tracked and the untracked files. Ignored files are left out. */
export function workingFiles(context: Context): Promise<readonly string[]> {
  return whileUnchanged(context, "files", () => listFiles({ cwd: context.project.root, signal: context.signal }));
}
