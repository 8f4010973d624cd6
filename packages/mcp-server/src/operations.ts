import { graphOperations } from "@worklore/ast-graph";
import type { AnyOperation } from "@worklore/kernel";
import { traceabilityOperations } from "@worklore/traceability";
import { workflowOperations } from "@worklore/workflow-core";

/** Every operation of the product. */
export const operations: readonly AnyOperation[] = [
  ...graphOperations,
  ...traceabilityOperations,
  ...workflowOperations,
];
