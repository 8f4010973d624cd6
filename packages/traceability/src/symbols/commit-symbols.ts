import { anyOf } from "../commits/commit-summaries.js";
import type { History } from "../commits/history.js";
import { groupBy } from "../group-by.js";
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
  const owners = new Set(
    rows.map((row) => `${row.path} ${row.qualified_name.slice(0, -row.name.length).replace(/[.:]+$/, "")}`),
  );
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
  return symbols.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
