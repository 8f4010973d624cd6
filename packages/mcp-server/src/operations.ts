import { graphOperations } from "@worklore/ast-graph";
import type { AnyOperation } from "@worklore/kernel";
import { traceabilityOperations } from "@worklore/traceability";

/** Every operation of the product. */
export const operations: readonly AnyOperation[] = [...graphOperations, ...traceabilityOperations];
