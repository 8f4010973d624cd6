import { type GitOptions, gitExit, gitText, spawnGit } from "@worklore/kernel";

export interface LoggedChange {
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

/** The commits that `head` reaches and none of `known` does, parents first, from one git process. */
export async function* readLog(head: string, known: string[], options: GitOptions): AsyncGenerator<LoggedCommit> {
  // Comparing contents in a partial clone would download them, one commit at a time.
  const promisors = ["config", "--get-regexp", String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`];
  const isPartial = (await gitText(promisors, { ...options, allowedExitCodes: [1] })) !== "";
  const args = [
    ...["log", "--ignore-missing", "--stdin", "--topo-order", "--reverse", "--encoding=UTF-8", "--no-mailmap", "-z"],
    ...[...PLAIN_DIFF, "--raw", "--no-abbrev", "-c", "--combined-all-paths", "--ignore-submodules=none"],
    ...[isPartial ? "-M100%" : "-M", "-l2000", "--format=%H%x00%P%x00%at%x00%an%x00%s%x00%b"],
  ];
  const child = spawnGit(args, { ...options, env: { GIT_NO_REPLACE_OBJECTS: "1", GIT_FLUSH: "0" } });
  const exited = gitExit(child);
  exited.catch(() => {});
  child.stdin.end(`${[head, ...known.map((sha) => `^${sha}`)].join("\n")}\n`);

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
