import { toFunction } from "@worklore/kernel";
import * as checks from "./operations/check-operations.js";
import * as memory from "./operations/memory-operations.js";
import * as model from "./operations/model-operations.js";
import * as register from "./operations/register-operations.js";
import * as session from "./operations/session-operations.js";
import * as worktrees from "./operations/worktree-operations.js";

/** What earlier sessions settled and left open that bears on this work. */
export const getBriefing = toFunction(session.getBriefing);
/** Search notes, retros, handoffs, decisions and tickets for what earlier sessions knew. */
export const recall = toFunction(memory.recall);
/** Save a fact for later sessions. It is flagged once the code it is about changes. */
export const remember = toFunction(memory.remember);
/** Record a settled design question, so that no session reopens it. */
export const recordDecision = toFunction(register.recordDecision);
/** Before a commit or a design, check the diff or a proposal against decisions, rules and claims. */
export const checkChange = toFunction(checks.checkChange);
/** List every place in the working tree that breaks a decision's rules, old debt included. */
export const listViolations = toFunction(checks.listViolations);
/** At the end of a session, record what it learned. The next briefings show it. */
export const recordRetro = toFunction(memory.recordRetro);
/** Before you stop, store a prompt for the next session. Git and ticket state are added. */
export const writeHandoff = toFunction(session.writeHandoff);
/** Erase a note, retro or handoff. */
export const forget = toFunction(memory.forget);
/** Turn on recall by meaning for this user: download the model or take a folder, and embed this project's entries. */
export const enableModel = toFunction(model.enableModel);
/** Turn off recall by meaning, and remove the downloaded model and this project's vectors. */
export const disableModel = toFunction(model.disableModel);
/** List retros, newest first. */
export const listRetros = toFunction(memory.listRetros);
/** List all that is known about one symbol, file, folder or ticket: decisions, notes, tickets, commits and claims. */
export const getFacts = toFunction(memory.getFacts);
/** Write to the register the intents filed from worktrees and the rulings that it has lost, or decline them. */
export const settleDecisions = toFunction(register.settleDecisions);
/** File something that you found outside your task, as a ticket, a note or a won't-fix ruling. */
export const triageFinding = toFunction(register.triageFinding);
/**
 * Tell which linked worktrees have landed (merged, cherry-picked, rebased or squashed), and which
 * are unlanded, dirty or in use.
 */
export const auditWorktrees = toFunction(worktrees.auditWorktrees);
/** Remove the worktrees that are proven landed and hold no file that would be lost. A dry run unless confirmed. */
export const pruneWorktrees = toFunction(worktrees.pruneWorktrees);
/** Check the config, the stores, the indexes, the decision ids and the rules, and rebuild what can be rebuilt. */
export const doctor = toFunction(checks.doctor);
/** Print the briefing as a client's start-of-session hook. It never waits for a lock, and never fails. */
export const hookSessionStart = toFunction(session.hookSessionStart);
/** Save the state of this worktree for the next briefing, as a client's end-of-session hook. */
export const hookSessionEnd = toFunction(session.hookSessionEnd);
