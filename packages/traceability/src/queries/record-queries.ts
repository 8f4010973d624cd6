import { isSourceFile } from "@worklore/ast-graph";
import { type Context, type Page, type PageInput, paginate, WorkloreError } from "@worklore/kernel";
import { compareLayers, type Drift } from "../records/compare-layers.js";
import { findRecords } from "../records/find-records.js";
import type { JoinedRecord } from "../records/join-records.js";
import { isSqlScript } from "../records/read-tables.js";
import { bareName, type Layer, recordKey, type Shape } from "../records/record-shape.js";

export interface RecordLayer {
  layer: Layer;
  name: string;
  file: string;
  line: number;
  /** `maps_to` is the field of the first layer that it stands for. */
  fields: { name: string; type: string; maps_to: string | null }[];
}

export interface RecordMappings {
  record: string;
  layers: RecordLayer[];
  drift: Drift[];
}

export interface DriftReport extends Page<Drift> {
  /** How many records have more than one layer. */
  records_checked: number;
}

type DriftInput = PageInput & { record_name?: string };

const MAX_CANDIDATES = 20;
const MAX_SUGGESTIONS = 80;

export async function getRecordMappings(input: { record_name: string }, context: Context): Promise<RecordMappings> {
  const { reference, others } = selectRecord(await findRecords(context), input.record_name);
  const comparisons = [reference, ...others].map((shape) => ({ shape, ...compareLayers(reference, shape) }));
  const layers = comparisons.map(({ shape: { layer, name, file, line, fields }, pairs }): RecordLayer => {
    const origins = new Map([...pairs].map(([own, other]) => [other, own.name]));
    const mapped = fields.map((field) => ({ name: field.name, type: field.type, maps_to: origins.get(field) ?? null }));
    return { layer, name, file, line, fields: mapped };
  });
  return { record: reference.name, layers, drift: comparisons.slice(1).flatMap(({ drift }) => drift) };
}

export async function checkRecordDrift(input: DriftInput, context: Context): Promise<DriftReport> {
  const all = await findRecords(context);
  const records = input.record_name === undefined ? all : [selectRecord(all, input.record_name)];
  const drift = records.flatMap(driftOf);
  return { ...paginate(drift, input), records_checked: records.filter(({ others }) => others.length > 0).length };
}

export async function driftInFiles(context: Context, files: readonly string[]): Promise<Drift[]> {
  const paths = new Set(files.filter((path) => isSourceFile(path) || isSqlScript(path)));
  const records = paths.size > 0 ? await findRecords(context) : [];
  return records
    .filter(({ reference, others }) => [reference, ...others].some(({ file }) => paths.has(file)))
    .flatMap(driftOf);
}

function driftOf({ reference, others }: JoinedRecord): Drift[] {
  return others.flatMap((shape) => compareLayers(reference, shape).drift);
}

/** By its name in any layer, or by the `file:line` of one of its definitions. */
function selectRecord(records: readonly JoinedRecord[], given: string): JoinedRecord {
  const having = (test: (shape: Shape) => boolean) =>
    records.filter(({ reference, others }) => [reference, ...others].some(test));
  const name = bareName(given);
  const found = [
    having(({ file, line }) => `${file}:${line}` === given),
    records.filter(({ reference, others }) => reference.name === name && others.length > 0),
    having((shape) => shape.name === name).filter(({ others }) => others.length > 0),
    having((shape) => shape.name === name),
    having((shape) => recordKey(shape.name) === recordKey(name)),
  ].find((matches) => matches.length > 0);
  if (found?.length === 1) return found[0] as JoinedRecord;
  if (found) {
    const places = found.map(({ reference: { name, file, line } }) => `${file}:${line} (${name})`);
    const nextStep = `Use: ${places.slice(0, MAX_CANDIDATES).join(", ")}`;
    throw new WorkloreError("ambiguous_record", `Several records are named "${given}".`, nextStep);
  }
  const known = [...new Set(records.map(({ reference }) => reference.name))].slice(0, MAX_SUGGESTIONS);
  const nextStep = known.length > 0 ? `Records: ${known.join(", ")}` : "This project defines no records.";
  throw new WorkloreError("record_not_found", `There is no record "${given}".`, nextStep);
}
