import { type AnyOperation, type ReadableResource, toFunction } from "@worklore/kernel";
import * as agents from "./operations/agents.js";
import * as gates from "./operations/gates.js";
import * as git from "./operations/git.js";
import * as reports from "./operations/reports.js";
import * as tickets from "./operations/tickets.js";
import * as transfer from "./operations/transfer.js";
import * as views from "./operations/views.js";
import * as work from "./operations/work.js";

export { attendCall } from "./agents/presence.js";
export type { GateStatus, PhaseStatus, TicketStatus } from "./model/statuses.js";
export type { TicketDetail } from "./tickets/get-ticket-status.js";
export type { GateView, PhaseView, TicketSummary } from "./tickets/ticket-view.js";
export type { WorkEvent } from "./work/after-work.js";

/** The top-level keys of `.workflow/config.yaml` that this package reads. */
export const WORKFLOW_CONFIG_KEYS = ["agents", "file_conflicts", "github", "priority_order", "tickets"];

export const workflowOperations: readonly AnyOperation[] = [
  tickets.createTicket,
  tickets.updateTicket,
  tickets.getTicketStatus,
  tickets.listTickets,
  tickets.listBlocked,
  tickets.addDependency,
  tickets.removeDependency,
  work.listAvailableWork,
  work.claimPhase,
  work.startPhase,
  work.completePhase,
  work.failPhase,
  work.releasePhase,
  work.retryPhase,
  work.skipPhase,
  work.runScheduler,
  work.logBuildAttempt,
  work.declareFiles,
  work.checkConflicts,
  agents.registerAgent,
  agents.heartbeat,
  agents.listAgents,
  agents.cleanupStale,
  gates.requestHumanReview,
  gates.listGates,
  gates.approveGate,
  gates.rejectGate,
  gates.requestGateRevisions,
  reports.getBoard,
  reports.getPhaseMetrics,
  reports.getAuditLog,
  views.getLanes,
  views.getTicketGraph,
  views.getGateDiff,
  git.setupBranch,
  git.commitAndPush,
  git.createOrUpdatePr,
  git.postPrComment,
  git.getPrReviews,
  git.replyToReviewComment,
  git.postDesignDiagrams,
  transfer.importTickets,
  transfer.exportData,
  transfer.importData,
  transfer.listBackups,
];

export const workflowResources: readonly ReadableResource[] = [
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
];

export const createTicket = toFunction(tickets.createTicket);
export const updateTicket = toFunction(tickets.updateTicket);
export const getTicketStatus = toFunction(tickets.getTicketStatus);
export const listTickets = toFunction(tickets.listTickets);
export const listBlocked = toFunction(tickets.listBlocked);
export const addDependency = toFunction(tickets.addDependency);
export const removeDependency = toFunction(tickets.removeDependency);
export const listAvailableWork = toFunction(work.listAvailableWork);
export const claimPhase = toFunction(work.claimPhase);
export const startPhase = toFunction(work.startPhase);
export const completePhase = toFunction(work.completePhase);
export const failPhase = toFunction(work.failPhase);
export const releasePhase = toFunction(work.releasePhase);
export const retryPhase = toFunction(work.retryPhase);
export const skipPhase = toFunction(work.skipPhase);
export const runScheduler = toFunction(work.runScheduler);
export const logBuildAttempt = toFunction(work.logBuildAttempt);
export const declareFiles = toFunction(work.declareFiles);
export const checkConflicts = toFunction(work.checkConflicts);
export const registerAgent = toFunction(agents.registerAgent);
export const heartbeat = toFunction(agents.heartbeat);
export const listAgents = toFunction(agents.listAgents);
export const cleanupStale = toFunction(agents.cleanupStale);
export const requestHumanReview = toFunction(gates.requestHumanReview);
export const listGates = toFunction(gates.listGates);
export const approveGate = toFunction(gates.approveGate);
export const rejectGate = toFunction(gates.rejectGate);
export const requestGateRevisions = toFunction(gates.requestGateRevisions);
export const getBoard = toFunction(reports.getBoard);
export const getPhaseMetrics = toFunction(reports.getPhaseMetrics);
export const getAuditLog = toFunction(reports.getAuditLog);
export const getLanes = toFunction(views.getLanes);
export const getTicketGraph = toFunction(views.getTicketGraph);
export const getGateDiff = toFunction(views.getGateDiff);
export const setupBranch = toFunction(git.setupBranch);
export const commitAndPush = toFunction(git.commitAndPush);
export const createOrUpdatePr = toFunction(git.createOrUpdatePr);
export const postPrComment = toFunction(git.postPrComment);
export const getPrReviews = toFunction(git.getPrReviews);
export const replyToReviewComment = toFunction(git.replyToReviewComment);
export const postDesignDiagrams = toFunction(git.postDesignDiagrams);
export const importTickets = toFunction(transfer.importTickets);
export const exportData = toFunction(transfer.exportData);
export const importData = toFunction(transfer.importData);
export const listBackups = toFunction(transfer.listBackups);
export { exportData as export, importData as import };
