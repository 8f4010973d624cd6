import { type Context, definePackage, hasPreciousData, type PreciousSection } from "@worklore/kernel";
import {
  type Decision,
  governingDecisions,
  type PendingDecision,
  reindexAfter,
  traceabilityPackage,
  type Work,
} from "@worklore/traceability";
import { workflowPackage } from "@worklore/workflow-core";
import type { RejectedApproach, RejectedQuery } from "./checks/rejected-approaches.js";
import * as functions from "./library.js";
import { embedWhenIdle } from "./meaning/embed-when-idle.js";
import type { Recalled, RecallInput } from "./memory/recall.js";
import type { CodeSubject, WorkOnCode } from "./memory/work-on-code.js";
import { indexFile, vectorFile } from "./search/index-file.js";

export type { Briefing } from "./briefing/get-briefing.js";
export type { ChangeCheck } from "./checks/check-change.js";
export type { Handoff } from "./handoff/write-handoff.js";
export * from "./library.js";
export type { DisabledModel, EnabledModel } from "./meaning/switch-model.js";
export type { Entry, EntryKind } from "./memory/entry.js";
export type { Facts } from "./memory/get-facts.js";
export type { Retro } from "./memory/retros.js";
export type { ViolationList } from "./rules/list-violations.js";
export type { Violation } from "./rules/violation.js";
export type { AuditedWorktree } from "./worktrees/audit-worktrees.js";
export type { Recalled, RejectedApproach };

export type ContinuityFunctions = typeof functions;

const health = () => import("./checks/health.js");

/** Briefings, memory and the register, for a program that composes packages. It also joins tickets to history. */
export const continuityPackage = definePackage({
  name: "continuity",
  dependsOn: [traceabilityPackage, workflowPackage],
  functions,
  configKeys: ["continuity"],
  loadSections: async () => [await loadContinuitySection()],
  callbacks: {
    pendingDecisions,
    beforeCall: ({ session }) => (session.options.longLived ? embedWhenIdle(session) : undefined),
    ticketTitles: async (context, ids) => (await import("@worklore/workflow-core/ledger")).ticketTitles(context, ids),
    ticketNotes: async (state, id) => (await import("./memory/ticket-notes.js")).ticketNotes(state, id),
    afterWork: async (event, context) => (await reindexAfter(event, context)) !== undefined,
  },
  indexes: [{ file: indexFile }, { file: vectorFile }],
  checkConfig: async (context) => (await health()).checkConfig(context),
  healthChecks: {
    store: async (context) => (await health()).checkStore(context),
    search: async (context) => (await health()).checkSearch(context),
    model: async (context) => (await import("./meaning/check-model.js")).checkModel(context),
    decisions: async (context) => (await health()).checkDecisions(context),
    rules: async (context) => (await health()).checkRules(context),
  },
});

/** Intents, and rulings that were written in another checkout. */
export async function pendingDecisions(context: Context): Promise<PendingDecision[]> {
  return (await import("./register/pending-decisions.js")).pendingDecisions(context);
}

/** The package's share of the precious database. */
export async function loadContinuitySection(): Promise<PreciousSection> {
  return (await import("./store/section.js")).continuitySection;
}

/** What retros and decisions have turned down that resembles the text or concerns the files, best first. */
export async function rejectedApproaches(context: Context, query: RejectedQuery): Promise<RejectedApproach[]> {
  return (await import("./checks/rejected-approaches.js")).rejectedApproaches(context, query);
}

/** `recall` by words alone, from within an operation. It never waits for the model. */
export async function recallEntries(context: Context, input: RecallInput): Promise<Recalled[]> {
  return (await import("./memory/recall.js")).recallByWords(input, context);
}

/**
 * The texts' vectors by the user's embedding model, or undefined if none is turned on. Each has length 1, so the dot
 * product of two is their cosine. The model reads a text's first 256 tokens, off the main thread. Nothing is stored.
 *
 * @example
 * const [question, answer] = (await embedTexts(context, ["flaky test", "It fails intermittently"])) ?? [];
 */
export async function embedTexts(context: Context, texts: readonly string[]): Promise<Float32Array[] | undefined> {
  return (await import("./model/embedder.js")).embedTexts(context, texts);
}

/** The notes, open tickets and others' claims on some files and symbols. */
export async function workOnCode(context: Context, code: readonly CodeSubject[]): Promise<WorkOnCode> {
  if (!hasPreciousData(context.project)) return { notes: [], tickets: [], claims: [] };
  return (await import("./memory/work-on-code.js")).workOnCode(context, code);
}

/** The decisions in force that bear on a text, files, symbols or a ticket, the closest first. */
export async function bindingDecisions(context: Context, work: Work): Promise<Decision[]> {
  return (await governingDecisions(context, work, { bindingOnly: true })).map(({ decision }) => decision);
}
