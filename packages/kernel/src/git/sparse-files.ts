import { statPath } from "../project/real-paths.js";
import { readBlobs } from "./blobs.js";
import { type FileListing, listIndexEntries } from "./files.js";
import { type GitOptions, gitText } from "./run-git.js";

type Checkout = Pick<GitOptions, "cwd" | "signal">;

const PROMISORS = ["config", "--get-regexp", String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`];

/** Whether git downloads objects when they are first read. */
export async function isPartialClone(options: Checkout): Promise<boolean> {
  return (await gitText(PROMISORS, { ...options, allowedExitCodes: [1] })) !== "";
}

/** The files that a sparse checkout leaves out, each with the id of its blob. */
export async function listSparseFiles(
  listing: Checkout & Pick<FileListing, "pathspecs">,
): Promise<Map<string, string>> {
  const unwatched = (await listIndexEntries(listing)).filter((each) => each.isUnwatched && !each.isSubmodule);
  const absent = unwatched.filter(({ path }) => !statPath(listing.cwd, path));
  return new Map(absent.map(({ path, object }) => [path, object]));
}

/** The contents of such files, in the order asked. A partial clone gives none, since it would download each. */
export async function* readSparseBlobs(ids: readonly string[], options: Checkout): AsyncGenerator<Buffer | undefined> {
  if (ids.length === 0) return;
  if (await isPartialClone(options)) yield* ids.map(() => undefined);
  else for await (const { content } of readBlobs(ids, options)) yield content;
}
