import { DESCRIBED, type EdgeKind } from "../facts/edge-kinds.js";
import { isCallable } from "../facts/outline.js";

import type { Ref, SiteKind } from "../facts/semantics.js";
import { type CallTargets, callTargets } from "./call-targets.js";
import { evaluate } from "./evaluate.js";
import { entitiesOf, type Found } from "./found.js";
import { fieldsUsedBy } from "./generated-members.js";
import { implicitlyImportedBy } from "./implicit-imports.js";
import { find } from "./lookup.js";
import { type Relation, relationsOf } from "./relations.js";
import { type ResolvedRoutePart, resolveRouteParts } from "./route-parts.js";
import { alternativesOf } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import { NOTHING, UNKNOWN } from "./values.js";

export interface Edge {
  kind: EdgeKind;
  source: Entity;
  target: Entity | undefined;
  /** As written. */
  name: string;
  /** Where the target is a library's: its path, if that is known. */
  library: string;
  lines: number[];
}

export interface ResolvedFile {
  edges: Edge[];
  relations: Relation[];
  routing: ResolvedRoutePart[];
  /** Sorted keys of every fact that the result rests on. */
  dependencies: Int32Array;
}

export function resolveFile(unit: Unit): ResolvedFile {
  const edges = new FileEdges(unit);
  let relations: Relation[] = [];
  let routing: ResolvedRoutePart[] = [];
  const dependencies = unit.memo.dependenciesOf(() => {
    for (const site of unit.semantics.sites) {
      const use = { source: unit.entity(site[2]), name: site[3], lines: site.slice(4) as number[] };
      edges[site[0]](site[1], use);
    }
    relations = relationsOf(unit);
    routing = resolveRouteParts(unit);
  });
  const implicit = implicitlyImportedBy(unit);
  if (unit.language.implicitImports || implicit) edges.importWhatIsUsed(implicit);
  unit.forgetExpressions();
  return { edges: edges.finish(), relations, routing, dependencies };
}

type Use = Pick<Edge, "source" | "name" | "lines">;

/** Gathers a file's edges. It has a method for each kind of site. */
class FileEdges implements Record<SiteKind, (ref: Ref, use: Use) => void> {
  readonly #unit: Unit;
  readonly #edges: Edge[] = [];
  /** By their source's index and their name, which few share. */
  readonly #alike: (Map<string, Edge[]> | undefined)[];
  readonly #calls: CallTargets[];

  constructor(unit: Unit) {
    this.#unit = unit;
    this.#alike = new Array(unit.semantics.declarations.length);
    this.#calls = new Array(unit.semantics.expressions.length);
  }

  call(ref: Ref, use: Use): void {
    this.#calls[ref] ??= callTargets(this.#unit, ref);
    const { named, implied, open, library } = this.#calls[ref];
    for (const target of named) {
      this.#add("calls", use, target);
      for (const field of fieldsUsedBy(target, implied.length > 0)) this.#add("references", use, field);
    }
    for (const target of implied) this.#add("implies", use, target);
    if (open && (open !== "library" || named.length === 0)) this.#add(open, use, undefined, library);
    // A variable of the project that holds a library's function.
    else if (library) this.#add("external", use, undefined, library);
  }

  implied(ref: Ref, use: Use): void {
    this.#calls[ref] ??= callTargets(this.#unit, ref);
    const { named, implied } = this.#calls[ref];
    for (const target of [...named, ...implied]) if (target !== use.source) this.#add("implies", use, target);
  }

  reference(ref: Ref, use: Use): void {
    const found = find(this.#unit, ref);
    this.#addOpenEnds(found, use);
    for (const { entities } of found.matches) {
      for (const target of entities) {
        const kind = target.declaration.getter || target.declaration.setter ? "implies" : "references";
        // A function that passes itself on, as in `items.map(walk)`, may be calling itself.
        const mayBeOwn = kind === "references" && isCallable(target.declaration.kind);
        if (target.isSymbol && (target !== use.source || mayBeOwn)) this.#add(kind, use, target);
        for (const field of fieldsUsedBy(target, true)) this.#add("references", use, field);
      }
    }
  }

  import(ref: Ref, use: Use): void {
    const found = find(this.#unit, ref);
    const isWholeModule = this.#unit.expression(ref)[0] === "module";
    if (!isWholeModule) this.#addOpenEnds(found, use, true);
    for (const target of entitiesOf(found)) {
      if (target.isSymbol) this.#add("imports", use, target);
      else if (target.unit.isPrelude) this.#add("external_import", use, undefined, DESCRIBED + use.name);
    }
    for (const value of alternativesOf(found.other ?? UNKNOWN)) {
      if (value.kind === "module" && value.unit) this.#add("imports", use, value.unit.entity(0));
      if (value.kind === "library" && isWholeModule) this.#add("imports", use, undefined, value.path);
    }
  }

  mock(ref: Ref, use: Use): void {
    const value = evaluate(this.#unit, ref);
    const module = value.kind === "instance" ? value.entity.unit : value.kind === "module" && value.unit;
    if (module && !module.isPrelude) this.#add("mocks", use, module.entity(0));
  }

  /** Where files use each other with no import, the first use of each counts as one. */
  importWhatIsUsed(among: ReadonlySet<Unit> | undefined): void {
    const firstUses = new Map<Unit, Edge>();
    for (const edge of this.#edges) {
      const used = edge.target?.unit;
      if (used && used !== this.#unit && !firstUses.has(used) && among?.has(used) !== false) firstUses.set(used, edge);
    }
    const source = this.#unit.entity(0);
    for (const [used, { name, lines }] of firstUses)
      this.#add("imports", { source, name, lines: lines.slice(0, 1) }, used.entity(0));
  }

  finish(): Edge[] {
    for (const edge of this.#edges)
      if (!isAscending(edge.lines)) edge.lines = [...new Set(edge.lines)].sort((a, b) => a - b);
    return this.#edges;
  }

  /** What a name may mean beside the project's declarations. */
  #addOpenEnds({ matches, other }: Found, use: Use, isImport = false): void {
    for (const value of alternativesOf(other ?? (matches.length === 0 ? UNKNOWN : NOTHING))) {
      if (value === UNKNOWN) this.#add("mentions", use);
      // A bare name such as `int` or `os` says nothing that its import does not.
      else if (value.kind === "library" && value.path && (isImport || value.path.includes(".")))
        this.#add("external", use, undefined, value.path);
      if (isImport && value.kind === "library" && value.path) this.#add("external_import", use, undefined, value.path);
    }
  }

  #add(kind: EdgeKind, { source, name, lines }: Use, target?: Entity, library = ""): void {
    this.#alike[source.index] ??= new Map();
    const byName = this.#alike[source.index] as Map<string, Edge[]>;
    const alike = byName.get(name);
    for (let index = 0; alike && index < alike.length; index++) {
      const known = alike[index] as Edge;
      if (known.kind !== kind || known.library !== library || !isSameEntity(known.target, target)) continue;
      known.lines = known.lines.concat(lines);
      return;
    }
    const edge = { kind, source, target, name, library, lines };
    this.#edges.push(edge);
    if (alike) alike.push(edge);
    else byName.set(name, [edge]);
  }
}

/** Each world has its own entity for one declaration. */
function isSameEntity(a: Entity | undefined, b: Entity | undefined): boolean {
  return a?.index === b?.index && a?.unit.fileId === b?.unit.fileId;
}

function isAscending(lines: number[]): boolean {
  for (let index = 1; index < lines.length; index++) {
    if ((lines[index - 1] as number) >= (lines[index] as number)) return false;
  }
  return true;
}
