import { listFiles } from "@worklore/kernel";
import { laterPaths } from "../commits/file-moves.js";
import type { History } from "../commits/history.js";
import { findDepartures } from "../symbols/former-names.js";
import { symbolsNamed } from "../symbols/graph-symbols.js";
import { matchesPath, nameParts, readTarget } from "./match-code.js";

/** One item of a decision's `Affects`, and the code that it stands for today. */
export interface AffectedCode {
  written: string;
  /** `renamed` covers moves too. `unknown` is anything that is no code of this repository, such as a process. */
  state: "present" | "renamed" | "removed" | "unknown";
  symbols: { qualified_name: string; file: string; line: number }[];
  files: string[];
}

type Found = Partial<AffectedCode> | undefined;

const MAX_MATCHES = 5;
const MAX_RENAMES = 20;

export async function resolveTargets(history: History, affects: string[]): Promise<AffectedCode[]> {
  if (affects.length === 0) return [];
  const files = await listFiles(history.git);
  const resolved: AffectedCode[] = [];
  for (const written of affects) {
    const { path, name } = readTarget(written);
    const asSymbol = name && (await resolveSymbol(history, name, path));
    const asFile = !asSymbol && (path ?? name) ? await resolveFile(history, path ?? written, files) : undefined;
    resolved.push({ written, state: "unknown", symbols: [], files: [], ...(asSymbol ?? asFile) });
  }
  return resolved;
}

async function resolveSymbol(history: History, name: string[], path?: string, renames = 0): Promise<Found> {
  // No code is named with a hyphen, and looking through history for it would be wasted.
  if ((renames === 0 && name.some((part) => part.includes("-"))) || renames === MAX_RENAMES) return undefined;
  const namesakes = await symbolsNamed(history.context, name);
  const symbols = namesakes
    .filter(({ file }) => !path || matchesPath(path, file))
    .slice(0, MAX_MATCHES)
    .map(({ qualified_name, file, line }) => ({ qualified_name, file, line }));
  const files = [...new Set(symbols.map(({ file }) => file))];
  if (symbols.length > 0) return { state: renames === 0 ? "present" : "renamed", symbols, files };
  const [departure] = await findDepartures(history, name, path);
  if (departure?.changes === "removed") return { state: "removed" };
  return departure && resolveSymbol(history, nameParts(departure.qualified_name), undefined, renames + 1);
}

async function resolveFile(history: History, pattern: string, files: string[]): Promise<Found> {
  const present = files.filter((file) => matchesPath(pattern, file));
  if (present.length > 0) return { state: "present", files: present.slice(0, MAX_MATCHES) };
  const moves = [...(await laterPaths(history))];
  const moved = new Set(moves.filter(([from]) => matchesPath(pattern, from)).map(([, to]) => to));
  const renamed = files.filter((file) => moved.has(file));
  return renamed.length > 0 ? { state: "renamed", files: renamed.slice(0, MAX_MATCHES) } : undefined;
}
