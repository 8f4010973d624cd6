import { toFunction } from "@worklore/kernel";
import { initOperation } from "./init-operation.js";

/** Set up this project's agent clients with the server, hooks and skills. */
export const init = toFunction(initOperation);
