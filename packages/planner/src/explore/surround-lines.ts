import { between } from "../arithmetic.js";
import { enclosingLines, lastHeldLine, lastLineOfBlock } from "../search/blocks.js";
import { startOfPreface } from "../search/passages.js";
import type { LineRange, Spot } from "./spot.js";

const MOST = { heads: 2, keys: 3, comment: 3, held: 5, uses: 3, neighbours: 2 };
/** A setting, an item of a list or a row of a table. Those next to it say nothing of it. */
const IS_ENTRY = /^\s*(?:(?:# ?|export )?[\w.]+=|[-*|] |<li>|<tr>)/;
const SETS_A_NAME = /^\s*(?:(?:const|let|var|val|final|mut|auto|[A-Z][\w<>]*) )*([a-z_]\w*)(?:: [^=]+|, \w+)? :?= /;

/** The steps in which to show a spot of which only the anchors are wanted. `range` is that of its definition. */
export function stepsAround(spot: Spot, anchors: number[], range: LineRange, lines: readonly string[]): number[][] {
  const { surroundings, outline, definition } = spot;
  const [first, last] = range;
  const isCode = outline.all.length > 0;
  const text = (line: number): string => lines[line - 1] ?? "";
  const statement = (line: number): number[] => between(line, Math.min(last, lastHeldLine(line, lines, MOST.held)));
  // In data, the keys above a line are part of its name. In code, the conditions above it say when it runs.
  const heads = (line: number): number[] =>
    enclosingLines(line, definition ? definition.line + 1 : first, lines).slice(isCode ? -MOST.heads : -MOST.keys);
  const comment = (line: number): number[] =>
    between(Math.max(first, startOfPreface(lines, line), line - MOST.comment), line);
  const uses = (line: number): number[] => {
    const name = definition && SETS_A_NAME.exec(text(line))?.[1];
    if (!name) return [];
    const scope = between(line + 1, Math.min(last, lastLineOfBlock(line, lines)));
    const using = scope.filter((each) =>
      text(each)
        .split(/\.\w+|\W/)
        .includes(name),
    );
    return using.slice(0, MOST.uses).flatMap(statement);
  };
  const neighbours = (line: number): number[] => {
    if (!isCode && IS_ENTRY.test(text(line))) return comment(line);
    const start = /^#+ /.test(text(line)) && !isCode ? line : line - MOST.neighbours;
    const near = between(Math.max(first, start), Math.min(last, start + 2 * MOST.neighbours));
    const written = near.filter((each) => text(each).trim() !== "");
    return between(written[0] ?? line, written.at(-1) ?? line);
  };
  const parts = {
    none: !isCode && anchors.length <= 2 ? [heads] : [],
    statement: [statement],
    purpose: [statement, heads, comment, uses],
    neighbours: [statement, neighbours, heads],
  }[surroundings ?? "none"];
  return [...anchors.map((line) => [line]), ...parts.flatMap((part) => anchors.map(part))];
}
