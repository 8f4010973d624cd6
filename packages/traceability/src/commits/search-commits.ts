import { gitText, isMissingObject } from "@worklore/kernel";
import { anyOf } from "./commit-summaries.js";
import type { History } from "./history.js";
import { MAX_RETRIES, PLAIN_DIFF } from "./read-log.js";

export const MISSING_FILES =
  "This clone lacks files of some commits, so the history may have gaps. " +
  "Once git has them, run `worklore reindex --full`.";

/** Those of the commits that change how often a file holds the text. */
export async function commitsChangingText(history: History, ids: number[], text: string, flags: string[]) {
  const { store } = history;
  const commits = store.all(store.build.selectFrom("commits").select(["id", "sha"]).where("id", "in", anyOf(ids)));
  const shas = commits.map(({ sha }) => sha);
  const { log } = await searchCommits(history, shas, ["--format=%H", `-S${text}`, ...flags]);
  return commits.filter(({ sha }) => log.includes(sha)).map(({ id }) => id);
}

/** What `git log` prints of the commits, with flags that read their files. It skips those that the clone lacks. */
export async function searchCommits(
  { git, context }: History,
  shas: string[],
  flags: string[],
): Promise<{ log: string; hasGaps: boolean }> {
  const args = ["--literal-pathspecs", "log", "--no-walk", "--stdin", ...PLAIN_DIFF, ...flags];
  let retries = 0;
  let hasGaps = false;
  const search = async (some: string[]): Promise<string> => {
    if (some.length === 0) return "";
    try {
      return await gitText(args, { ...git, input: `${some.join("\n")}\n` });
    } catch (error) {
      if (!isMissingObject(error)) throw error;
      hasGaps = true;
      context.session.warn(MISSING_FILES);
      if (some.length === 1 || ++retries > MAX_RETRIES) return "";
      const half = some.length >> 1;
      return (await search(some.slice(0, half))) + (await search(some.slice(half)));
    }
  };
  const log = await search(shas);
  return { log, hasGaps };
}
