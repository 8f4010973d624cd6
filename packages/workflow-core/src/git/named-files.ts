import {
  type FileStatus,
  gitFields,
  gitText,
  listIndexEntries,
  literalPath,
  readStatus,
  statPath,
  WorkloreError,
} from "@worklore/kernel";
import type { Checkout } from "./checkout.js";

/** What a commit is to do with the named files. One that has not changed is in neither list. */
export interface Changes {
  /** To be committed as they are on disk. */
  updated: string[];
  /** To be taken out of git, though they may stay on disk. */
  removed: string[];
}

const CONFLICT_MARKER = "^(<{7}|>{7})( |\r?$)";

/** The changed files at or below the paths. */
export function statusOf(checkout: Checkout, paths: string[]): Promise<FileStatus[]> {
  return readStatus(checkout.options, "--ignore-submodules=dirty", "--", ...paths.map(literalPath));
}

/** Refuses a name whose meaning is in doubt. `lastCommit` is the claim's, whose files are named again to repeat a push. */
export async function findChanges(checkout: Checkout, files: string[], lastCommit: string | null): Promise<Changes> {
  const [status, index] = await Promise.all([
    statusOf(checkout, files),
    listIndexEntries({ ...checkout.options, pathspecs: files.map(literalPath) }),
  ]);
  const known = [...index, ...status].map(({ path }) => path);
  const changes: Changes = { updated: [], removed: [] };
  for (const file of files) {
    const states = status.filter(({ path }) => path === file).map(({ state }) => state);
    const entry = index.find(({ path }) => path === file);
    if (entry?.isUnmerged) {
      throw refusal("unresolved_conflict", `${file} has a merge conflict.`, "Resolve it, and `git add` the file.");
    }
    if (entry?.isUnwatched) {
      const cause = `${file} is marked assume-unchanged or skip-worktree, which keeps its changes out of commits.`;
      throw refusal("file_not_found", cause, "Leave it out, or clear the mark with `git update-index`.");
    }
    if (states.includes("D ") && states.includes("??")) {
      const cause = `The removal of ${file} is staged, but the file is still there.`;
      throw refusal("ambiguous_file", cause, "Add it to .gitignore to commit the removal, or `git add` it to keep it.");
    }
    if (states.some((state) => state.includes("D"))) changes.removed.push(file);
    else if (states.length > 0) changes.updated.push(file);
    else if (!entry) await refuseUnlessRemovedEarlier(checkout, file, known, lastCommit);
  }
  return changes;
}

async function refuseUnlessRemovedEarlier(
  checkout: Checkout,
  file: string,
  known: string[],
  lastCommit: string | null,
): Promise<void> {
  const stats = statPath(checkout.root, file);
  if (stats?.isDirectory() || known.some((path) => path.startsWith(`${file}/`))) {
    const cause = `${file || "."} is a folder, which may hold another agent's changes.`;
    throw refusal("not_a_file", cause, "Name each file.");
  }
  const removedBy = await checkout.ask("rev-list", "-1", "--all", "--", literalPath(file));
  if (removedBy && (!stats || removedBy === lastCommit)) return;
  const cause = `${file} does not exist in ${checkout.root}, or git ignores it.`;
  throw refusal("file_not_found", cause, "Correct the list.");
}

/** Refuses a file that has more conflict markers than at HEAD, where they may be an example or a test's input. */
export async function refuseConflictMarkers(checkout: Checkout, files: string[]): Promise<void> {
  const countMarkers = async (file: string, ...revision: string[]): Promise<number> => {
    const args = ["grep", "-hcaE", CONFLICT_MARKER, ...revision, "--", literalPath(file)];
    // 128 is for a HEAD that has no commit yet.
    return Number(await gitText(args, { ...checkout.options, allowedExitCodes: [1, 128] }));
  };
  if (files.length === 0) return;
  const args = ["grep", "-zlaE", "--no-recurse-submodules", CONFLICT_MARKER, "--", ...files.map(literalPath)];
  for (const file of await gitFields(args, { ...checkout.options, allowedExitCodes: [1] })) {
    if ((await countMarkers(file)) <= (await countMarkers(file, "HEAD"))) continue;
    const nextStep = "Resolve the conflict. If the markers are meant, commit the file with git itself.";
    throw refusal("unresolved_conflict", `${file} holds conflict markers.`, nextStep);
  }
}

function refusal(code: string, cause: string, nextStep: string): WorkloreError {
  return new WorkloreError(code, cause, `${nextStep} Nothing was committed.`);
}
