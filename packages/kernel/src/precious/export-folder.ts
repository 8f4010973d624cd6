import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { flushFile, flushFolder } from "../databases/flush.js";
import { WorkloreError } from "../errors.js";
import { batches } from "./batches.js";
import { EXPORT_MANIFEST } from "./precious-file.js";
import type { Row } from "./section.js";
import type { Snapshot } from "./snapshot.js";
import type { Versions } from "./versions.js";

const CONFLICT_MARKER = /(?<![^\n])<{7} /;

// Every command loads this file, and few read an export.
const manifestSchema = () =>
  z.object({
    versions: z.record(z.string(), z.int().min(1)),
    tables: z.array(z.string().regex(/^\w+$/)),
  });
const rowSchema = () => z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

/** One file a table and one line a row, so that a change shows as a small diff. */
export async function writeExportFolder(folder: string, { versions, tables }: Snapshot): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) throw notOurs(folder);
  const earlier = isExport(folder) ? readManifest(folder).tables : [];
  const foreign = [...tables.keys()].find((name) => !earlier.includes(name) && existsSync(tableFile(folder, name)));
  if (foreign) throw notOurs(tableFile(folder, foreign));

  mkdirSync(folder, { recursive: true });
  const manifest = JSON.stringify({ versions, tables: [...tables.keys()] }, null, 2);
  const contents = new Map<string, Iterable<string>>([[join(folder, EXPORT_MANIFEST), [`${manifest}\n`]]]);
  for (const [name, rows] of tables) contents.set(tableFile(folder, name), jsonLines(rows));
  const partial = (file: string): string => `${file}.${process.pid}.partial`;
  try {
    // Nothing of an earlier export is replaced until all of this one is on disk.
    for (const [file, text] of contents) {
      await writeFile(partial(file), text, { flag: "wx" });
      flushFile(partial(file));
    }
    for (const file of contents.keys()) renameSync(partial(file), file);
    flushFolder(folder);
  } finally {
    for (const file of contents.keys()) rmSync(partial(file), { force: true });
  }
}

export function isExport(folder: string): boolean {
  return existsSync(join(folder, EXPORT_MANIFEST));
}

export function readExportedRows(folder: string, table: string): Row[] {
  const file = tableFile(folder, table);
  const schema = rowSchema();
  return readText(file)
    .split("\n")
    .flatMap((line, index) => (line.trim() ? [parseJson(line, schema, `${file}:${index + 1}`)] : []));
}

export function invalidExport(cause: string): WorkloreError {
  return new WorkloreError("invalid_export", cause, "Correct it, or restore it from git. Nothing was changed.");
}

function* jsonLines(rows: Row[]): Generator<string> {
  for (const batch of batches(rows)) yield batch.map((row) => `${JSON.stringify(row)}\n`).join("");
}

export function readManifest(folder: string): { versions: Versions; tables: string[] } {
  const file = join(folder, EXPORT_MANIFEST);
  if (!existsSync(file)) throw invalidExport(`${folder} holds no ${EXPORT_MANIFEST}, so it is not an export.`);
  return parseJson(readText(file), manifestSchema(), file);
}

function readText(file: string): string {
  // A cloned repository could link it to a device that never ends, or to a file of the user's.
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) throw invalidExport(`${file} is missing, or is a link.`);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw invalidExport(`${file}: ${(error as Error).message}`);
  }
  const conflict = CONFLICT_MARKER.exec(text);
  if (!conflict) return text;
  throw new WorkloreError(
    "invalid_export",
    `${file}:${text.slice(0, conflict.index).split("\n").length} has a git conflict. Nothing was changed.`,
    "Take the other side's whole folder (`git checkout COMMIT -- FOLDER`), then run `worklore import` and `worklore export`.",
  );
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
