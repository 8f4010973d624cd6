import { getOrInsert } from "@worklore/kernel";

/** Worklore's heading of a file, or codegraph's. */
const FILE_HEADING = /^# (\S+)$|^\*\*`([^`]+)`\*\*/;

/** The lines of each file that a reply shows, read from its text. Blank lines do not count. */
export function shownSource(reply: string): Map<string, Set<number>> {
  const shown = new Map<string, Set<number>>();
  let file: string | undefined;
  for (const text of reply.split("\n")) {
    const [, ours, theirs] = FILE_HEADING.exec(text) ?? [];
    file = ours ?? theirs ?? file;
    const line = /^(\d+)\t.*\S/.exec(text)?.[1];
    if (file && line) getOrInsert(shown, file, () => new Set()).add(Number(line));
  }
  return shown;
}
