import type { Page } from "@worklore/kernel";
import { type Ask, EVERYTHING } from "../tools/worklore-library.js";

export interface Place {
  file: string;
  line: number;
}

export interface Definition extends Place {
  name: string;
  qualified_name: string;
  kind: string;
}

export interface Edge extends Place {
  kind: string;
  name: string;
  target: string | null;
  target_file: string | null;
  target_line: number | null;
}

export interface Answer {
  subject: Definition;
  /** Of the definition that the answer is about: a prototype's body, or the first of two accessors. */
  home: Place;
  isWhole: boolean;
  reasons: string[];
  listed: Place[];
}

interface Callers extends Page<Place> {
  symbol: Omit<Definition, "name">;
  lower_bound: boolean;
  reasons: string[];
  possible?: Page<Place>;
  uses?: Page<Place>;
}

/** Every definition that the graph has in these files. */
export async function definitionsIn(ask: Ask, paths: Set<string>): Promise<Definition[]> {
  const outline = (path: string): Promise<Page<Definition>> => ask("get_outline", { path, limit: EVERYTHING });
  const modules = (await outline(".")).items.map(({ file }) => file);
  const definitions: Definition[] = [];
  for (const file of new Set(modules.filter((path) => paths.has(path)))) {
    definitions.push(...(await outline(file)).items.map((entry) => ({ ...entry, file })));
  }
  return definitions;
}

export async function callersOf(ask: Ask, subject: Definition): Promise<Answer> {
  for (const symbol of [`${subject.file}:${subject.line}`, subject.qualified_name]) {
    const callers = await ask<Callers>("find_callers", { symbol, limit: EVERYTHING }).catch(unlessUnnamed);
    if (callers?.symbol.qualified_name !== subject.qualified_name) continue;
    const listed = [callers, callers.possible, callers.uses].flatMap((page) => page?.items ?? []);
    return { subject, home: callers.symbol, isWhole: !callers.lower_bound, reasons: callers.reasons, listed };
  }
  throw new Error("Neither its line nor its name singles it out.");
}

function unlessUnnamed(error: { code?: string }): undefined {
  if (error.code !== "ambiguous_symbol" && error.code !== "symbol_not_found") throw error;
}
