import { graphOperations } from "@worklore/ast-graph";
import type { AnyOperation } from "@worklore/kernel";

/** Every operation of the product. */
export const operations: readonly AnyOperation[] = [...graphOperations];
