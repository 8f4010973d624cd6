import { type FileRow, rowsOfCommit } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import { filePair, isOfSource, versionsOf } from "./compare-commits.js";
import type { FileVersion, SymbolVersion } from "./file-version.js";
import { matchSymbols } from "./match-symbols.js";
import { readStoredVersions, versionId } from "./read-versions.js";
import { ChangedLines, mayComeFromOwnFile } from "./related-files.js";

/**
 * What a symbol that seems to appear in a commit was in one parent, if it was renamed or moved. `row` is the change of
 * its own file. Of the commit's other files, only those are parsed whose changed lines resemble it.
 */
export async function originInCommit(history: History, row: FileRow, symbol: SymbolVersion) {
  const changes = rowsOfCommit(history, row.commit_id, row.parent);
  const others = changes.filter((other) => other.path !== row.path && isOfSource(other, history.config));
  const versions = new Map<string, FileVersion>();
  const rows = new Set<FileRow>();
  const matchWith = async (more: FileRow[]): Promise<SymbolVersion | undefined> => {
    for (const each of more) rows.add(each);
    for (const [id, version] of await readStoredVersions(history, more.flatMap(versionsOf))) versions.set(id, version);
    const inOrder = [...rows].sort((a, b) => (a.path < b.path ? -1 : 1));
    const after = versions.get(versionId({ path: row.path, blob: row.blob ?? "" }));
    const own = after?.symbols.find(({ key }) => key === symbol.key);
    return own && matchSymbols(inOrder.flatMap((each) => filePair(each, versions) ?? [])).get(own);
  };
  const lines = new ChangedLines(history);
  const [donors, isInOwnFile] = await Promise.all([
    lines.donors(others, symbol),
    mayComeFromOwnFile(history, row, symbol),
  ]);
  if (donors.length === 0 && !isInOwnFile) return undefined;
  const origin = await matchWith([row, ...donors]);
  // Another file may have got a symbol that is even more like the old one.
  const rest = others.filter((other) => !rows.has(other));
  const rivals = origin ? await lines.takers(rest, origin) : [];
  return rivals.length > 0 ? matchWith(rivals) : origin;
}
