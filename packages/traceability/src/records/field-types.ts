import type { Layer } from "./record-shape.js";

type Scalar = "integer" | "real" | "number" | "boolean" | "text" | "bytes" | "time" | "map" | "reference" | "unknown";
type FieldType = { kind: Scalar } | { kind: "list"; item: FieldType };

const SCALARS: Partial<Record<Scalar, RegExp>> = {
  boolean: /^(?:strict)?bool(?:ean)?$/,
  integer:
    /^(?:u?int(?:\d+(?:_t)?|eger)?|(?:big|small|tiny|medium)(?:int|serial)|serial|s?size_t|long|short|unsigned|(?:strict|con|(?:non)?(?:positive|negative))int)$/,
  real: /^(?:float\d*|double|real|(?:strict|con|finite|(?:non)?(?:positive|negative))float)$/,
  number: /^(?:number|numeric|decimal)$/,
  text: /^(?:w?string|string_view|(?:email|strict|con)?str|(?:tiny|medium|long|ci)?text|n?varchar|character|clob|uuid\d?|httpurl)$/,
  bytes: /^(?:(?:tiny|medium|long)?blob|bytea|bytes|bytearray|(?:var)?binary|uint8array|arraybuffer|buffer)$/,
  time: /^(?:date|datetime|time|timestamp(?:tz)?|time_point)$/,
  map: /^(?:map|unordered_map|dict|mapping|record)$/,
  reference: /^foreignkey$/,
};
const LISTS = /^(?:vector|array|readonlyarray|list|deque|set|unordered_set|frozenset|sequence|span|repeated\w*)$/;
const WRAPPERS = /^(?:optional|annotated|readonly|required|notrequired|unique_ptr|shared_ptr|mapped)$/;
const MAX_NESTING = 8;

/** What a written type holds, in terms that all layers share. */
export function readFieldType(written: string, layer: Layer, depth = 0): FieldType {
  const type = written
    .replace(/\b(?:const|mutable|readonly|signed|struct)\b|\|\s*(?:None|null|undefined)\b|\b(?:None|null)\s*\||&/g, "")
    .trim();
  if (depth > MAX_NESTING) return { kind: "unknown" };
  if (/^(?:unsigned )?char ?(?:\*|\[\w*\])$/.test(type)) return { kind: type.startsWith("u") ? "bytes" : "text" };
  const element = /^(.+)\[\d*\]$/s.exec(type)?.[1];
  if (element) return listOf(element, layer, depth);
  if (/^[\s|]*(?:(?:"[^"]*"|'[^']*')[\s|]*)+$/.test(type) && layer === "typescript") return { kind: "text" };
  const [, name = "", inner = ""] = /^["']?(?:\w+(?:::|\.))*(\w+)\s*(?:[<[](.*)[>\]])?/s.exec(type) ?? [];
  if (inner === "" && type.includes("|")) return { kind: "unknown" };
  const word = name.toLowerCase();
  const first = /^[^,<[]*(?:[<[].*[>\]])?/s.exec(inner)?.[0] ?? "";
  if (WRAPPERS.test(word)) return readFieldType(first, layer, depth + 1);
  if (LISTS.test(word)) return listOf(first, layer, depth);
  if (word === "char" && layer === "sql") return { kind: "text" };
  if (/\bdouble\b/.test(type) && inner === "") return { kind: "real" };
  return { kind: (Object.keys(SCALARS) as Scalar[]).find((kind) => SCALARS[kind]?.test(word)) ?? "unknown" };
}

function listOf(item: string, layer: Layer, depth: number): FieldType {
  if (/\b(?:uint8_t|byte|char)\s*$/.test(item)) return { kind: "bytes" };
  return { kind: "list", item: readFieldType(item, layer, depth + 1) };
}

/** What each kind of value can be held as without loss. */
const HOLDERS: Partial<Record<FieldType["kind"], FieldType["kind"][]>> = {
  integer: ["real", "number", "boolean", "time"],
  real: ["number"],
  number: ["integer", "real"],
  boolean: ["integer"],
  text: ["time"],
  bytes: ["list", "text"],
  time: ["text", "integer", "real", "number"],
  reference: ["integer", "number", "text"],
};

/** Whether a value of the record's own type fits a layer's. A type that is not understood fits anything. */
export function fits(own: FieldType, other: FieldType, layer: Layer): boolean {
  if (own.kind === "list" && other.kind === "list") return fits(own.item, other.item, layer);
  if (own.kind === other.kind || own.kind === "unknown" || other.kind === "unknown") return true;
  const isSerialised = layer === "sql" && /list|map/.test(own.kind) && /text|bytes/.test(other.kind);
  return isSerialised || (HOLDERS[own.kind] ?? []).includes(other.kind);
}
