import { getOrInsert } from "@worklore/kernel";
import { parse } from "yaml";
import { type Heading, type Line, markdownBlocks } from "./markdown-blocks.js";
import { plainWords } from "./status-labels.js";

/** What a Markdown ticket says about itself, wherever it says it. */
export interface MarkdownFields {
  heading: string | undefined;
  /** By the key in plain words. A list has a value an item. */
  values: Map<string, string[]>;
  checklist: { label: string; checked: boolean }[];
  body: string;
}

export const KEYS = {
  status: ["status", "state", "current phase", "current status"],
  dependsOn: ["depends on", "dependencies", "depends", "blocked by", "requires", "prerequisites", "prerequisite"],
  blocks: ["blocks"],
  parent: ["parent", "parent ticket", "parent task id", "parent task", "epic"],
  labels: ["labels", "tags"],
  components: ["components", "component", "target component s", "target components", "target component"],
  priority: ["priority"],
  created: ["created", "created date", "created at"],
  updated: ["updated", "updated date", "updated at"],
  title: ["title"],
  id: ["id"],
};

export const KNOWN_KEYS = Object.values(KEYS).flat();
const FIELD_SECTIONS = ["metadata", "meta", "info", "ticket info", "properties"];
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n*/msy;
/** Backlog.md writes `assignee: @name`, which YAML reserves. */
const BARE_MENTION = /(?=@)(?<=^[\w-]+: +|^ *- +|^[\w-]+: +\[(?:[^\]"'\n]{0,200}, *)?)@[\w./-]+(?= *(?:$|,|\]))/gm;
const MAX_FRONT_MATTER = 64 * 1024;
const BOLD_FIELD = /^(?:\*\*|__)([^*:\n]{1,60}?)(?::\s*(?:\*\*|__)|(?:\*\*|__)\s*:)(.*)$/;
const PLAIN_FIELD = /^([\p{L}][\p{L} ()]{0,40}):(?:\s|$)(.*)$/u;
const CHECKBOX = /^\[([ xX✓✔]?)\]\s+(.*)$/u;

export function readMarkdownFields(text: string): MarkdownFields {
  FRONT_MATTER.lastIndex = 0;
  const [matched = "", frontMatter] = FRONT_MATTER.exec(text) ?? [];
  const values = frontMatter === undefined ? new Map<string, string[]>() : readFrontMatter(frontMatter);
  const fields: MarkdownFields = { heading: undefined, values, checklist: [], body: text.slice(matched.length) };
  // Where the front matter is the ticket's record, the body is only its description.
  if (!values.has("status") || !values.has("title")) new BodyReader(fields).read();
  return fields;
}

function readFrontMatter(yaml: string): Map<string, string[]> {
  if (yaml.length > MAX_FRONT_MATTER) throw new Error("Its front matter is longer than 64 KiB.");
  const quoted = yaml.replace(BARE_MENTION, '"$&"');
  // Every value stays text, so that the ids 0039 and 4.10 keep their zeros.
  const content: unknown = parse(quoted, { schema: "failsafe", logLevel: "error" }) ?? {};
  if (typeof content !== "object" || Array.isArray(content))
    throw new Error("Its front matter must hold `key: value` lines.");
  const isStated = (item: string): boolean => !["", "null", "~"].includes(item);
  const asText = (value: unknown): string => (typeof value === "string" ? value.trim() : JSON.stringify(value));
  const itemsOf = (value: unknown): string[] => [value].flat().map(asText).filter(isStated);
  return new Map(Object.entries(content as object).map(([key, value]) => [plainWords(key), itemsOf(value)]));
}

/** Fields count only at the top and in sections for them: a review's `**Status**: approved` is not the ticket's. */
class BodyReader {
  readonly #fields: MarkdownFields;
  /** The keys of the front matter, which the body cannot add to. */
  readonly #stated: Set<string>;
  readonly #seenSections = new Set<string>();
  /** The key of the section that is being read: "" at the top, and undefined in one that holds no fields. */
  #section: string | undefined = "";
  /** A field with no value, whose items may follow in a list that is nested deeper. */
  #openList: { key: string; depth: number } | undefined;

  constructor(fields: MarkdownFields) {
    this.#fields = fields;
    this.#stated = new Set(fields.values.keys());
  }

  read(): void {
    for (const block of markdownBlocks(this.#fields.body)) {
      if (block.kind === "heading") this.#readHeading(block);
      else if (this.#section === undefined) continue;
      else if (block.kind === "line") this.#readLine(block, this.#section);
      else this.#add(plainWords(block.key), block.value);
    }
  }

  #readHeading({ text, level, isFirst }: Heading): void {
    const [, name = text, value = ""] = PLAIN_FIELD.exec(text) ?? [];
    const key = plainWords(name);
    const holdsFields = (KNOWN_KEYS.includes(key) || FIELD_SECTIONS.includes(key)) && !this.#seenSections.has(key);
    this.#openList = undefined;
    if (this.#fields.heading === undefined && !holdsFields && (level === 1 || isFirst)) {
      this.#fields.heading = text;
      return;
    }
    if (holdsFields && (level <= 2 || this.#section !== undefined)) {
      this.#seenSections.add(key);
      this.#add(key, value);
      this.#section = value.trim() ? "" : key;
    } else this.#section = undefined;
  }

  #readLine({ text, depth }: Line, section: string): void {
    const [, tick, label] = CHECKBOX.exec(text) ?? [];
    const field = fieldOf(text, section);
    if (label !== undefined && KEYS.status.includes(section)) {
      this.#fields.checklist.push({ label, checked: tick?.trim() !== "" });
    } else if (field) {
      this.#openList = field.value.trim() ? undefined : { key: field.key, depth };
      this.#add(field.key, field.value);
    } else if (this.#openList && depth > this.#openList.depth) this.#add(this.#openList.key, text);
    else if (KNOWN_KEYS.includes(section)) this.#add(section, label ?? text);
  }

  #add(key: string, value: string): void {
    if (this.#stated.has(key) || !value.trim()) return;
    getOrInsert(this.#fields.values, key, () => []).push(value.trim());
  }
}

/** In a section such as Dependencies, a plain `Word: text` is prose, unless the word is a known key. */
function fieldOf(line: string, section: string): { key: string; value: string } | undefined {
  const bold = BOLD_FIELD.exec(line);
  const [, name, value = ""] = bold ?? PLAIN_FIELD.exec(line) ?? [];
  if (name === undefined) return undefined;
  const key = plainWords(name);
  const isField = bold || section === "" || FIELD_SECTIONS.includes(section) || KNOWN_KEYS.includes(key);
  return isField ? { key, value } : undefined;
}
