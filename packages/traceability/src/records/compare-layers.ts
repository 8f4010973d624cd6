import { splitWords } from "@worklore/kernel";
import { distance } from "fastest-levenshtein";
import { fits, readFieldType } from "./field-types.js";
import { type Field, fieldKey, type Layer, type Shape } from "./record-shape.js";

export interface Drift {
  record: string;
  kind: "missing_field" | "extra_field" | "naming_mismatch" | "type_mismatch";
  layer: Layer;
  /** What the record is called in that layer. */
  name: string;
  field: string;
  detail: string;
  file: string;
  line: number;
}

const LEAST_NAME_LENGTH = 4;
const MAX_SHARE_MISSPELT = 0.25;

/** How a layer's definition of a record differs from the reference one. `pairs` leads from the reference's fields. */
export function compareLayers(reference: Shape, shape: Shape): { pairs: Map<Field, Field>; drift: Drift[] } {
  const pairs = new Map<Field, Field>();
  const free = new Set(shape.fields);
  const drift: Drift[] = [];
  const report = (kind: Drift["kind"], field: string, detail: string, line: number = shape.line): void => {
    const { layer, name, file } = shape;
    drift.push({ record: reference.name, kind, layer, name, field, detail, file, line });
  };
  /** Pairs the fields that match and are still free. Returns the new pairs. */
  const pairBy = (matches: (own: Field, other: Field) => boolean): [Field, Field][] => {
    const earlier = pairs.size;
    for (const own of reference.fields) {
      const other = pairs.has(own) ? undefined : [...free].find((candidate) => matches(own, candidate));
      if (!other) continue;
      pairs.set(own, other);
      free.delete(other);
    }
    return [...pairs].slice(earlier);
  };
  const checkType = (own: Field, other: Field): void => {
    if (fits(readFieldType(own.type, reference.layer), readFieldType(other.type, shape.layer), shape.layer)) return;
    report("type_mismatch", own.name, `${own.type} in ${reference.layer}, ${other.type} here`, other.line);
  };
  const shareName = (own: Field, other: Field): boolean =>
    keysOf(own, reference.layer).some((key) => keysOf(other, shape.layer).includes(key));

  for (const [own, other] of pairBy(shareName)) {
    checkType(own, other);
    const readsAnother = other.alias !== own.name && reference.fields.some(({ name }) => name === other.alias);
    if (shape.layer === "pybind" && readsAnother) {
      report("naming_mismatch", own.name, `is bound to the member ${other.alias}`, other.line);
    }
  }
  pairBy((own, other) => isKeyOf(other, own, reference.layer) || isKeyOf(own, other, shape.layer));
  const aliased = pairBy((own, other) => other.alias === own.name);
  for (const [own, other] of [...aliased, ...pairBy((own, other) => areNearlySame(own.name, other.name))]) {
    report("naming_mismatch", own.name, `is called ${other.name} here`, other.line);
    checkType(own, other);
  }

  for (const own of reference.fields.filter((field) => !pairs.has(field))) {
    // A list of records is a table of its own, and a table's key need not be in the code.
    const type = readFieldType(own.type, reference.layer);
    const isOwnTable = shape.layer === "sql" && type.kind === "list" && type.item.kind === "unknown";
    const isRowKey = own.name.toLowerCase() === "id" && (reference.layer === "sql" || shape.isOpen);
    if (!isOwnTable && !isRowKey) report("missing_field", own.name, `is in ${reference.layer} but not here`);
  }
  for (const other of free) {
    const isRowKey = other.name.toLowerCase() === "id" && (shape.layer === "sql" || reference.isOpen);
    // A bound member that the struct does not list is inherited, or the binding would not compile.
    const isInherited = shape.layer === "pybind" && reference.isOpen && other.alias === other.name;
    const isOwnTable = reference.layer === "sql" && readFieldType(other.type, shape.layer).kind === "list";
    if (isRowKey || isInherited || isOwnTable) continue;
    report("extra_field", other.name, `is not in ${reference.layer}`, other.line);
  }
  return { pairs, drift };
}

function keysOf({ name, alias }: Field, layer: Layer): string[] {
  return (layer === "pydantic" && alias ? [name, alias] : [name]).map(fieldKey);
}

/** `body_id` stands for a field `body` that holds or refers to another record, and `body_ids` for a list of them. */
function isKeyOf(key: Field, field: Field, layer: Layer): boolean {
  const type = readFieldType(field.type, layer);
  const name = fieldKey(field.name);
  if (type.kind === "list") return [name, name.replace(/s$/, "")].some((stem) => fieldKey(key.name) === `${stem}ids`);
  return fieldKey(key.name) === `${name}id` && type.kind !== "real" && type.kind !== "boolean";
}

/** A slip of spelling, an abbreviation, or the same words with one more. */
function areNearlySame(first: string, second: string): boolean {
  if (first.length > second.length) return areNearlySame(second, first);
  if (fieldKey(first).length < LEAST_NAME_LENGTH) return false;
  const words = splitWords(first);
  const others = splitWords(second);
  const isHeld = (word: string) => others.some((other) => (word.length > 2 ? other.startsWith(word) : other === word));
  if (words.every(isHeld) && others.length <= words.length + 1) return true;
  return distance(fieldKey(first), fieldKey(second)) <= first.length * MAX_SHARE_MISSPELT;
}
