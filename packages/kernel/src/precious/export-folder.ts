import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { WorkloreError } from "../errors.js";
import { batches } from "./batches.js";
import type { Row } from "./section.js";
import type { Snapshot } from "./snapshot.js";

const EXPORT_MANIFEST = "worklore-export.json";

const manifestSchema = z.object({
  versions: z.record(z.string(), z.int().min(1)),
  tables: z.array(z.string().regex(/^\w+$/)),
});
const rowSchema = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

/** One file a table and one line a row, so that a change shows as a small diff. */
export async function writeExportFolder(folder: string, { versions, tables }: Snapshot): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) throw notOurs(folder);
  const earlier = existsSync(join(folder, EXPORT_MANIFEST)) ? readManifest(folder).tables : [];
  const foreign = [...tables.keys()].find((name) => !earlier.includes(name) && existsSync(tableFile(folder, name)));
  if (foreign) throw notOurs(tableFile(folder, foreign));

  mkdirSync(folder, { recursive: true });
  const manifest = JSON.stringify({ versions, tables: [...tables.keys()] }, null, 2);
  const contents = new Map<string, Iterable<string>>([[join(folder, EXPORT_MANIFEST), [`${manifest}\n`]]]);
  for (const [name, rows] of tables) contents.set(tableFile(folder, name), jsonLines(rows));
  const partial = (file: string): string => `${file}.${process.pid}.partial`;
  try {
    // Nothing of an earlier export is replaced until all of this one is on disk.
    for (const [file, text] of contents) await writeFile(partial(file), text, { flag: "wx" });
    for (const file of contents.keys()) renameSync(partial(file), file);
  } finally {
    for (const file of contents.keys()) rmSync(partial(file), { force: true });
  }
}

export function readExportFolder(folder: string): Snapshot {
  const { versions, tables } = readManifest(folder);
  const present = readdirSync(folder);
  const readRows = (name: string): Row[] => {
    const file = tableFile(folder, name);
    if (!present.includes(`${name}.jsonl`)) throw invalidExport(`${file} is missing.`);
    return readText(file)
      .split("\n")
      .flatMap((line, index) => (line.trim() ? [parseJson(line, rowSchema, `${file}:${index + 1}`)] : []));
  };
  return { versions, tables: new Map(tables.map((name) => [name, readRows(name)])) };
}

/** The sections that an earlier export in this folder holds. */
export function exportedSections(folder: string): string[] {
  return existsSync(join(folder, EXPORT_MANIFEST)) ? Object.keys(readManifest(folder).versions) : [];
}

export function invalidExport(cause: string): WorkloreError {
  return new WorkloreError("invalid_export", cause, "Correct it, or export again. Nothing was changed.");
}

function* jsonLines(rows: Row[]): Generator<string> {
  for (const batch of batches(rows)) yield batch.map((row) => `${JSON.stringify(row)}\n`).join("");
}

function readManifest(folder: string): z.output<typeof manifestSchema> {
  const file = join(folder, EXPORT_MANIFEST);
  if (!existsSync(file)) throw invalidExport(`${folder} holds no ${EXPORT_MANIFEST}, so it is not an export.`);
  return parseJson(readText(file), manifestSchema, file);
}

function readText(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw invalidExport(`${file}: ${(error as Error).message}`);
  }
}

function parseJson<Schema extends z.ZodType>(text: string, schema: Schema, place: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    throw invalidExport(`${place}: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`);
  }
}

function tableFile(folder: string, table: string): string {
  return join(folder, `${table}.jsonl`);
}

function notOurs(path: string): WorkloreError {
  return new WorkloreError(
    "file_exists",
    `${path} is there already, and is not from an export.`,
    "Name another folder.",
  );
}
