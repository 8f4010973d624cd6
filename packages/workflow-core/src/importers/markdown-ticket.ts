import { type Metadata, type MetadataField, readTyped, splitList } from "../model/metadata.js";
import { KEYS, KNOWN_KEYS, type MarkdownFields, readMarkdownFields } from "./markdown-fields.js";
import { readReferences, splitName, stemOf } from "./references.js";
import { isoTime, type Problems, type SourceState, type SourceTicket } from "./source-ticket.js";
import { furthest, plainWords, stateOfLabel, statusOf } from "./status-labels.js";

export interface MarkdownOptions {
  fields: MetadataField[];
  /** The id that the project's own pattern finds in the file's name. */
  id?: string;
  /** What the tracker's own list of statuses says that a label means. */
  stateOfColumn?(label: string): SourceState | undefined;
}

export function readMarkdownTicket(
  text: string,
  file: string,
  options: MarkdownOptions,
  problems: Problems,
): SourceTicket {
  const read = readMarkdownFields(text);
  const all = (keys: string[]): string[] => keys.flatMap((key) => read.values.get(key) ?? []);
  const listed = (keys: string[]): string[] => all(keys).flatMap(splitList).map(withoutBackticks);
  const named = splitName(stemOf(file), options.id);
  const id = all(KEYS.id)[0] ?? named.id;
  const dependsOn = all(KEYS.dependsOn).flatMap(readReferences);
  const stated = KEYS.status.flatMap((key) => read.values.get(key)?.slice(0, 1) ?? []);
  const stateOf = (label: string): SourceState =>
    options.stateOfColumn?.(label) ?? statusOf(label, { id, file, waits: dependsOn.length > 0 }, problems);
  const state = stateOfChecklist(read, stated) ?? furthest(stated.map(stateOf));
  return {
    id,
    slug: named.slug,
    file,
    title: all(KEYS.title)[0] ?? titleOf(read.heading, id) ?? (named.slug.replace(/[-_]+/g, " ") || id),
    description: read.body.trim(),
    state: state ?? "open",
    milestones: [...read.checklist.filter((box) => box.checked).map((box) => box.label), ...stated],
    priority: all(KEYS.priority)[0],
    labels: listed(KEYS.labels),
    components: listed(KEYS.components),
    metadata: readMetadata(read, options.fields, (message) => problems.warnings.push({ file, message })),
    parent: all(KEYS.parent).flatMap(readReferences)[0],
    dependsOn,
    blocks: all(KEYS.blocks).flatMap(readReferences),
    createdAt: isoTime(all(KEYS.created)[0]),
    updatedAt: isoTime(all(KEYS.updated)[0]),
  };
}

/** A box that is still empty shows that work remains, whatever the labels of the others mean. */
function stateOfChecklist({ checklist }: MarkdownFields, stated: string[]): SourceState | undefined {
  if (checklist.length === 0) return undefined;
  const ticked = checklist.filter((box) => box.checked).map((box) => stateOfLabel(box.label) ?? "in_progress");
  // Being blocked or on hold at an earlier step says nothing about now.
  const reached = ticked.filter((state, index) => state !== "deferred" || index === ticked.length - 1);
  const isRunThrough =
    checklist.length > 1 &&
    checklist.every((box) => box.checked) &&
    !["open", "deferred"].includes(String(ticked.at(-1)));
  const state = furthest([...reached, ...stated.map(stateOfLabel), isRunThrough ? "closed" : "open"]);
  const onlyClosingIsLeft = checklist.every((box) => box.checked || stateOfLabel(box.label) === "closed");
  return state === "implemented" && onlyClosingIsLeft ? "in_review" : state;
}

/** The heading without a lead such as "Ticket 0039a:". */
function titleOf(heading: string | undefined, id: string): string | undefined {
  const [, lead = "", rest] = /^(.{1,40}?)(?::| [-–—]) +(.+)$/.exec(heading ?? "") ?? [];
  const words = ` ${plainWords(lead)} `.replaceAll("#", "");
  const isLead = / ticket ([a-z]?\d\w* )?$/.test(words) || words.endsWith(` ${plainWords(id)} `);
  return (isLead ? rest : heading) || undefined;
}

function readMetadata({ values }: MarkdownFields, fields: MetadataField[], warn: (message: string) => void): Metadata {
  const metadata = new Map<string, Metadata[string]>();
  for (const [key, items] of values) {
    if (KNOWN_KEYS.includes(key) || items.length === 0) continue;
    const field = fields.find((each) => [each.markdown_key ?? "", each.field].map(plainWords).includes(key));
    const value = field && readTyped(items.join(", "), field);
    if (field && value === undefined)
      warn(`"${items.join(", ")}" is not a value of ${field.field}, and is kept as text.`);
    const untyped = items.length === 1 ? (items[0] as string) : items;
    metadata.set(field?.field ?? key.replaceAll(" ", "_"), value ?? untyped);
  }
  return Object.fromEntries(metadata);
}

function withoutBackticks(text: string): string {
  return text.replaceAll("`", "");
}
