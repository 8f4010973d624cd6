import type { VersionOutline } from "@worklore/ast-graph/engine";

type OutlinedSymbol = VersionOutline["symbols"][number];

/** One version of a source file, as its symbols. */
export interface FileVersion {
  path: string;
  blob: string;
  source: string;
  hasErrors: boolean;
  /** False where one symbol was carried here by its text; `symbols` are then those of a later version. */
  isParsed: boolean;
  symbols: SymbolVersion[];
}

export interface SymbolVersion {
  file: FileVersion;
  outline: OutlinedSymbol;
  /** Its name in the file and what tells it from an overload. Repeated definitions share it. */
  overload: string;
  /** Unique in the file. */
  key: string;
  /** The local name of what holds it. */
  owner: string;
  parent: SymbolVersion | undefined;
  previousSibling: SymbolVersion | undefined;
  text: string;
}

export function toFileVersion({ path, blob, source, parse_errors, symbols }: VersionOutline): FileVersion {
  const file: FileVersion = { path, blob, source, hasErrors: parse_errors.length > 0, isParsed: true, symbols: [] };
  const repeats = new Map<string, number>();
  const byIndex: SymbolVersion[] = [];
  const lastChild = new Map<number, SymbolVersion>();
  for (const [index, outline] of symbols.entries()) {
    if (outline.kind === "module" || outline.kind === "namespace" || outline.name === "") continue;
    const overload = outline.local_name + parameterTypes(outline) + (outline.is_declaration ? ";" : "");
    const ordinal = repeats.get(overload) ?? 0;
    repeats.set(overload, ordinal + 1);
    const symbol: SymbolVersion = {
      file,
      outline,
      overload,
      key: ordinal === 0 ? overload : `${overload}#${ordinal}`,
      owner: outline.local_name.slice(0, -outline.name.length).replace(/(?:::|\.)$/, ""),
      parent: byIndex[outline.parent],
      previousSibling: lastChild.get(outline.parent),
      text: source.slice(outline.start, outline.end),
    };
    byIndex[index] = symbol;
    lastChild.set(outline.parent, symbol);
    file.symbols.push(symbol);
  }
  return file;
}

function parameterTypes({ parameters, signature = "" }: OutlinedSymbol): string {
  if (!parameters) return "";
  const types = parameters.map(({ type }) => type?.replace(/\s+/g, "") ?? "_");
  return `(${types.join()})${/\)\s*const\b[^)]*$/.test(signature) ? "const" : ""}`;
}
