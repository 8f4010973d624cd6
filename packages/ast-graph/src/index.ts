import type { AnyOperation } from "@worklore/kernel";

export const graphOperations: readonly AnyOperation[] = [];
