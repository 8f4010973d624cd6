import { href } from "./route.js";

export type SymbolPlace = { qualified_name: string; file: string; line: number; kind?: string };
type DecisionPlace = { id: string; source_file: string; line: number };

export const ticketHref = (id: string): string => href("ticket", { id });
export const gateHref = (id: string): string => href("gates", { id });
export const commitHref = (sha: string): string => href("commit", { sha });
export const fileHref = (file: string): string => href("symbol", { at: file });

/** The name outlasts edits; the place tells namesakes and overloads apart. */
export function symbolHref(symbol: SymbolPlace): string {
  if (symbol.kind === "module") return fileHref(symbol.file);
  return href("symbol", { name: symbol.qualified_name, at: `${symbol.file}:${symbol.line}` });
}

export function decisionParams(decision: DecisionPlace): { id: string; at: string } {
  return { id: decision.id, at: `${decision.source_file}:${decision.line}` };
}

export function decisionHref(decision: DecisionPlace): string {
  return href("decisions", decisionParams(decision));
}
