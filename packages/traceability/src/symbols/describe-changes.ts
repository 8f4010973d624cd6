import { sharedEnds } from "../lines/shared-ends.js";
import type { Tables } from "../store/schema.js";
import { CHANGE_KINDS, type ChangeKind, changeKinds } from "./change-kinds.js";
import type { FileVersion, SymbolVersion } from "./file-version.js";
import { lineEnd, lineStart } from "./margins.js";
import { type FilePair, matchSymbols } from "./match-symbols.js";

export type StoredChange = Tables["symbol_changes"];
export type ChangeRow = Omit<StoredChange, "commit_id">;

/** One change in the history of a symbol. */
export type Step = Pick<
  StoredChange,
  "commit_id" | "path" | "key" | "changes" | "qualified_name" | "signature" | "old_path" | "old_qualified_name"
>;

/** Where a symbol comes from in one parent of its commit. Without `old` it is new. */
export interface Origin {
  old?: SymbolVersion;
  kinds: ChangeKind[];
}

export function originOf(old: SymbolVersion | undefined, now: SymbolVersion): Origin {
  return { old, kinds: old ? changeKinds(old, now) : ["added"] };
}

/** The symbol changes of a commit, given its changed files against each parent, in the same order for each. */
export function describeCommit(parents: FilePair[][]): ChangeRow[] {
  const matches = parents.map(matchSymbols);
  const survivors = matches.map((match) => new Set(match.values()));
  const rows: ChangeRow[] = [];
  for (const [position, { before, after }] of (parents[0] ?? []).entries()) {
    const olds = parents.map((files) => files[position]?.before);
    for (const symbol of after?.symbols ?? []) {
      const origins = matches.map((match, parent) => {
        const old = match.get(symbol);
        const unread = old ? undefined : unreadIn(olds[parent], symbol);
        return unread ? { old: unread, kinds: kindsIfUnread(unread) } : originOf(old, symbol);
      });
      rows.push(...describeSymbol(symbol, origins));
    }
    for (const symbol of before?.symbols ?? []) {
      const isLostFrom = (parent: number): boolean =>
        olds[parent]?.symbols.some((old) => old.key === symbol.key && !survivors[parent]?.has(old)) === true;
      if (survivors[0]?.has(symbol) || !olds.every((_, parent) => parent === 0 || isLostFrom(parent))) continue;
      const unread = unreadIn(after, symbol);
      if (unread) rows.push(...describeSymbol(unread, [{ old: symbol, kinds: kindsIfUnread(unread) }]));
      else rows.push(toRow(symbol, 0, { old: symbol, kinds: ["removed"] }));
    }
  }
  return rows;
}

/** No rows means that the symbol is in the first parent's version of its file, as it is and under the same key. */
export function describeSymbol(symbol: SymbolVersion, origins: Origin[]): ChangeRow[] {
  const same = origins.findIndex((origin) => origin.kinds.length === 0);
  const unchanged = origins[same];
  if (unchanged) return same === 0 && unchanged.old?.key === symbol.key ? [] : [toRow(symbol, same, unchanged)];
  if (origins.length === 1 || origins.every(({ old }) => !old)) return [toRow(symbol, 0, origins[0] as Origin)];

  // A merge that only joins the edits of its parents is no change of its own.
  const isOwnWork = hasOwnLines(
    symbol.text,
    origins.flatMap(({ old }) => old?.text ?? []),
  );
  const differsFromAll = (kind: ChangeKind): boolean => origins.every(({ old, kinds }) => !old || kinds.includes(kind));
  const own = isOwnWork ? CHANGE_KINDS.filter(differsFromAll) : [];
  return origins.flatMap(({ old }, parent) => (old ? [toRow(symbol, parent, { old, kinds: own })] : []));
}

/** Whether a text has a line that none of the others has. Such a line lies where it differs from them all. */
function hasOwnLines(text: string, others: string[]): boolean {
  const ends = others.map((other) => sharedEnds(text, other));
  const from = lineStart(text, Math.max(...ends.map(({ head }) => head)));
  const to = lineEnd(text, text.length - Math.max(...ends.map(({ tail }) => tail)));
  if (from > to) return false;
  const trimmedLines = (each: string): string[] => each.split("\n").map((line) => line.trim());
  const inherited = new Set(others.flatMap(trimmedLines));
  return trimmedLines(text.slice(from, to)).some((line) => !inherited.has(line));
}

/** A syntax error can hide a symbol from the parser. If its first line is there, it was not removed. */
export function unreadIn(file: FileVersion | undefined, symbol: SymbolVersion): SymbolVersion | undefined {
  const { name, parameters, signature } = symbol.outline;
  if (!file?.hasErrors || !signature || !(parameters || !symbol.parent)) return undefined;
  const opening = symbol.text.split("\n").find((line) => line.includes(name));
  if (!opening || !file.source.includes(opening.trim())) return undefined;
  return file.symbols.some((other) => other.outline.name === name) ? undefined : { ...symbol, file };
}

export function kindsIfUnread({ file, text }: SymbolVersion): ChangeKind[] {
  return file.source.includes(text) ? [] : ["body"];
}

function toRow({ file, key, outline }: SymbolVersion, parent: number, { old, kinds }: Origin): ChangeRow {
  const { name, qualified_name, kind, line, signature = "" } = outline;
  const losesName = kinds.length > 0 && (kinds[0] === "removed" || old?.outline.qualified_name !== qualified_name);
  const former = losesName ? old?.outline : undefined;
  return {
    path: file.path,
    key,
    parent,
    name,
    qualified_name,
    kind,
    line,
    signature,
    changes: kinds.join(),
    old_path: old?.file.path ?? null,
    old_blob: old?.file.blob ?? null,
    old_key: old?.key ?? null,
    old_name: former?.name ?? null,
    old_qualified_name: former?.qualified_name ?? null,
  };
}
