import { splitWords } from "@worklore/kernel";
import pluralize from "pluralize";

export const LAYERS = ["cpp", "describe", "sql", "pybind", "pydantic", "typescript"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Field {
  name: string;
  /** As written; empty where the layer states none. */
  type: string;
  line: number;
  /** Another name that the layer gives it: a Pydantic alias, or the member that a binding reads. */
  alias?: string;
}

/** A record as one layer defines it. */
export interface Shape {
  layer: Layer;
  name: string;
  file: string;
  line: number;
  fields: Field[];
  /** The record that it says it stands for. */
  mapsTo?: string;
  /** The types whose fields it inherits. */
  bases: string[];
  /** It inherits from a type outside the project, and so may have more fields than are known. */
  isOpen?: boolean;
}

/** A character of a name. Letters outside ASCII count, as they do in SQL and in every language read here. */
export const LETTER = String.raw`[\w\u00aa-\uffff]`;

const NAMES = new RegExp(`${LETTER}+`, "g");
const ROLE_WORDS = /^(?:record|model|row|dto|schema|table|entity|tbl)$/;

/** A type's own name, without scope or arguments. */
export function bareName(type: string): string {
  return namesIn(type.replace(/[<[(].*/s, "")).at(-1) ?? "";
}

export function namesIn(text: string): string[] {
  return text.match(NAMES) ?? [];
}

/** What `UserAccountRecord`, `user_accounts` and `IUserAccount` have in common. */
export function recordKey(name: string): string {
  const words = splitWords(bareName(name).replace(/^I(?=[A-Z][a-z])/, ""));
  const singular = [...words.slice(0, -1), pluralize.singular(words.at(-1) ?? "")];
  const distinctive = singular.filter((word, index) => !ROLE_WORDS.test(word) || (index === 0 && word !== "tbl"));
  return [...distinctive.slice(0, -1), pluralize.singular(distinctive.at(-1) ?? "")].join("");
}

/** What `penetrationDepth`, `penetration_depth` and `m_penetration_depth_` have in common. */
export function fieldKey(name: string): string {
  return name.replace(/^m_|[_\s-]/g, "").toLowerCase();
}
