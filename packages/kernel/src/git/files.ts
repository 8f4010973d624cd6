import { type GitOptions, gitFields } from "./run-git.js";

/** Which files of a working tree to list. */
export interface FileListing extends Pick<GitOptions, "cwd" | "signal" | "env"> {
  /** Default: both kinds. An untracked file that git ignores is never listed. */
  only?: "tracked" | "untracked";
  /** In git's syntax; `literalPath` makes one of a path. None means all files. */
  pathspecs?: readonly string[];
  /** More patterns in the syntax of `.gitignore`. Unlike a pathspec, they keep git from walking through a folder. */
  ignore?: readonly string[];
  /** Options of git itself, such as `--git-dir` for a folder that is in no repository. */
  gitArguments?: readonly string[];
}

/** A file as it is staged. One that has a merge conflict has an entry for each side. */
export interface IndexEntry {
  path: string;
  /** The id of its blob, or of a submodule's commit. */
  object: string;
  isSubmodule: boolean;
  isUnmerged: boolean;
  /** Marked `assume-unchanged` or `skip-worktree`, so `git status` does not see its changes. */
  isUnwatched: boolean;
}

const SUBMODULE_MODE = "160000";

/** The pathspec that matches this path and what is below it, whatever characters it has. */
export function literalPath(path: string): string {
  return `:(literal)${path}`;
}

/**
 * The paths of a working tree's files, from `cwd`, each once. A tracked file may be gone from the disk.
 * An untracked repository inside it is one path that ends in a slash.
 */
export async function listFiles(listing: FileListing): Promise<string[]> {
  const tracked = listing.only === "untracked" ? [] : ["--cached"];
  const ignored = (listing.ignore ?? []).map((pattern) => `--exclude=${pattern}`);
  const untracked = listing.only === "tracked" ? [] : ["--others", "--exclude-standard", ...ignored];
  return lsFiles(["--deduplicate", ...tracked, ...untracked], listing);
}

/** The entries of git's index. */
export async function listIndexEntries(listing: Omit<FileListing, "only" | "ignore">): Promise<IndexEntry[]> {
  return (await lsFiles(["-v", "--stage"], listing)).map((line) => {
    const tab = line.indexOf("\t");
    const [tag = "", mode, object = "", stage] = line.slice(0, tab).split(" ");
    return {
      path: line.slice(tab + 1),
      object,
      isSubmodule: mode === SUBMODULE_MODE,
      isUnmerged: stage !== "0",
      isUnwatched: /[a-zS]/.test(tag),
    };
  });
}

function lsFiles(flags: string[], { gitArguments = [], pathspecs = [], ...options }: FileListing): Promise<string[]> {
  return gitFields([...gitArguments, "ls-files", "-z", ...flags, "--", ...pathspecs], options);
}
