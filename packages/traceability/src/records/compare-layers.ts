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

export interface Comparison {
  /** From each field of the reference to the layer's. */
  pairs: Map<Field, Field>;
  drift: Drift[];
}

/** How a layer's definition of a record differs from the reference one. */
export function compareLayers(reference: Shape, shape: Shape): Comparison {
  const pairs = new Map<Field, Field>();
  const free = new Set(shape.fields);
  const drift: Drift[] = [];
  const report = (kind: Drift["kind"], field: string, detail: string, line: number = shape.line): void => {
    drift.push({
      record: reference.name,
      kind,
      layer: shape.layer,
      name: shape.name,
      field,
      detail,
      file: shape.file,
      line,
    });
  };
  const pairBy = (
    matches: (own: Field, other: Field) => boolean,
    onPair?: (own: Field, other: Field) => void,
  ): void => {
    for (const own of reference.fields) {
      const other = pairs.has(own) ? undefined : [...free].find((candidate) => matches(own, candidate));
      if (!other) continue;
      pairs.set(own, other);
      free.delete(other);
      onPair?.(own, other);
    }
  };
  const checkType = (own: Field, other: Field): void => {
    if (fits(readFieldType(own.type, reference.layer), readFieldType(other.type, shape.layer), shape.layer)) return;
    report("type_mismatch", own.name, `${own.type} in ${reference.layer}, ${other.type} here`, other.line);
  };
  const keys = (field: Field, layer: Layer): string[] =>
    [field.name, ...(layer === "pydantic" && field.alias ? [field.alias] : [])].map(fieldKey);

  pairBy(
    (own, other) => keys(own, reference.layer).some((key) => keys(other, shape.layer).includes(key)),
    (own, other) => {
      checkType(own, other);
      const readsAnother =
        shape.layer === "pybind" &&
        other.alias &&
        reference.fields.some(({ name }) => name === other.alias && name !== own.name);
      if (readsAnother) report("naming_mismatch", own.name, `is bound to the member ${other.alias}`, other.line);
    },
  );
  pairBy((own, other) => isKeyOf(other, own, reference.layer) || isKeyOf(own, other, shape.layer));
  const reportName = (own: Field, other: Field): void => {
    report("naming_mismatch", own.name, `is called ${other.name} here`, other.line);
    checkType(own, other);
  };
  pairBy((own, other) => other.alias === own.name, reportName);
  pairBy((own, other) => areNearlySame(own.name, other.name), reportName);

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
    if (!isRowKey && !isInherited && !isOwnTable)
      report("extra_field", other.name, `is not in ${reference.layer}`, other.line);
  }
  return { pairs, drift };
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
  const [short, long] = [first, second].sort((a, b) => a.length - b.length) as [string, string];
  const [shortWords, longWords] = [splitWords(short), splitWords(long)];
  if (fieldKey(short).length < 4) return false;
  const isContained = shortWords.every((word) =>
    longWords.some((other) => other === word || (word.length > 2 && other.startsWith(word))),
  );
  return (
    (isContained && longWords.length <= shortWords.length + 1) ||
    distance(fieldKey(short), fieldKey(long)) <= short.length / 4
  );
}
