import { classifyFile } from "@worklore/ast-graph";
import { groupBy } from "@worklore/kernel";
import type { Ranking } from "../locate/rank-files.js";
import { type FileKind, kindOfFile } from "../search/file-kinds.js";
import type { Outlines, Spot, Surroundings } from "./spot.js";

const KIND_BELIEFS: Record<FileKind, number> = { source: 1, config: 0.8, test: 0.15, document: 0.3 };
const ASIDE_BELIEF = 0.3;
const GENERATED_BELIEF = 0.05;
/** Many data files of one kind in a folder are translations of each other. */
const ALIKE_BELIEF = 0.1;
const MAX_FILES = 40;
/** Where more lines than this are outside tests, each is shown alone. */
const MOST_SURROUNDED = 8;

/** Lines that are wanted for themselves, such as those that have a text, by the definition that holds them. */
export function hitSpots(
  { files }: Ranking,
  outlines: Outlines,
  hits: readonly { file: string; line: number }[],
  belief: number,
  inCode: Surroundings = "purpose",
): Spot[] {
  const ranks = new Map(files.map(({ document }, rank) => [document.path, rank]));
  const byFile = [...groupBy(hits, ({ file }) => file)].map(([file, inFile]) => {
    const described = classifyFile(file);
    const kind = kindOfFile(described);
    const isAside =
      described.isSample ||
      described.isVendored ||
      described.isMigration ||
      (described.isAuxiliary && kind !== "document");
    const worth = described.isGenerated ? GENERATED_BELIEF : KIND_BELIEFS[kind] * (isAside ? ASIDE_BELIEF : 1);
    return {
      file,
      lines: inFile.map(({ line }) => line),
      worth,
      kind,
      isProse: kind === "document" || described.content === "other",
    };
  });
  const data = groupBy(
    byFile.filter(({ kind }) => kind === "config"),
    ({ file }) => file.replace(/[^/]*?(?=\.\w+$)/, ""),
  );
  for (const alike of data.values()) for (const each of alike.slice(2)) each.worth *= ALIKE_BELIEF;
  const rankOf = (file: string): number => ranks.get(file) ?? files.length;
  const best = byFile.sort((a, b) => b.worth - a.worth || rankOf(a.file) - rankOf(b.file)).slice(0, MAX_FILES);
  const isMain = ({ worth }: { worth: number }): boolean => worth > KIND_BELIEFS.test;
  const areFew = best.filter(isMain).flatMap(({ lines }) => lines).length <= MOST_SURROUNDED;
  return best.flatMap(({ file, lines, worth, isProse }, rank) => {
    const outline = outlines.of(file);
    const surroundings = areFew && isMain({ worth }) ? (isProse ? "neighbours" : inCode) : "none";
    return [...groupBy(new Set(lines), (line) => outline.around(line))].map(([definition, anchors]) => ({
      file,
      outline,
      definition,
      anchors,
      surroundings,
      belief: (belief * worth) / (1 + rank / MAX_FILES),
    }));
  });
}
