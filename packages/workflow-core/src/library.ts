import { toFunction } from "@worklore/kernel";
import * as agents from "./operations/agents.js";
import * as gates from "./operations/gates.js";
import * as git from "./operations/git.js";
import * as reports from "./operations/reports.js";
import * as tickets from "./operations/tickets.js";
import * as transfer from "./operations/transfer.js";
import * as views from "./operations/views.js";
import * as work from "./operations/work.js";

/** Create a ticket for work to be done. All worktrees see it at once. */
export const createTicket = toFunction(tickets.createTicket);
/** Edit, comment on, close, cancel, defer or reopen a ticket, or tick its criteria. */
export const updateTicket = toFunction(tickets.updateTicket);
/** Read a ticket before working on it: description, comments, phases, holders, gates and blockers. */
export const getTicketStatus = toFunction(tickets.getTicketStatus);
/** Find work, or check that it is not filed already. Unfinished and urgent tickets come first. */
export const listTickets = toFunction(tickets.listTickets);
/** Read all comments on a ticket in full, oldest first. */
export const listComments = toFunction(tickets.listComments);
/** List tickets that wait for another ticket, a person or a retry, each with the cause. */
export const listBlocked = toFunction(tickets.listBlocked);
/** Make a ticket wait until another is finished. A cycle is refused. */
export const addDependency = toFunction(tickets.addDependency);
/** Stop a ticket from waiting for another. */
export const removeDependency = toFunction(tickets.removeDependency);
/** List the phases that may be claimed now, in the order in which `claimPhase` takes them. */
export const listAvailableWork = toFunction(work.listAvailableWork);
/** Before working, take a ticket, or the most urgent free one, so that no other agent does. */
export const claimPhase = toFunction(work.claimPhase);
/** Mark your claimed phase as running. Completing implies it. */
export const startPhase = toFunction(work.startPhase);
/** Finish your claimed phase. The last one closes the ticket. */
export const completePhase = toFunction(work.completePhase);
/** Report that your claimed phase cannot be done. It is not offered again until `retryPhase`. */
export const failPhase = toFunction(work.failPhase);
/** Give your claimed phase back when you stop before it is done. */
export const releasePhase = toFunction(work.releasePhase);
/** Offer a failed phase again. A completed or skipped one is done again, with those that follow it. */
export const retryPhase = toFunction(work.retryPhase);
/** Pass over a phase that is not needed. A gate cannot be skipped, nor another agent's claim. */
export const skipPhase = toFunction(work.skipPhase);
/** Apply edits of .workflow/ to unfinished tickets. Everything else is scheduled as it happens. */
export const runScheduler = toFunction(work.runScheduler);
/** Log one try at building or testing your phase, and learn whether you are going in circles. */
export const logBuildAttempt = toFunction(work.logBuildAttempt);
/** Before editing, say which files your claim will change, and learn who else has declared them. */
export const declareFiles = toFunction(work.declareFiles);
/** Tell whether other agents have declared any of these files. */
export const checkConflicts = toFunction(work.checkConflicts);
/** Get an agent id. `claimPhase` does this by itself for a caller that has none. */
export const registerAgent = toFunction(agents.registerAgent);
/** Renew your lease, as any other call does, and see what you hold. */
export const heartbeat = toFunction(agents.heartbeat);
/** List the agents that are alive or hold a claim. */
export const listAgents = toFunction(agents.listAgents);
/** Release every claim whose lease has run out. Such claims are free to take even without this. */
export const cleanupStale = toFunction(agents.cleanupStale);
/** Hand your phase to a person, which ends your claim. Approval completes the phase, unless you set resume. */
export const requestHumanReview = toFunction(gates.requestHumanReview);
/** List the gates that wait for a person, or those that were decided. */
export const listGates = toFunction(gates.listGates);
/** Approve a gate, so that the ticket goes on. It is refused if the work has changed. */
export const approveGate = toFunction(gates.approveGate);
/** Reject a gate. Its phase fails, and the ticket stops until it is retried or cancelled. */
export const rejectGate = toFunction(gates.rejectGate);
/** Send the work behind a gate back with your notes. */
export const requestGateRevisions = toFunction(gates.requestGateRevisions);
/** Show the state of all work: tickets by status, queues, gates, and who holds what. */
export const getBoard = toFunction(reports.getBoard);
/** Show for each phase how often it was claimed, completed, failed and released, and how long it took. */
export const getPhaseMetrics = toFunction(reports.getPhaseMetrics);
/** List every change, newest first, with who made it. */
export const getAuditLog = toFunction(reports.getAuditLog);
/** Sort the tickets into the lanes of a board: blocked, ready, working, review, deferred and done. */
export const getLanes = toFunction(views.getLanes);
/** Show what a ticket waits for and what waits for it, through any number of steps. */
export const getTicketGraph = toFunction(views.getTicketGraph);
/** Show the changes behind a gate: as they are now while it waits, and as they were shown once it is decided. */
export const getGateDiff = toFunction(views.getGateDiff);
/** Put your claim on its ticket's branch, in this checkout or a new worktree. */
export const setupBranch = toFunction(git.setupBranch);
/** Commit your claim's work: only the named files, with the ticket's trailer. */
export const commitAndPush = toFunction(git.commitAndPush);
/** Open a pull request for the ticket's pushed branch, or edit the one that is open. */
export const createOrUpdatePr = toFunction(git.createOrUpdatePr);
/** Comment on a pull request. */
export const postPrComment = toFunction(git.postPrComment);
/** List a pull request's reviews and comments, oldest first. */
export const getPrReviews = toFunction(git.getPrReviews);
/** Reply in the thread of a comment on a line. */
export const replyToReviewComment = toFunction(git.replyToReviewComment);
/** Post the Mermaid and PlantUML files that a commit changes to its pull request. */
export const postDesignDiagrams = toFunction(git.postDesignDiagrams);
/** Import Markdown tickets, Beads, Backlog.md or Task Master. Repeating it adds nothing and undoes no progress. */
export const importTickets = toFunction(transfer.importTickets);
/** Write all data that cannot be rebuilt to files that can be read and committed. */
export const exportData = toFunction(transfer.exportData);
/** Merge an export or a backup into this repository's data. What was changed here is kept. */
export const importData = toFunction(transfer.importData);
/** List this repository's backups, newest first. `importData` restores one. */
export const listBackups = toFunction(transfer.listBackups);
export { exportData as export, importData as import };
