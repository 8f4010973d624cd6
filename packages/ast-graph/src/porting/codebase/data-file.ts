import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Context, projectPath, WorkloreError } from "@worklore/kernel";

/** Where an argument leads. A server's caller may have less access than the server, so it stays in the project. */
export function locate({ session, project, caller }: Context, path: string): string {
  const given = resolve(session.cwd, path);
  const real = existsSync(given) ? realpathSync(given) : undefined;
  if (caller?.isClient) projectPath(project, real ?? given);
  if (real) return real;
  throw new WorkloreError("file_not_found", `${given} does not exist.`, "Check the path.");
}

export function readDataFile(file: string, maxMebibytes: number, parse: (text: string) => unknown): unknown {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > maxMebibytes * 2 ** 20) {
    throw invalidFile(file, `it must be a file of at most ${maxMebibytes} MiB`);
  }
  const bytes = readFileSync(file);
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw invalidFile(file, (error as Error).message);
  }
}

export function invalidFile(file: string, problem: string): WorkloreError {
  return new WorkloreError("invalid_file", `${file}: ${problem}`, "Correct the file and try again.");
}
