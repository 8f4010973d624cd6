import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Text to put at a byte offset of a file. */
export interface Insertion {
  at: number;
  text: string;
}

export interface SourceFunction {
  file: string;
  line: number;
  name: string;
  /** What gives the body a new first statement, for which `%s` stands. */
  slots: Insertion[];
}

export interface TracedCopy {
  root: string;
  /** Gets a line `TEST_FILE<tab>ID` for each function that a test file runs, and one with no id for each test file. */
  log: string;
  productFiles: string[];
  testFiles: string[];
}

export interface Tracer {
  files: RegExp;
  /** A statement that changes nothing, and is no comment. */
  harmlessStatement: string;
  /** Makes the copy's tests write the log, when they are run with `env`. */
  prepare(copy: TracedCopy): Promise<{ functions: SourceFunction[]; env?: Record<string, string> }>;
}

export function idOf({ file, line, name }: SourceFunction): string {
  return `${file}:${line}:${name}`;
}

export function firstStatement({ slots }: SourceFunction, statement: string): Insertion[] {
  return slots.map(({ at, text }) => ({ at, text: text.replace("%s", () => statement) }));
}

/** Insertions at one offset keep their order. Returns what the file held before. */
export async function insertInto(root: string, file: string, insertions: Insertion[]): Promise<Buffer> {
  const source = await readFile(join(root, file));
  const parts: Buffer[] = [];
  let copied = 0;
  for (const { at, text } of insertions.toSorted((a, b) => a.at - b.at)) {
    parts.push(source.subarray(copied, at), Buffer.from(text));
    copied = at;
  }
  await writeFile(join(root, file), Buffer.concat([...parts, source.subarray(copied)]));
  return source;
}
