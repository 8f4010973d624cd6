import { graphPackage } from "@worklore/ast-graph";
import { continuityPackage } from "@worklore/continuity";
import { type AnyOperation, composeOperations, definePackage } from "@worklore/kernel";
import { plannerPackage } from "@worklore/planner";
import { traceabilityPackage } from "@worklore/traceability";
import { workflowPackage } from "@worklore/workflow-core";
import * as functions from "./setup/library.js";

const setupPackage = definePackage({ name: "mcp-server", functions });

/** The whole product. The command, the servers and `openWorklore` are all made from this list. */
export const packages = [
  graphPackage,
  traceabilityPackage,
  workflowPackage,
  continuityPackage,
  plannerPackage,
  setupPackage,
];

export const operationsByFunction = composeOperations(packages);

const LEADING_TOOLSETS = ["setup", "explore", "graph", "why", "tickets", "memory", "plan"];
const rankOf = ({ toolset }: AnyOperation): number =>
  LEADING_TOOLSETS.includes(toolset) ? LEADING_TOOLSETS.indexOf(toolset) : LEADING_TOOLSETS.length;

/** Every operation of the product, the daily ones first, as `--help` and the reference list them. */
export const operations: readonly AnyOperation[] = [...new Set(operationsByFunction.values())].sort(
  (one, other) => rankOf(one) - rankOf(other),
);
