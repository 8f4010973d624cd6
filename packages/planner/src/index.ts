import type { AnyOperation } from "@worklore/kernel";
import { sandboxOperations } from "./sandbox/operations.js";

export { applySandbox, createSandbox, listSandboxes, loadSandboxSection, verifySandbox } from "./sandbox/operations.js";

export const plannerOperations: readonly AnyOperation[] = [...sandboxOperations];
