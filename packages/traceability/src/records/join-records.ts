import { byScore, getOrInsert, groupBy } from "@worklore/kernel";
import { compareLayers } from "./compare-layers.js";
import { bareName, LAYERS, recordKey, type Shape } from "./record-shape.js";

/** One record in all its layers. The others are compared with `reference`, the one nearest to C++. */
export interface JoinedRecord {
  reference: Shape;
  others: Shape[];
}

/** Shapes that only share a name are one record if at least this share of the smaller one's fields agree. */
const MIN_OVERLAP = 0.5;
const MARKER_BASES = /^(?:BaseModel|SQLModel|Generic|ABC|object)$/;

/** Gives each shape the fields of its bases. */
export function inheritFields(shapes: Shape[]): Shape[] {
  const typeName = ({ layer, name, mapsTo = "" }: Shape): string => bareName(layer === "pybind" ? mapsTo : name);
  const byName = groupBy(shapes, (shape) => `${shape.layer} ${typeName(shape)}`);
  const complete = new Map<Shape, Shape>();
  const inherit = (shape: Shape): Shape => {
    const known = complete.get(shape);
    if (known) return known;
    complete.set(shape, shape);
    const bases = shape.bases
      .filter((name) => !MARKER_BASES.test(name))
      .map((name) => nearest(shape, byName.get(`${shape.layer} ${name}`) ?? []))
      .map((base) => base && inherit(base));
    const inherited = bases.flatMap((base) => {
      const fields = base?.fields ?? [];
      return base?.file === shape.file ? fields : fields.map((field) => ({ ...field, line: shape.line }));
    });
    const fields = [...new Map([...inherited, ...shape.fields].map((field) => [field.name, field])).values()];
    const whole = { ...shape, fields, isOpen: bases.some((base) => !base || base.isOpen) };
    complete.set(shape, whole);
    return whole;
  };
  return shapes.map(inherit);
}

export function joinRecords(shapes: Shape[]): JoinedRecord[] {
  const records: JoinedRecord[] = [];
  const byKey = new Map<string, Set<JoinedRecord>>();
  const rank = (shape: Shape): number => LAYERS.indexOf(shape.layer) + (shape.mapsTo ? 0 : 0.5);
  for (const shape of shapes.toSorted((a, b) => rank(a) - rank(b))) {
    const key = recordKey(shape.mapsTo ?? shape.name);
    const home = bestRecordFor(shape, [...(byKey.get(key) ?? [])]);
    const record = home ?? { reference: shape, others: [] };
    if (home) home.others.push(shape);
    else records.push(record);
    // A TypeScript type may take its name from the model rather than from the struct behind it.
    for (const name of [key, recordKey(shape.name)]) getOrInsert(byKey, name, () => new Set()).add(record);
  }
  return records;
}

/** One of exactly its name goes first, then one in its file, then the one that shares the most fields. */
function bestRecordFor(shape: Shape, namesakes: JoinedRecord[]): JoinedRecord | undefined {
  const open = namesakes.filter((record) => hasRoomFor(record, shape));
  const exact = open.filter(({ reference }) => reference.name === bareName(shape.mapsTo ?? shape.name));
  const fitting = (exact.length > 0 ? exact : open)
    .map((record) => ({ record, score: overlap(record.reference, shape) }))
    .filter(({ score }) => shape.mapsTo !== undefined || score >= MIN_OVERLAP)
    .sort(byScore);
  return (fitting.find(({ record }) => record.reference.file === shape.file) ?? fitting[0])?.record;
}

/** Where a type of the layer says that it stands for the record, one that is only named alike does not. */
function hasRoomFor({ reference, others }: JoinedRecord, { layer, mapsTo }: Shape): boolean {
  const isClaimed = others.some((other) => other.layer === layer && other.mapsTo);
  return reference.layer !== layer && (mapsTo !== undefined || !isClaimed);
}

function overlap(reference: Shape, shape: Shape): number {
  const agreeing = [...compareLayers(reference, shape).pairs.keys()].filter(({ name }) => name !== "id").length;
  const sizes = [reference, shape].map(({ fields }) => fields.filter(({ name }) => name !== "id").length);
  return agreeing / Math.max(1, Math.min(...sizes));
}

function nearest(from: Shape, candidates: Shape[]): Shape | undefined {
  const others = candidates.filter((candidate) => candidate !== from);
  return others.find(({ file }) => file === from.file) ?? others[0];
}
