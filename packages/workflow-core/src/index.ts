import { definePackage } from "@worklore/kernel";
import { attendCall } from "./agents/presence.js";
import * as functions from "./library.js";
import * as reports from "./operations/reports.js";
import * as tickets from "./operations/tickets.js";
import * as work from "./operations/work.js";

export * from "./library.js";
export type { Criterion } from "./model/criteria.js";
export type { GateStatus, PhaseStatus, TicketStatus } from "./model/statuses.js";
export type { Comment, Discussion, TicketNote } from "./tickets/discussion.js";
export type { TicketDetail } from "./tickets/get-ticket-status.js";
export type { GateView, PhaseView, TicketSummary } from "./tickets/ticket-view.js";
export type { WorkEvent } from "./work/after-work.js";
export { attendCall };

export type WorkflowFunctions = typeof functions;

/** Tickets, claims and gates, for a program that composes packages. */
export const workflowPackage = definePackage({
  name: "workflow-core",
  functions,
  resources: [
    { name: "board", uri: "worklore://board", description: "The state of all work", operation: reports.getBoard },
    {
      name: "ticket",
      uri: "worklore://ticket/{ticket_id}",
      description: "One ticket with its phases",
      operation: tickets.getTicketStatus,
    },
    {
      name: "queue",
      uri: "worklore://queue/{agent_type}",
      description: "The work that one type of agent may claim",
      operation: work.listAvailableWork,
    },
  ],
  configKeys: ["agents", "file_conflicts", "github", "priority_order", "tickets"],
  loadSections: async () => [(await import("./store/section.js")).workflowSection],
  callbacks: { beforeCall: attendCall },
  checkConfig: async (context) => (await import("./health.js")).checkConfig(context),
  healthChecks: { store: async (context) => (await import("./health.js")).checkStore(context) },
});
