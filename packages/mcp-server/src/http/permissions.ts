import { type AnyOperation, WorkloreError } from "@worklore/kernel";
import { operations } from "../product.js";
import { selectTools, type ToolSelection } from "../toolsets.js";
import { confinePaths } from "./confine-paths.js";
import type { Role } from "./tokens.js";

export interface PermissionOptions extends ToolSelection {
  /** Serves the tools that run commands on the server's machine. */
  allowCommands?: boolean;
  /** More operations for reviewers, such as those that only a page needs. They are served under `/api` alone. */
  apiOperations?: readonly AnyOperation[];
}

/** What one role may call at one endpoint. */
export interface Permissions {
  allowed: AnyOperation[];
  mayDecide: boolean;
  /** Why an operation that exists is not among the allowed. */
  explainMissing(name: string): WorkloreError | undefined;
}

/** Agents get the chosen toolsets. Reviewers also get the gates, and under `/api` every toolset. */
export function permissionsOf(role: Role, endpoint: "mcp" | "api", options: PermissionOptions): Permissions {
  const { toolsets = ["default"], readOnly, allowCommands, apiOperations = [] } = options;
  const offered = selectTools({
    toolsets: role === "agent" ? toolsets : [...toolsets, endpoint === "api" ? "all" : "gates"],
    readOnly,
  });
  if (role === "reviewer" && endpoint === "api") {
    offered.push(...apiOperations.filter(({ effect }) => !readOnly || effect === "read"));
  }
  const objection = (operation: AnyOperation): WorkloreError | undefined => {
    const { name, needsPerson, runsCommands, toolset, effect } = operation;
    if (needsPerson && role === "agent") {
      return new WorkloreError("wrong_role", `${name} needs a reviewer's token.`, "Leave this decision to a person.");
    }
    if (runsCommands && !allowCommands) {
      const cause = `${name} runs commands on the server, which is off over HTTP.`;
      return new WorkloreError("commands_off", cause, "Run it on your own machine, or serve with --allow-commands.");
    }
    if (offered.includes(operation)) return undefined;
    let nextStep = `Start the server with --toolsets default,${toolset}.`;
    if (readOnly && effect !== "read") nextStep = "Use a server that was not started with --read-only.";
    if (operation.servedOverMcp === false) nextStep = "Run it as a command.";
    return new WorkloreError("not_served", `This server does not serve ${name}.`, nextStep);
  };
  return {
    allowed: offered.filter((operation) => !objection(operation)).map(confinePaths),
    mayDecide: role === "reviewer",
    explainMissing(name) {
      const operation = operations.find((each) => each.name === name);
      return operation && objection(operation);
    },
  };
}
