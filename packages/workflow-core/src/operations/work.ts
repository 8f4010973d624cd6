import {
  asPath,
  asVerbatim,
  clip,
  count,
  defineOperation,
  joinLines,
  pageFields,
  renderPage,
  worktreeField,
} from "@worklore/kernel";
import * as z from "zod";
import type { Claimed, NothingClaimed } from "../work/claim-phase.js";
import type { WorkItem } from "../work/list-available-work.js";
import { agentField, agentType, claimFields, line, paths, prose, resultFields, text } from "./fields.js";
import { counted, labelled, renderConflicts, renderGate, renderOutcome, withDescription } from "./render.js";
import { renderDiscussion } from "./render-discussion.js";

const phaseOperations = () => import("../work/phase-operations.js");

export const listAvailableWork = defineOperation({
  name: "list_available_work",
  summary: "List the phases that may be claimed now, in the order in which claim_phase takes them.",
  toolset: "tickets-extras",
  effect: "read",
  input: () =>
    z.object({
      agent_type: agentType.optional().describe("Only what this type of agent may claim"),
      agent_id: line.optional().describe("Only what this agent may claim"),
      ...pageFields,
    }),
  load: async () => (await import("../work/list-available-work.js")).listAvailableWork,
  render: (page) => renderPage(page, renderWork, "No work is available."),
});

export const claimPhase = defineOperation({
  name: "claim_phase",
  summary:
    "Before working, take a ticket, or the most urgent free one, so that no other agent does. Later calls default to this claim.",
  toolset: "tickets",
  effect: "write",
  input: () =>
    z.object({
      ticket_id: line.optional(),
      phase_id: line.optional(),
      agent_type: agentType.optional().describe("Your role"),
      agent_id: line.optional().describe("Default: registers you"),
      ...worktreeField,
    }),
  load: async () => (await import("../work/claim-phase.js")).claimPhase,
  render: renderClaim,
});

export const startPhase = defineOperation({
  name: "start_phase",
  summary: "Mark your claimed phase as running. Completing implies it.",
  toolset: "tickets-extras",
  effect: "write",
  input: () => z.object(claimFields),
  load: async () => (await phaseOperations()).startPhase,
  render: renderOutcome,
});

export const completePhase = defineOperation({
  name: "complete_phase",
  summary: "Finish your claimed phase. The last one closes the ticket.",
  toolset: "tickets",
  effect: "write",
  input: () => z.object({ summary: text.optional().describe("What was done"), ...resultFields, ...claimFields }),
  load: async () => (await phaseOperations()).completePhase,
  render: renderOutcome,
});

export const failPhase = defineOperation({
  name: "fail_phase",
  summary: "Report that your claimed phase cannot be done. It is not offered again until retry_phase.",
  toolset: "tickets-extras",
  effect: "write",
  input: () => z.object({ reason: prose, ...claimFields }),
  load: async () => (await phaseOperations()).failPhase,
  render: renderOutcome,
});

export const releasePhase = defineOperation({
  name: "release_phase",
  summary: "Give your claimed phase back when you stop before it is done.",
  toolset: "tickets",
  effect: "write",
  input: () => z.object({ reason: text.optional().describe("For the next holder"), ...claimFields }),
  load: async () => (await phaseOperations()).releasePhase,
  render: renderOutcome,
});

export const retryPhase = defineOperation({
  name: "retry_phase",
  summary: "Offer a failed phase again. A completed or skipped one is done again, with those that follow it.",
  toolset: "tickets-extras",
  effect: "write",
  input: () =>
    z.object({
      phase_id: line.describe("A ticket's id stands for its failed phase, or for the work that was rejected"),
      reason: text.optional().describe("For the next holder"),
      ...agentField,
    }),
  load: async () => (await phaseOperations()).retryPhase,
  render: renderOutcome,
});

export const skipPhase = defineOperation({
  name: "skip_phase",
  summary: "Pass over a phase that is not needed. A gate cannot be skipped, nor another agent's claim.",
  toolset: "tickets-extras",
  effect: "write",
  input: () => z.object({ phase_id: line, reason: prose, ...agentField }),
  load: async () => (await phaseOperations()).skipPhase,
  render: renderOutcome,
});

export const runScheduler = defineOperation({
  name: "run_scheduler",
  summary: "Apply edits of .workflow/ to unfinished tickets. Everything else is scheduled as it happens.",
  toolset: "tickets-extras",
  effect: "write",
  input: () => z.object({}),
  load: async () => (await import("../work/run-scheduler.js")).runScheduler,
  render: (run) =>
    joinLines(
      `${run.changed} of ${count(run.tickets, "unfinished ticket")} changed.`,
      labelled("These have a gate, so a person has to run this for them", run.needs_person ?? []),
      labelled("Available", counted(run.available)),
    ),
});

export const logBuildAttempt = defineOperation({
  name: "log_build_attempt",
  summary: "Log one try at building or testing your phase, and learn whether you are going in circles.",
  toolset: "tickets-extras",
  effect: "write",
  input: () =>
    z.object({
      result: z.enum(["pass", "fail"]),
      hypothesis: text.optional().describe("What you thought would fix it"),
      files: asPath(paths.optional().describe("Files changed for this try")),
      output: asVerbatim(text.optional().describe("The error. Only a hash of it is kept")),
      ...claimFields,
    }),
  load: async () => (await import("../work/log-build-attempt.js")).logBuildAttempt,
  render: (outcome) =>
    joinLines(
      `Attempt ${outcome.attempt} on ${outcome.phase_id} is logged.`,
      outcome.going_in_circles &&
        `You are going in circles: ${outcome.signs.join("; ")}. Try another approach, or call request_human_review.`,
    ),
});

export const declareFiles = defineOperation({
  name: "declare_files",
  summary: "Before editing, say which files your claim will change, and learn who else has declared them.",
  toolset: "tickets",
  effect: "write",
  input: () =>
    z.object({
      files: asPath(paths.describe("Paths, folders or globs")),
      replace: z.boolean().optional().describe("Drop earlier ones"),
      ...claimFields,
    }),
  load: async () => (await import("../files/file-claims.js")).declareFiles,
  render: (report) => joinLines(labelled("Declared", report.files), renderConflicts(report) || "No conflicts."),
});

export const checkConflicts = defineOperation({
  name: "check_conflicts",
  summary: "Tell whether other agents have declared any of these files.",
  toolset: "tickets-extras",
  effect: "read",
  input: () =>
    z.object({
      files: asPath(
        paths
          .optional()
          .describe("Paths, folders or globs. Default: those you declared, or everyone's if you hold no claim"),
      ),
      ...agentField,
      ...worktreeField,
    }),
  hasFindings: (report) => report.conflicts.length > 0,
  load: async () => (await import("../files/file-claims.js")).checkConflicts,
  render: (report) => renderConflicts(report) || "No conflicts.",
});

function renderWork({ phase_id, priority, title, phase, agent_type, expired_holder }: WorkItem): string {
  const left = expired_holder ? `, left by ${expired_holder}` : "";
  return `${phase_id} [${priority}] ${title}: ${phase} (${agent_type})${left}`;
}

function renderClaim(claim: Claimed | NothingClaimed): string {
  if (!claim.claimed)
    return joinLines(
      "No work is available to you.",
      labelled("Pass your role as agent_type. These have work waiting", counted(claim.waiting_for)),
    );
  const repeatsReview = claim.reviews.some(({ notes }) => claim.feedback === `Changes requested: ${notes}`);
  const head = joinLines(
    `Claimed ${claim.phase_id} (${claim.phase}) as ${claim.agent_id}, until ${claim.lease_expires_at}. Any call renews that.`,
    `${claim.ticket_id} [${claim.priority}] ${claim.title}`,
    claim.branch && `Branch: ${claim.branch}`,
    claim.instructions && `Instructions: ${claim.instructions}`,
    !repeatsReview && claim.feedback && `From before: ${claim.feedback}`,
    ...claim.reviews.map((gate) => `Review ${renderGate(gate)}`),
    ...claim.earlier.map(({ phase, summary }) => `${phase}: ${clip(summary)}`),
    renderDiscussion(claim),
  );
  return withDescription(head, claim.description === claim.title ? "" : claim.description);
}
