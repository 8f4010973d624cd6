import type * as graph from "@worklore/ast-graph";
import type * as trace from "@worklore/traceability";
import type * as workflow from "@worklore/workflow-core";

/** The operations that the page calls, typed by their library functions. */
interface Operations {
  approve_gate: typeof workflow.approveGate;
  find_callees: typeof graph.findCallees;
  find_callers: typeof graph.findCallers;
  get_audit_log: typeof workflow.getAuditLog;
  get_commit_context: typeof trace.getCommitContext;
  get_decision: typeof trace.getDecision;
  get_gate_diff: typeof workflow.getGateDiff;
  get_lanes: typeof workflow.getLanes;
  get_outline: typeof graph.getOutline;
  get_overview: typeof graph.getOverview;
  get_package_map: typeof graph.getPackageMap;
  get_symbol: typeof graph.getSymbol;
  get_symbol_history: typeof trace.getSymbolHistory;
  get_ticket_graph: typeof workflow.getTicketGraph;
  get_ticket_impact: typeof trace.getTicketImpact;
  get_ticket_status: typeof workflow.getTicketStatus;
  list_agents: typeof workflow.listAgents;
  list_decisions: typeof trace.listDecisions;
  list_gates: typeof workflow.listGates;
  list_tickets: typeof workflow.listTickets;
  reject_gate: typeof workflow.rejectGate;
  request_gate_revisions: typeof workflow.requestGateRevisions;
  retry_phase: typeof workflow.retryPhase;
  search_decisions: typeof trace.searchDecisions;
  search_symbols: typeof graph.searchSymbols;
  why_symbol: typeof trace.whySymbol;
}

export type OperationName = keyof Operations;
export type Input<Name extends OperationName> = NonNullable<Parameters<Operations[Name]>[0]>;
export type Result<Name extends OperationName> = Awaited<ReturnType<Operations[Name]>>;
export type Item<Name extends OperationName> = Result<Name> extends { items: (infer Each)[] } ? Each : never;
