import { isTestOrSupport } from "@worklore/ast-graph";
import { groupBy } from "@worklore/kernel";
import { byPlace } from "../by-place.js";
import { anyOf } from "../commits/commit-summaries.js";
import type { History } from "../commits/history.js";
import { CHANGE_KINDS, type ChangeKind } from "./change-kinds.js";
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

export function joinKinds(rows: { changes: string }[]): ChangeKind[] {
  const kinds = CHANGE_KINDS.filter((kind) => rows.some((row) => row.changes.split(",").includes(kind)));
  return kinds.length > 1 ? kinds.filter((kind) => kind !== "formatting") : kinds;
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
  const symbols = [...groupBy(rows, (row) => `${row.path} ${row.key}`).values()].flatMap((group): ChangedSymbol[] => {
    const { qualified_name, kind, signature, path, line } = group[0] as (typeof rows)[number];
    const kinds = joinKinds(group);
    const isType = kind !== "function" && kind !== "method" && kind !== "constructor";
    if (isType && owners.has(`${path} ${qualified_name}`) && /^(?:body|formatting)$/.test(kinds.join())) return [];
    const previous = group.findLast((row) => row.old_qualified_name && row.changes !== "removed")?.old_qualified_name;
    return [
      {
        qualified_name,
        kind,
        signature,
        file: path,
        line,
        changes: kinds,
        ...(previous && { previous_name: previous }),
      },
    ];
  });
  const whole = new Set(
    symbols.filter(({ changes }) => /added|removed/.test(changes.join())).map(({ qualified_name }) => qualified_name),
  );
  // Only the first page is read, so tests, and the members of a type that came or went whole, wait at the end.
  const rank = ({ file, qualified_name, kind }: ChangedSymbol): number =>
    4 * Number(isTestOrSupport(file)) +
    2 * Number(whole.has(ownerName(qualified_name))) +
    Number(kind === "variable" || kind === "field");
  const ranked = symbols.map((symbol) => ({ symbol, rank: rank(symbol) }));
  return ranked.sort((a, b) => a.rank - b.rank || byPlace(a.symbol, b.symbol)).map(({ symbol }) => symbol);
}

function ownerName(qualifiedName: string): string {
  return qualifiedName.replace(/(?:::|\.)[^.:]*$/, "");
}
