import { WorkloreError } from "@worklore/kernel";

export type MetadataValue = string | number | boolean | string[];
export type Metadata = Record<string, MetadataValue>;

export interface MetadataField {
  field: string;
  type: "string" | "boolean" | "integer" | "list" | "enum";
  values?: string[];
  default?: MetadataValue | null;
  markdown_key?: string;
}

export interface Condition {
  field: string;
  value?: string | number | boolean;
  contains?: string;
  has_multiple?: boolean;
}

/** Splits at commas, but not at those in brackets: `core (a, b), ui` is two items. */
export function splitList(text: string): string[] {
  return (text.match(/(?:\([^()]*\)|[^,])+/g) ?? []).map((item) => item.trim()).filter(Boolean);
}

function readBoolean(text: string): boolean | undefined {
  if (/^(yes|true|y|on|1)\b/i.test(text)) return true;
  return /^(no|false|n|off|0|none)\b/i.test(text) ? false : undefined;
}

/** Text as the field's type, or undefined if it is none. A remark may follow the value, as in "No (not needed)". */
export function readTyped(text: string, { type, values = [] }: MetadataField): MetadataValue | undefined {
  if (type === "boolean") return readBoolean(text);
  if (type === "list") return splitList(text);
  if (type === "integer") {
    const number = /^#?(-?\d{1,15})(?![.,]?\w)/.exec(text)?.[1];
    return number === undefined ? undefined : Number(number);
  }
  return type === "enum" ? values.find((value) => startsWithWord(text, value)) : text;
}

function startsWithWord(text: string, word: string): boolean {
  return text.toLowerCase().startsWith(word.toLowerCase()) && !/^[\p{L}\p{N}]/u.test(text.slice(word.length));
}

/** Applies `key=value` settings. An empty value removes the key. */
export function applySettings(metadata: Metadata, settings: readonly string[], fields: MetadataField[]): Metadata {
  const result = new Map(Object.entries(metadata));
  const given = new Map<string, string>();
  for (const setting of settings) {
    const separator = setting.indexOf("=");
    const key = setting.slice(0, separator).trim();
    const text = setting.slice(separator + 1).trim();
    if (separator === -1 || !key) throw invalidMetadata(`"${setting}" is not of the form key=value.`);
    if (given.has(key) && given.get(key) !== text) throw invalidMetadata(`${key} is given two values.`);
    given.set(key, text);
    const definition = fields.find(({ field }) => field === key);
    if (text === "") result.delete(key);
    else result.set(key, readSetting(text, definition));
  }
  return Object.fromEntries(result);
}

/** Unlike an imported file, an argument may have no remark after its value, since that would be lost. */
function readSetting(text: string, field: MetadataField | undefined): MetadataValue {
  if (!field) return text;
  const value = readTyped(text, field);
  const isBare = field.type === "enum" ? String(value).length === text.length : /^#?-?\w+$/.test(text);
  if (value !== undefined && (isBare || field.type === "string" || field.type === "list")) return value;
  const expected = field.values?.join(" or ") ?? `of type ${field.type}`;
  throw invalidMetadata(`${field.field} must be ${expected}, not "${text}".`);
}

export function meets({ field, value, contains, has_multiple }: Condition, facts: Metadata): boolean {
  const fact = Object.hasOwn(facts, field) ? facts[field] : undefined;
  const items = Array.isArray(fact) ? fact : splitList(String(fact ?? ""));
  if (has_multiple !== undefined && items.length > 1 !== has_multiple) return false;
  if (contains !== undefined && !items.some((item) => sameName(item, contains))) return false;
  if (typeof value === "boolean") return (readBoolean(String(fact)) ?? false) === value;
  return value === undefined || (fact !== undefined && sameName(String(fact), String(value)));
}

/** Ignores case, and a remark in brackets after the name. */
function sameName(item: string, name: string): boolean {
  return [item, item.split(" (")[0]].some((form) => form?.toLowerCase() === name.toLowerCase());
}

function invalidMetadata(cause: string): WorkloreError {
  return new WorkloreError("invalid_metadata", cause, "Correct it and try again.");
}
