import type { Context } from "@worklore/kernel";

/**
 * What `read` gives, which is a map by path. A server keeps it for as long as a watch on the working tree proves that
 * no file has changed, since having git list the files is half the time of a search.
 */
export async function whileUnchanged<Value>(
  { project, session }: Context,
  key: string,
  read: () => Promise<Map<string, Value>>,
): Promise<Map<string, Value>> {
  if (!session.options.longLived) return read();
  const kept = await session.resource(`${key} ${project.root}`, async () => {
    const watcher = new (await import("@worklore/ast-graph/engine")).ChangeWatcher(project);
    const watched: Promise<Map<string, Value> | undefined> = Promise.resolve(undefined);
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
