import { type GitOptions, gitExit, gitText, isMissingObject, isPartialClone, spawnGit } from "@worklore/kernel";

interface LoggedChange {
  path: string;
  blob: string | null;
  /** The file in each parent, in order; null where the parent lacks it. */
  before: ({ path: string; blob: string } | null)[];
}

export interface LoggedCommit {
  sha: string;
  parents: string[];
  time: number;
  author: string;
  subject: string;
  body: string;
  changes: LoggedChange[];
}

const HEADER_FIELDS = 6;

/** Flags that keep the user's git config from changing a diff. */
export const PLAIN_DIFF = ["--no-ext-diff", "--no-textconv", "--no-color", "--no-notes", "-O/dev/null", "--root"];

const FILES = ["--raw", "--no-abbrev", "-c", "--combined-all-paths", "--ignore-submodules=none", "-l2000"];
/** What git is asked for, from the most to the least: edited moves need blobs, files need trees, messages neither. */
const DETAILS = [[...FILES, "-M"], [...FILES, "-M100%"], ["--no-patch"]];
const COMMITS_PER_PROCESS = 5_000;
/** Each commit that lacks an object costs two processes. Past this many, the rest is read in less detail. */
export const MAX_RETRIES = 100;

/** The commits that `head` reaches and none of `known` does, parents first, with all that the clone can tell of each. */
export async function* readLog(head: string, known: string[], git: GitOptions): AsyncGenerator<LoggedCommit> {
  const options = { ...git, env: { GIT_NO_REPLACE_OBJECTS: "1", GIT_FLUSH: "0" } };
  const input = `${[head, ...known.map((sha) => `^${sha}`)].join("\n")}\n`;
  const [listed, isPartial] = await Promise.all([
    gitText(["rev-list", "--ignore-missing", "--stdin", "--topo-order", "--reverse"], { ...options, input }),
    isPartialClone(git),
  ]);
  // Comparing contents in a partial clone would download them, one commit at a time.
  yield* readListed(listed.split("\n").slice(0, -1), isPartial ? DETAILS.slice(1) : DETAILS, options);
}

async function* readListed(shas: string[], details: string[][], git: GitOptions): AsyncGenerator<LoggedCommit> {
  const [detail = [], ...lesser] = details;
  for (let done = 0, retries = 0; done < shas.length; ) {
    try {
      for await (const commit of streamLog(shas.slice(done, done + COMMITS_PER_PROCESS), detail, git)) {
        done++;
        yield commit;
      }
    } catch (error) {
      if (!isMissingObject(error) || lesser.length === 0) throw error;
      const lacking = shas.slice(done, ++retries > MAX_RETRIES ? undefined : done + 1);
      yield* readListed(lacking, lesser, git);
      done += lacking.length;
    }
  }
}

async function* streamLog(shas: string[], detail: string[], git: GitOptions): AsyncGenerator<LoggedCommit> {
  const args = ["log", "--stdin", "--no-walk=unsorted", "--encoding=UTF-8", "--no-mailmap", "-z", ...PLAIN_DIFF];
  const child = spawnGit([...args, ...detail, "--format=%H%x00%P%x00%at%x00%an%x00%s%x00%b"], git);
  const exited = gitExit(child);
  exited.catch(() => {});
  child.stdin.end(`${shas.join("\n")}\n`);

  let commit: LoggedCommit | undefined;
  let record: string[] = [];
  let partial = "";
  try {
    for await (const chunk of child.stdout.setEncoding("utf8") as AsyncIterable<string>) {
      const fields = chunk.split("\0");
      fields[0] = partial + fields[0];
      partial = fields.pop() as string;
      for (const field of fields) {
        const text = record.length === 0 ? field.trimStart() : field;
        if (record.length > 0 || text !== "") record.push(text);
        if (record.length === 0 || record.length < recordLength(record[0] as string)) continue;
        if (record[0]?.startsWith(":")) commit?.changes.push(toChange(record));
        else {
          if (commit) yield commit;
          commit = toCommit(record);
        }
        record = [];
      }
    }
    await exited;
    if (commit) yield commit;
  } catch (error) {
    // git works out all files of a commit before it prints one, so the failure was in the next commit.
    if (isMissingObject(error) && commit?.changes.length) yield commit;
    throw error;
  } finally {
    child.kill();
  }
}

function recordLength(first: string): number {
  if (!first.startsWith(":")) return HEADER_FIELDS;
  const parents = first.lastIndexOf(":") + 1;
  if (parents > 1) return parents + 2;
  return /R\d+$/.test(first) ? 3 : 2;
}

function toCommit([sha = "", parents = "", time, author = "", subject = "", body = ""]: string[]): LoggedCommit {
  const parentList = parents === "" ? [] : parents.split(" ");
  return { sha, parents: parentList, time: Number(time), author, subject, body: body.trim(), changes: [] };
}

function toChange([status = "", ...paths]: string[]): LoggedChange {
  const parents = status.lastIndexOf(":") + 1;
  const ids = status.split(" ").slice(parents + 1, 2 * parents + 2);
  const blobs = ids.map((id) => (/^0+$/.test(id) ? null : id));
  return {
    path: paths.at(-1) as string,
    blob: blobs.pop() ?? null,
    before: blobs.map((blob, parent) => (blob === null ? null : { path: paths[parent] as string, blob })),
  };
}
