import { setFlagsFromString } from "node:v8";

export type Effort = "none" | "sparing" | "usual";

const DEFAULT_INTERRUPT_BUDGET = 66 * 1024;
const NO_FUNCTION = 2 ** 30;
const ANY_FUNCTION = -1;

/**
 * In a cold index V8 spends two fifths of all CPU time optimizing code, once in each thread, and the cores are needed
 * for parsing. A small job is over before that pays, and Node would wait for the optimizer before it exits.
 *
 * The flags hold for the whole process, so only a program that owns its process sets them. While they are set, V8
 * refuses code that was compiled without them, and the other way round; `usual` must therefore be its very defaults.
 */
export function tuneCompiler(effort: Effort): void {
  setFlagsFromString(effort === "none" ? "--no-turbofan" : "--turbofan");
  setFlagsFromString(`--wasm-tier-up-filter=${effort === "none" ? NO_FUNCTION : ANY_FUNCTION}`);
  setFlagsFromString(effort === "sparing" ? "--no-turbo-inlining" : "--turbo-inlining");
  // Later versions of V8 have a cheaper middle tier, and no such flag.
  if (process.versions.v8.startsWith("11.")) {
    setFlagsFromString(`--interrupt-budget=${DEFAULT_INTERRUPT_BUDGET * (effort === "sparing" ? 10 : 1)}`);
  }
}
