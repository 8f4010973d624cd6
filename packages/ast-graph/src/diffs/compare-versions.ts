import { groupBy, memoize } from "@worklore/kernel";
import type { SymbolKind } from "../facts/outline.js";
import type { PackedStatement } from "../facts/statements.js";
import type { VersionOutline, VersionSymbol } from "../indexing/outline-versions.js";
import type { FactsCache } from "../store/facts-cache.js";
import { type OwnText, ownTexts } from "./code-text.js";
import { tokensWithoutLayout } from "./layout-tokens.js";

/** A definition whose own text differs between two versions of its file. */
export interface ChangedSymbol {
  qualified_name: string;
  kind: SymbolKind;
  file: string;
  /** In the newer version, unless it was removed. */
  line: number;
  /** `comment` is a change of comments, docstrings or layout alone. */
  change: "added" | "removed" | "signature" | "body" | "comment";
}

export type SymbolChange = ChangedSymbol & Pick<VersionSymbol, "name" | "end_line">;

export interface FileVersions {
  path: string;
  before: VersionOutline | undefined;
  after: VersionOutline | undefined;
}

export function compareVersions({ path, before, after }: FileVersions, cache: FactsCache): SymbolChange[] {
  const unmatched = groupBy(ownTexts(before), ({ symbol }) => symbol.local_name);
  const take = ({ local_name }: VersionSymbol, isMatch: (old: OwnText) => boolean): boolean => {
    const index = unmatched.get(local_name)?.findIndex(isMatch) ?? -1;
    if (index !== -1) unmatched.get(local_name)?.splice(index, 1);
    return index !== -1;
  };
  const describe = ({ symbol }: OwnText, change: ChangedSymbol["change"]): SymbolChange => {
    const { qualified_name, kind, line, end_line, name } = symbol;
    return { qualified_name, kind, file: path, line, change, name, end_line };
  };
  const statementsOf = memoize(({ facts }: VersionOutline) => nestingBySymbol(JSON.parse(cache.statementsJson(facts))));
  const nestingOf = (outline: VersionOutline | undefined, { ordinal }: OwnText) =>
    outline && statementsOf(outline).get(ordinal);
  const tokensOf = memoize(({ code }: OwnText) => tokensWithoutLayout(code).join(" "));

  // Overloads share a name, so the pairs that are most alike are made first.
  const likenesses: [ChangedSymbol["change"], (old: OwnText, current: OwnText) => boolean][] = [
    // Indentation and line ends can matter, which shows in how the statements nest.
    [
      "comment",
      (old, current) => tokensOf(old) === tokensOf(current) && nestingOf(before, old) === nestingOf(after, current),
    ],
    ["body", (old, current) => old.symbol.signature === current.symbol.signature],
    ["signature", () => true],
  ];
  const differing = ownTexts(after).filter(({ symbol, text }) => !take(symbol, (old) => old.text === text));
  const changes = new Map<OwnText, ChangedSymbol["change"]>();
  for (const [change, areAlike] of likenesses) {
    for (const current of differing) {
      if (!changes.has(current) && take(current.symbol, (old) => areAlike(old, current))) changes.set(current, change);
    }
  }
  // What is generated changes with its field. Once it is gone, its callers know it by no other name.
  return [
    ...differing
      .filter(({ symbol }) => !symbol.is_generated)
      .map((current) => describe(current, changes.get(current) ?? "added")),
    ...[...unmatched.values()].flat().map((old) => describe(old, "removed")),
  ];
}

/** For each symbol, the type, depth and slot of each of its statements. */
function nestingBySymbol(statements: PackedStatement[]): Map<number, string> {
  const depths: number[] = [];
  const nesting = new Map<number, string>();
  for (const [type, owner, parent, slot, , , , fields] of statements) {
    const depth = (depths[parent] ?? 0) + 1;
    depths.push(depth);
    if (!fields.is_docstring) nesting.set(owner, `${nesting.get(owner) ?? ""}${type} ${depth} ${slot},`);
  }
  return nesting;
}
