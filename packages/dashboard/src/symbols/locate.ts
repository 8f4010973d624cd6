import type { Route } from "../navigation/route.js";
import { call } from "../server/call.js";
import type { Result } from "../server/operations.js";

export type Definition = Result<"get_symbol">;

/** The symbol of a link: the one at its place while that still has its name, else the one with its name. */
export async function locate({ name, at }: Route["params"], signal: AbortSignal): Promise<Definition> {
  const get = (symbol: string): Promise<Definition> => call("get_symbol", { symbol }, signal);
  if (name === undefined || at === undefined) return get(name ?? at ?? "");
  const there = await get(at).catch(() => undefined);
  return there?.qualified_name === name ? there : get(name);
}

/** The argument that means this very definition, and no namesake. */
export async function referenceTo(symbol: Definition, signal: AbortSignal): Promise<string> {
  if (symbol.kind === "module") return symbol.file;
  const place = `${symbol.file}:${symbol.line}`;
  // Several definitions may start on one line.
  const there = await call("get_symbol", { symbol: place }, signal);
  return there.qualified_name === symbol.qualified_name ? place : symbol.qualified_name;
}
