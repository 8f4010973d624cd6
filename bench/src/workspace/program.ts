import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A path below `bench/`. Every bundle sits directly in `bench/dist/`. */
export function benchPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** `npm run` moves to the package's folder, and keeps the one that the user meant in INIT_CWD. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

export function positiveInteger(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${flag} takes a positive integer, not "${text}".`);
  return Number(text);
}

export function oneOf<Choice extends string>(
  flag: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === text);
  if (choice === undefined) throw new Error(`${flag} takes one of: ${choices.join(", ")}.`);
  return choice;
}

/** Exit 2 tells a run that broke from a check with findings, which sets 1. */
export async function runProgram(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 2;
  }
}
