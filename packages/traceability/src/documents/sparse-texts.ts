import { type Context, readSparseBlobs } from "@worklore/kernel";
import { decodeFile, type FileText } from "./working-files.js";

/** Reads from git those of the paths that are among the `sparse` files. One that the clone lacks is undefined. */
export async function readSparseTexts(
  { project, signal }: Context,
  sparse: ReadonlyMap<string, string>,
  paths: readonly string[],
): Promise<Map<string, FileText | undefined>> {
  const wanted = paths.filter((path) => sparse.has(path));
  const ids = wanted.map((path) => sparse.get(path) as string);
  const texts = new Map<string, FileText | undefined>();
  for await (const bytes of readSparseBlobs(ids, { cwd: project.root, signal })) {
    const path = wanted[texts.size] as string;
    texts.set(path, bytes && decodeFile(path, bytes));
  }
  return texts;
}
