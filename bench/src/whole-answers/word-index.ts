import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { git } from "../workspace/checkout.js";

export interface TextFile {
  path: string;
  text: string;
}

export interface Hit {
  file: TextFile;
  line: number;
  offset: number;
}

/** The files that `git grep --recurse-submodules` takes for text. */
export async function textFiles(root: string): Promise<TextFile[]> {
  const paths = await git(root, "grep", "--recurse-submodules", "-I", "--files-with-matches", "-z", "-e", "");
  const files: TextFile[] = [];
  for (const path of paths.split("\0").filter(Boolean)) {
    files.push({ path, text: await readFile(join(root, path), "utf8") });
  }
  return files;
}

/** The word by which a name such as `#save` or `$t` is found. */
export function wordOf(name: string): string {
  return /\w+/.exec(name)?.[0] ?? name;
}

/** What `git grep -w` finds for each of the words, in one pass over the text. */
export function hitsOf(files: TextFile[], words: string[]): Map<string, Hit[]> {
  const hits = new Map(words.map((word): [string, Hit[]] => [word, []]));
  for (const file of files) {
    let line = 1;
    for (const { 0: token, index: offset } of file.text.matchAll(/\w+|\n/g)) {
      if (token === "\n") line++;
      else hits.get(token)?.push({ file, line, offset });
    }
  }
  return hits;
}

const EXCERPT_REACH = 70;

export function excerptOf({ file: { text }, offset }: Hit): string {
  const before = text.slice(Math.max(0, offset - EXCERPT_REACH), offset).split("\n");
  const after = text.slice(offset, offset + EXCERPT_REACH).split("\n");
  return `${before.at(-1)}${after[0]}`.trim();
}
