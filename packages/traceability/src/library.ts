import { toFunction } from "@worklore/kernel";
import * as checks from "./operations/check-operations.js";
import * as decisions from "./operations/decision-operations.js";
import * as history from "./operations/history-operations.js";
import * as symbols from "./operations/symbol-operations.js";

/** Explain why a symbol is as it is: the decisions, tickets and commits that shaped it. */
export const whySymbol = toFunction(symbols.whySymbolOperation);
/** List every commit that changed a symbol, and how, through renames and moves. */
export const getSymbolHistory = toFunction(symbols.getSymbolHistoryOperation);
/** Search recorded design decisions (ADRs, DD blocks, registers). */
export const searchDecisions = toFunction(decisions.searchDecisionsOperation);
/** Read a decision whole before you follow or replace it, with its code and commits. */
export const getDecision = toFunction(decisions.getDecisionOperation);
/** Show what a ticket changed: its commits, decisions, symbols and files. */
export const getTicketImpact = toFunction(history.getTicketImpactOperation);
/** List the repository's decisions with their status. Rationale mined from prose comes last. */
export const listDecisions = toFunction(decisions.listDecisionsOperation);
/** Explain a commit: its tickets, phase and decisions, and the symbols and files that it changed. */
export const getCommitContext = toFunction(history.getCommitContextOperation);
/** List the symbols as they were at a commit, without checking it out. */
export const getSnapshotSymbols = toFunction(history.getSnapshotSymbolsOperation);
/** Show one record's fields in each of its layers: C++ struct, SQL table, pybind11, Pydantic and TypeScript. */
export const getRecordMappings = toFunction(checks.getRecordMappingsOperation);
/** Check that the layers of each record agree. Finds missing and extra fields, and mismatched names and types. */
export const checkRecordDrift = toFunction(checks.checkRecordDriftOperation);
/** Check @traces tags against the spec files. Shows the code for each requirement, untraced ones and orphan tags. */
export const getTraceabilityMatrix = toFunction(checks.getTraceabilityMatrixOperation);
/** Index new commits, their symbols and edited decisions. Queries do so by themselves; this is for hooks and builds. */
export const reindex = toFunction(history.reindexOperation);
