import { isTestOrSupport } from "@worklore/ast-graph";
import { byPlace, groupBy, memoize } from "@worklore/kernel";
import { anyOf } from "../commits/commit-summaries.js";
import type { History } from "../commits/history.js";
import { type ChangeKind, joinKinds } from "./change-kinds.js";
import { compareCommits } from "./compare-commits.js";

export interface ChangedSymbol {
  qualified_name: string;
  kind: string;
  signature: string;
  /** Where it was after the newest of the commits; for a removed one, before. */
  file: string;
  line: number;
  changes: ChangeKind[];
  previous_name?: string;
}

/** The symbols that the commits, given newest first, changed. A class is left out where its members tell the change. */
export async function changedSymbols(history: History, ids: number[]): Promise<ChangedSymbol[]> {
  const { store } = history;
  if (!history.config.tree_sitter) return [];
  await compareCommits(history, ids);
  const changes = store.build.selectFrom("symbol_changes").selectAll().where("commit_id", "in", anyOf(ids));
  const age = new Map(ids.map((id, index) => [id, index]));
  const rows = store
    .all(changes.where("changes", "<>", "").orderBy("line").orderBy("key"))
    .sort((a, b) => (age.get(a.commit_id) ?? 0) - (age.get(b.commit_id) ?? 0));
  const owners = new Set(rows.map((row) => `${row.path} ${ownerName(row.qualified_name)}`));
  const symbols = [...groupBy(rows, (row) => `${row.path} ${row.key}`).values()].flatMap((group) => {
    const { qualified_name, kind, signature, path, line } = group[0] as (typeof rows)[number];
    const kinds = joinKinds(group);
    const isType = kind !== "function" && kind !== "method" && kind !== "constructor";
    if (isType && owners.has(`${path} ${qualified_name}`) && /^(?:body|formatting)$/.test(kinds.join())) return [];
    const previous = group.findLast((row) => row.old_qualified_name && row.changes !== "removed")?.old_qualified_name;
    const symbol = { qualified_name, kind, signature, file: path, line, changes: kinds };
    return previous ? { ...symbol, previous_name: previous } : symbol;
  });
  return mostImportantFirst(symbols);
}

/** Only the first page is read, so tests come last, after members of a type that came or went whole, after values. */
function mostImportantFirst(symbols: ChangedSymbol[]): ChangedSymbol[] {
  const whole = symbols.filter(({ changes }) => changes.includes("added") || changes.includes("removed"));
  const wholeNames = new Set(whole.map(({ qualified_name }) => qualified_name));
  const rank = memoize(
    ({ file, qualified_name, kind }: ChangedSymbol): number =>
      4 * Number(isTestOrSupport(file)) +
      2 * Number(wholeNames.has(ownerName(qualified_name))) +
      Number(kind === "variable" || kind === "field"),
  );
  return symbols.sort((a, b) => rank(a) - rank(b) || byPlace(a, b));
}

function ownerName(qualifiedName: string): string {
  return qualifiedName.replace(/(?:::|\.)[^.:]*$/, "");
}
