import { clip } from "@worklore/kernel";
import type { Targets } from "./match-code.js";

export const DECISION_STATUSES = [
  "proposed",
  "accepted",
  "rejected",
  "deprecated",
  "reverted",
  "superseded",
  "partly_superseded",
  "unknown",
] as const;

/** Records in folders of samples and experiments are not read at all. These hold trials too, but not always. */
const SIDE_PROJECT =
  /(?:^|\/)_?(?:experimental|sandbox(?:es)?|pocs?|scratch|evals?|bench(?:marks?)?|showcases?|starters|tutorials?|archived?)(?:\/|$)/i;

export type DecisionStatus = (typeof DECISION_STATUSES)[number];

/** One decision's claim to have replaced another, or to have been replaced. */
interface Replacement {
  /** An id, or the path of a record from the folder of the one that refers to it. */
  reference: string;
  effect: "superseded" | "partly_superseded" | "reverted";
}

/** One of the things that a decision weighed. */
export interface Option {
  /** In the record's words, without the reasons that follow them. */
  name: string;
  /** `considered` is for a record that does not say clearly which option it chose. */
  verdict: "chosen" | "rejected" | "considered";
  /** The libraries, products and code that it names. */
  names: string[];
  /** The record says in so many words not to use it. */
  is_banned?: true;
}

interface DecisionText {
  id: string;
  title: string;
  /** `unknown` binds nobody. Mined prose has it, and a record whose status is not understood. */
  status: DecisionStatus;
  /** The status as it is written, or null if none is. */
  status_label: string | null;
  ticket: string | null;
  date: string | null;
  source_file: string;
  line: number;
  /** `structured` is a `DD-` block, `heuristic` is rationale mined from prose, `intent` is not yet in a file. */
  extraction_method: "structured" | "adr" | "register" | "heuristic" | "intent";
  /** The folder of the project that it governs; empty for the whole repository. */
  scope: string;
  /** The whole record or entry, as it is written but for its line ends. */
  text: string;
  /** The line of the file at which `text` starts. */
  text_line: number;
  context: string;
  decision: string;
  rationale: string;
  alternatives: string;
  trade_offs: string;
  /** What it chose and what it turned down. */
  options: Option[];
  /** The symbols, files and folders that it says it affects, as written. */
  affects: string[];
  /** Other code that its text names. */
  mentions: string[];
}

export interface Relations {
  replaces: Replacement[];
  replaced_by: Replacement[];
}

/** A decision as one document states it. */
export type DecisionDraft = DecisionText & Relations;
export type AnalysedDraft = Relations & { decision: Decision };

/** What a decision is found by. It is stored with the decision, so that a hook need not work it out. */
export interface DecisionLookup {
  /** Of the ids that may refer to it. */
  keys: string[];
  /** The search terms of each part, joined by spaces. `subject` is what its title is about; `other` is no field's. */
  terms: Record<"subject" | "title" | "names" | "reasons" | "rest" | "other", string>;
  targets: Targets;
}

/** A decision as the whole repository states it. */
export interface Decision extends DecisionText, DecisionLookup {
  supersedes: string[];
  superseded_by: string[];
  /** Other statements of the same `DD-` id, such as a ticket's beside its design's. */
  also_in: Pick<DecisionText, "source_file" | "line" | "title" | "rationale">[];
}

export type DecisionSummary = Pick<
  Decision,
  "id" | "title" | "status" | "status_label" | "ticket" | "source_file" | "line" | "extraction_method" | "superseded_by"
>;

export function summariseDecision(decision: Decision): DecisionSummary {
  const { id, title, status, status_label, ticket, source_file, line, extraction_method, superseded_by } = decision;
  return { id, title, status, status_label, ticket, source_file, line, extraction_method, superseded_by };
}

/** The start of a decision's reasons, on one line. */
export function gist(decision: Decision, length: number): string {
  return clip(decision.rationale || decision.decision || decision.context, length);
}

/** Whether it is accepted, and not wholly replaced. */
export function isInForce({ status }: Pick<Decision, "status">): boolean {
  return status === "accepted" || status === "partly_superseded";
}

/** In force, and recorded as a decision: reasons that were mined from prose bind nobody. */
export function isBinding(decision: Pick<Decision, "status" | "extraction_method">): boolean {
  return isInForce(decision) && !isMined(decision);
}

/** Whether a file or folder lies in the project that the decision governs. */
export function isInScope({ scope }: Pick<Decision, "scope">, path: string): boolean {
  return scope === "" || path === scope || path.startsWith(`${scope}/`);
}

/** Whether it belongs to a trial or a sample, which says nothing of work that does not name its files. */
export function isOfSideProject({ scope }: Pick<Decision, "scope">): boolean {
  return SIDE_PROJECT.test(scope);
}

export function isMined({ extraction_method }: Pick<Decision, "extraction_method">): boolean {
  return extraction_method === "heuristic";
}

export function blankDraft(): Omit<DecisionDraft, "id" | "title" | "extraction_method"> {
  const texts = { context: "", decision: "", rationale: "", alternatives: "", trade_offs: "" };
  const links = { options: [], affects: [], mentions: [], replaces: [], replaced_by: [] };
  const place = { source_file: "", line: 0, scope: "", text: "", text_line: 0 };
  return { status: "accepted", status_label: null, ticket: null, date: null, ...place, ...texts, ...links };
}
