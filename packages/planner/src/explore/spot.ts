import { classifyFile } from "@worklore/ast-graph";
import { docstringLines, type Graph, type StoredSymbol, symbolsAt } from "@worklore/ast-graph/engine";
import { getOrInsert, groupBy } from "@worklore/kernel";
import { blocksOf } from "../search/blocks.js";
import { passageSymbols, type Span } from "../search/passages.js";
import { readText } from "../search/read-text.js";

/** The first and the last line. */
export type LineRange = readonly [first: number, last: number];

/** A definition of the graph, or one that indentation shows in code that is not parsed. */
export type Definition = Span | StoredSymbol;

/**
 * What is shown with a line, each with all that the one before has: the rest of its statement; its comment, the conditions
 * above it and the uses of the name that it sets; its neighbours.
 */
export type Surroundings = "none" | "statement" | "purpose" | "neighbours";

/** A piece of a file that may hold the answer. */
export interface Spot {
  file: string;
  outline: FileOutline;
  /** Absent for the top level of a file. */
  definition?: Definition;
  /** Lines that are known to matter. */
  anchors: number[];
  /** How likely it is to be wanted, from 0 to 1. */
  belief: number;
  /** Set where only the anchors are wanted. */
  surroundings?: Surroundings;
  /** It was asked for by name, so all of it is wanted, and not only what matches. */
  isNamed?: boolean;
  /** Its anchors may call what was asked about, and may call something else of that name. */
  isPossibleCall?: boolean;
}

export function isStored(definition: Definition | undefined): definition is StoredSymbol {
  return definition !== undefined && "qualified_name" in definition;
}

/** For a definition whose body was not asked about. */
export function headOnly(spot: Spot): Spot {
  return { ...spot, anchors: [spot.definition?.line ?? 1], surroundings: "none" };
}

/** The definitions of one file. */
export class FileOutline {
  /** Parents first. */
  readonly all: readonly Definition[];
  /** Those that are ranked and shown on their own. */
  readonly passages: readonly Definition[];
  docstrings: readonly LineRange[] = [];

  constructor(all: readonly Definition[]) {
    this.all = all;
    this.passages = passageSymbols(all);
  }

  /** The function, or else the innermost type or value, that holds a line. */
  around(line: number): Definition | undefined {
    return this.passages.findLast((each) => each.line <= line && line <= each.end_line);
  }

  /** With its type, if it is a member of one. */
  nameOf(definition: Definition): string {
    if (isStored(definition) && /^(?:route|command)$/.test(definition.kind))
      return definition.signature ?? definition.name;
    const owner = this.all.find(({ id }) => id === definition.parent_id);
    const isMember = owner !== undefined && owner.kind !== "module" && owner.kind !== "namespace";
    if (isMember) return `${owner.name}.${definition.name}`;
    // Go and C++ write a method outside its type.
    const isOutside = isStored(definition) && definition.kind === "method";
    return (isOutside && /[^.:/]+(?:\.|::)[^.:]+$/.exec(definition.qualified_name)?.[0]) || definition.name;
  }
}

/** Outlines each file once. It holds the graph, so it is valid only inside the reader. */
export class Outlines {
  readonly #graph: Graph;
  readonly #known = new Map<string, FileOutline>();

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  of(file: string): FileOutline {
    return getOrInsert(this.#known, file, () => {
      const symbols = symbolsAt(this.#graph, file);
      const isUnparsedCode = symbols.length === 0 && classifyFile(file).content === "code";
      return new FileOutline(isUnparsedCode ? blocksOf(readText(this.#graph.project, file)) : symbols);
    });
  }

  /** Adds what only the files that are shown need. */
  findDocstrings(outline: FileOutline): void {
    const [module] = outline.all;
    if (isStored(module)) outline.docstrings = docstringLines(this.#graph, module);
  }
}

export function likeliestFirst(a: Spot, b: Spot): number {
  return b.belief - a.belief;
}

/** The files stay in their order. */
export function bestOfEachFile(spots: Spot[]): Spot[] {
  return [...groupBy(spots, ({ file }) => file).values()].map((inFile) => inFile.sort(likeliestFirst)[0]);
}
