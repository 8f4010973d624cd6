import type { Metadata } from "../model/metadata.js";

/** From least to most advanced. `implemented` still has checks ahead; `in_review` waits only for a person. */
export const SOURCE_STATES = [
  "open",
  "in_progress",
  "implemented",
  "in_review",
  "deferred",
  "closed",
  "cancelled",
] as const;
export type SourceState = (typeof SOURCE_STATES)[number];

/** How one ticket names another. */
export interface Reference {
  id: string;
  /** The rest of the other's file name, where it is given. */
  slug?: string;
}

/** A ticket as another tracker has it. */
export interface SourceTicket {
  id: string;
  /** Tells apart tickets that share an id, from one import to the next. */
  slug: string;
  file: string;
  title: string;
  description: string;
  state: SourceState;
  /** The source's own words for how far it has come. */
  milestones: string[];
  priority: string | undefined;
  labels: string[];
  components: string[];
  metadata: Metadata;
  parent: Reference | undefined;
  dependsOn: Reference[];
  blocks: Reference[];
  /** It also waits for what its parent waits for. */
  inheritsDependencies?: boolean;
  /** Its subtasks are its work. */
  waitsForChildren?: boolean;
  createdAt?: string;
  updatedAt?: string;
  finishedAt?: string;
}

export interface Problem {
  file: string;
  message: string;
}

export interface Problems {
  /** What could not be imported. */
  errors: Problem[];
  /** What was imported in another form than the source has. */
  warnings: Problem[];
}

/** Joins a description with the fields that follow it, each under its heading. */
export function joinSections(
  description: string | null | undefined,
  sections: Record<string, string | null | undefined>,
): string {
  const rest = Object.entries(sections).map(([heading, text]) => text?.trim() && `## ${heading}\n\n${text}`);
  return [description, ...rest].filter(Boolean).join("\n\n");
}

/** The fields of a record that have a value and are not among those `read`, as metadata. */
export function metadataOf(record: Record<string, unknown>, read: string[]): Metadata {
  const plain = (value: unknown): string | number | boolean =>
    typeof value === "object" ? JSON.stringify(value) : (value as string);
  const entries = Object.entries(record)
    .filter(([key, value]) => !read.includes(key) && [value ?? ""].flat().some((item) => item !== ""))
    .map(([key, value]) => [key, Array.isArray(value) ? value.map((item) => String(plain(item))) : plain(value)]);
  return Object.fromEntries(entries);
}

/** Only ISO 8601 is read as a time, since 01/02/2026 could be either of two days. One with no zone is taken as UTC. */
export function isoTime(text: string | null | undefined): string | undefined {
  const [, day, clock = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::[\d.]+)?) ?(Z|[+-]\d\d:?\d\d)?)?/.exec(text?.trim() ?? "") ?? [];
  const time = Date.parse(`${day}T${clock}${zone}`);
  return day === undefined || Number.isNaN(time) ? undefined : new Date(time).toISOString();
}
