import type { Context } from "@worklore/kernel";

type ByPath = Map<string, string>;

/**
 * What `read` gives. A server keeps it for as long as a watch on the working tree proves that no file has changed,
 * since having git list the files is half the time of a search.
 */
export async function whileUnchanged({ project, session }: Context, read: () => Promise<ByPath>): Promise<ByPath> {
  if (!session.options.longLived) return read();
  const kept = await session.resource(`documents ${project.root}`, async () => {
    const watcher = new (await import("@worklore/ast-graph/engine")).ChangeWatcher(project);
    const watched: Promise<ByPath | undefined> = Promise.resolve(undefined);
    return { watcher, watched, isSettingUp: false, close: () => watcher.close() };
  });
  const { watcher } = kept;
  const isQuiet = (await watcher.isQuiet()) && !kept.isSettingUp;
  const last = isQuiet ? await kept.watched : undefined;
  if (last) return last;
  if (kept.isSettingUp) return read();
  watcher.scanStarts();
  const reading = read();
  kept.isSettingUp = true;
  // The caller does not wait for new folders to be watched. Until they are, every call reads for itself.
  kept.watched = reading
    .then(async (files) => {
      await watcher.cover([...files.keys()]);
      return files;
    })
    .catch(() => undefined)
    .finally(() => {
      kept.isSettingUp = false;
    });
  return reading;
}
