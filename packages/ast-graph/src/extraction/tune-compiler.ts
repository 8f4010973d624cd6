import { setFlagsFromString } from "node:v8";

/**
 * In a cold index V8 spends two fifths of all CPU time optimizing code, once in each thread, and the cores are needed
 * for parsing. The flags hold for the whole process, so only a program that owns its process sets them.
 */
export function tuneCompiler(): void {
  setFlagsFromString("--no-turbo-inlining");
  // Later versions of V8 have a cheaper middle tier, and no such flag.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=600000");
}
