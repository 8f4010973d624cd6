import type { VersionOutline } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";
import { openingOf } from "./carry-symbol.js";
import { type FileVersion, type SymbolVersion, toFileVersion } from "./file-version.js";
import {
  indentAt,
  isContinued,
  lineAt,
  lineEnd,
  lineStart,
  NAMESPACE,
  nextMarginLine,
  startWithComments,
} from "./margins.js";
import { outlineText } from "./read-versions.js";

/** Whole lines that hold one definition with its comments. */
interface Block {
  start: number;
  end: number;
  indent: number;
}

/** The definitions of a version of a file that need not be parsed again, wherever another version has them too. */
export interface KnownBlocks {
  source: string;
  /** In order, each before those inside it. */
  blocks: Block[];
}

/** Blocks of one level with what lies between them, for all of which the shortest stands in the excerpt. */
interface Run extends Block {
  shortest: Block;
}

const SELF_CONTAINED = /^(?:function|method|constructor|class|struct|interface|enum|type|variable|field)$/;
const PREPROCESSOR_BRANCH = /^#(?:if|el|endif)/m;

/** The definitions of a file that neither have a name nor hold one that has it. */
export function blocksOf({ source, symbols }: FileVersion, name: string): KnownBlocks {
  const namesakes = symbols.filter(({ outline }) => outline.name === name).map(({ outline }) => outline);
  // A field may be defined by whichever method first assigns it.
  if (namesakes.some(({ kind }) => kind === "field")) return { source, blocks: [] };
  const blocks = symbols.flatMap(({ outline: { kind, start, end } }) => {
    const first = lineStart(source, start);
    const block = {
      start: startWithComments(source, start),
      end: lineEnd(source, end),
      indent: indentAt(source, first),
    };
    const hasOwnLines = /^[\w\s]*$/.test(source.slice(first, start)) && /^[;,]?$/.test(source.slice(end, block.end));
    const holdsName = namesakes.some((other) => other.start < block.end && other.start >= first);
    return SELF_CONTAINED.test(kind) && hasOwnLines && !holdsName ? [block] : [];
  });
  return { source, blocks: blocks.sort(outerFirst) };
}

/**
 * Parses a version of a file for one symbol, without the stretches between definitions that are known from another
 * version. A busy file so costs what lies around the symbol, and not its length. The result has the symbol's namesakes
 * and what holds them; their offsets are those of the whole version, but their lines are not.
 */
export async function parseExcerpt(
  context: Context,
  { path, blob, source }: Pick<FileVersion, "path" | "blob" | "source">,
  known: KnownBlocks,
  sought: SymbolVersion,
): Promise<{ file: FileVersion; known: KnownBlocks } | undefined> {
  const { outermost, all } = findBlocks(known, source);
  const runs = joinIntoRuns(outermost, source, sought);
  let excerpt = "";
  const standIns = runs.map((run, index) => {
    excerpt += source.slice(runs[index - 1]?.end ?? 0, run.start);
    const start = excerpt.length;
    excerpt += source.slice(run.shortest.start, run.shortest.end);
    return { start, end: excerpt.length, run };
  });
  excerpt += source.slice(runs.at(-1)?.end ?? 0);
  const outline = await outlineText(context, path, excerpt);
  // A notebook, or a file in another encoding, is not read as the text that it was decoded to.
  if (outline?.source !== excerpt) return undefined;

  const inSource = (offset: number, side: "start" | "end"): number => {
    const last = standIns.findLast(({ start }) => start <= offset);
    if (!last) return offset;
    return offset < last.end ? last.run[side] : last.run.end + offset - last.end;
  };
  const symbols = outline.symbols.map((symbol): VersionOutline["symbols"][number] => {
    const isStandIn = standIns.some(({ start, end }) => start <= symbol.start && symbol.start < end);
    const [start, body_start] = [inSource(symbol.start, "start"), inSource(symbol.body_start, "start")];
    // A symbol without a name is left out of a `FileVersion`.
    return { ...symbol, name: isStandIn ? "" : symbol.name, start, body_start, end: inSource(symbol.end, "end") };
  });
  const file = toFileVersion({ ...outline, blob, source, symbols });
  return { file, known: { source, blocks: [...all, ...blocksOf(file, sought.outline.name).blocks].sort(outerFirst) } };
}

function outerFirst(a: Block, b: Block): number {
  return a.start - b.start || b.end - a.end;
}

/** Where a text has the known blocks, unchanged. */
function findBlocks(known: KnownBlocks, source: string): { outermost: Block[]; all: Block[] } {
  const all: Block[] = [];
  let holder = { end: -1, shift: 0 };
  for (const block of known.blocks) {
    if (block.end > holder.end) {
      const at = findBlock(known.source.slice(block.start, block.end), block, source, holder.shift);
      if (at === undefined) continue;
      holder = { end: block.end, shift: at - block.start };
    }
    all.push({ start: block.start + holder.shift, end: block.end + holder.shift, indent: block.indent });
  }
  const outermost: Block[] = [];
  for (const block of all.sort(outerFirst)) if (block.start > (outermost.at(-1)?.end ?? -1)) outermost.push(block);
  return { outermost, all };
}

/** It is most likely as far from its old place as the block before it. */
function findBlock(text: string, { start, indent }: Block, source: string, shift: number): number | undefined {
  const expected = start + shift;
  const at = expected >= 0 && source.slice(expected, expected + text.length) === text ? expected : source.indexOf(text);
  const end = at + text.length;
  const isWhole = at >= 0 && lineStart(source, at) === at && lineEnd(source, end) === end;
  return isWhole && !isContinued(source, end, indent) ? at : undefined;
}

function joinIntoRuns(blocks: Block[], source: string, sought: SymbolVersion): Run[] {
  const runs: Run[] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    if (run?.indent !== block.indent || mayMatter(source.slice(run.end, block.start), block.indent, sought)) {
      runs.push({ ...block, shortest: block });
      continue;
    }
    run.end = block.end;
    if (block.end - block.start < run.shortest.end - run.shortest.start) run.shortest = block;
  }
  return runs;
}

/** Whether the text between two blocks may define the symbol, or start or end something that holds it. */
function mayMatter(gap: string, indent: number, sought: SymbolVersion): boolean {
  const { file, outline, owner } = sought;
  const isDeeper = indent > indentAt(file.source, lineStart(file.source, outline.start));
  const names = isDeeper ? [] : [outline.name, ...(owner.match(/[\p{L}\p{N}_$]+/gu) ?? [])];
  for (let at = nextMarginLine(gap, 0, indent); at < gap.length; at = nextMarginLine(gap, at, indent)) {
    if (indentAt(gap, at) < indent || names.some((name) => hasWord(lineAt(gap, at), name))) return true;
  }
  return gap.search(NAMESPACE) >= 0 || PREPROCESSOR_BRANCH.test(gap) || (!isDeeper && definesDeeper(gap, sought));
}

/** As under an `if`. Where a definition starts with its bare name, any call looks like one. */
function definesDeeper(gap: string, sought: SymbolVersion): boolean {
  const opening = openingOf(sought, 0);
  return opening !== sought.outline.name && hasWord(gap, opening);
}

function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0 && word !== ""; at = text.indexOf(word, at + 1)) {
    if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
  }
  return false;
}
