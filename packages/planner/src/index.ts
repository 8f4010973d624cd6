import type { AnyOperation } from "@worklore/kernel";

export const plannerOperations: readonly AnyOperation[] = [];
