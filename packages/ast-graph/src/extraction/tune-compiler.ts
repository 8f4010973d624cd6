import { setFlagsFromString } from "node:v8";

const DEFAULT_INTERRUPT_BUDGET = 132 * 1024;

/**
 * In a cold index V8 spends two fifths of all CPU time optimizing code, once in each thread, and the cores are needed
 * for parsing. The flags hold for the whole process, so only a program that owns its process sets them. While they
 * are set, V8 refuses code that was compiled without them, and the other way round.
 */
export function tuneCompiler(isSparing: boolean): void {
  setFlagsFromString(isSparing ? "--no-turbo-inlining" : "--turbo-inlining");
  // Later versions of V8 have a cheaper middle tier, and no such flag.
  if (process.versions.v8.startsWith("11.")) {
    setFlagsFromString(`--interrupt-budget=${DEFAULT_INTERRUPT_BUDGET * (isSparing ? 5 : 1)}`);
  }
}
