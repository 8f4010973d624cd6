import { type AnyOperation, kebabCase, WorkloreError } from "@worklore/kernel";
import { operations } from "./product.js";

export interface ToolSelection {
  /** Names of toolsets, `default` or `all`. */
  toolsets?: readonly string[];
  /** Serves only operations that change nothing but rebuildable indexes. */
  readOnly?: boolean;
}

/** The daily loop across all five layers. Agents pass over a server that lists many tools, so it is kept short. */
export const DEFAULT_TOOLS: readonly string[] = [
  ...["explore", "find_callers", "get_impact", "why_symbol"],
  ...["get_briefing", "recall", "remember", "record_decision", "check_change", "triage_finding", "write_handoff"],
  ...["create_ticket", "get_ticket_status", "list_tickets"],
  ...["claim_phase", "complete_phase", "release_phase", "declare_files"],
  ...["start_workflow", "execute_workflow_step"],
];

/** The operations that a server with these options serves as tools. */
export function selectTools({ toolsets = ["default"], readOnly }: ToolSelection): AnyOperation[] {
  const servable = operations.filter((operation) => operation.servedOverMcp !== false);
  const choices = ["default", "all", ...new Set(servable.map((operation) => operation.toolset))];
  const unknown = toolsets.find((name) => !choices.includes(name));
  if (unknown !== undefined) {
    throw new WorkloreError(
      "unknown_toolset",
      `There is no toolset "${unknown}".`,
      `Use any of: ${choices.join(", ")}.`,
    );
  }
  const served = servable.filter(({ name, toolset }) =>
    toolsets.some((each) => each === "all" || each === toolset || (each === "default" && DEFAULT_TOOLS.includes(name))),
  );
  return readOnly ? served.filter(({ effect }) => effect === "read").map((each) => each.readOnlyForm ?? each) : served;
}

/** Whether a call can do more than read and change the project's own data. A person's decision is never left to a client. */
export function isOpenWorld({ reachesOut, runsCommands, needsPerson }: AnyOperation): boolean {
  return Boolean(reachesOut || runsCommands || needsPerson);
}

/** For a tool that the server would have with one more toolset. */
export function explainUnchosen(name: string, { readOnly }: ToolSelection): WorkloreError | undefined {
  const tool = selectTools({ toolsets: ["all"], readOnly }).find((each) => each.name === name && !each.needsPerson);
  const nextStep = `Run \`worklore ${kebabCase(name)}\`, or start the server with --toolsets default,${tool?.toolset}.`;
  return tool && new WorkloreError("not_served", `This server does not serve ${name}.`, nextStep);
}
