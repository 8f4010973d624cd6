import { type Context, REPLY_BYTES } from "@worklore/kernel";
import { Catalog } from "../catalog.js";
import { type ClassFacts, classReferences, passedParameters } from "../class-facts.js";
import type { ModuleEntry, Snapshot } from "../codebase/codebase.js";
import { matchesFilter } from "../codebase/names.js";
import { openCodebase } from "../codebase/open-codebase.js";

export interface DiagramInput {
  kind: "class" | "dependency";
  filter?: string[];
  source?: string;
  limit?: number;
}

export interface Diagram {
  mermaid: string;
  /** Of the classes or modules that the filter matches. */
  shown: number;
  total: number;
}

const DEFAULT_NODES = 25;
const SHARE_KEPT = 0.8;
const MAX_BYTES = REPLY_BYTES - 200;
const MAX_MEMBERS = 15;

export async function drawDiagram(input: DiagramInput, context: Context): Promise<Diagram> {
  const codebase = await openCodebase(context, input.source);
  return codebase.read((snapshot) => {
    const catalog = new Catalog(snapshot);
    const isChosen = (item: { qualified_name: string; file: string }): boolean =>
      !input.filter?.length || input.filter.some((filter) => matchesFilter(item, filter));
    if (input.kind === "class") {
      return drawFitting(catalog.classes.filter(isChosen), input.limit, (heads) => classDiagram(catalog, heads));
    }
    const modules = snapshot.modules.filter(({ name, path }) => isChosen({ qualified_name: name, file: path }));
    return drawFitting(modules, input.limit, (chosen) => dependencyDiagram(snapshot, chosen));
  });
}

/** Without a `limit`, draws ever fewer nodes until the text fits in a reply. */
function drawFitting<Node>(nodes: Node[], limit: number | undefined, draw: (nodes: Node[]) => string): Diagram {
  const total = nodes.length;
  for (let shown = Math.min(total, limit ?? DEFAULT_NODES); ; shown = Math.floor(shown * SHARE_KEPT)) {
    const mermaid = draw(nodes.slice(0, shown));
    if (limit !== undefined || shown <= 1 || Buffer.byteLength(mermaid) < MAX_BYTES) return { mermaid, shown, total };
  }
}

/** Mermaid reads `#35;` as a character, and never as syntax. */
function literal(text: string): string {
  const syntax = /[^\p{L}\p{N} _./-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
  return text.replace(syntax, (character) => `#${character.codePointAt(0)};`);
}

/** Gives each node an id, and declares it on first use. */
function numbering<Node>(declare: (id: string, node: Node) => void): (node: Node) => string {
  const ids = new Map<Node, string>();
  return (node) => {
    const id = ids.get(node) ?? `n${ids.size}`;
    if (!ids.has(node)) declare(id, node);
    ids.set(node, id);
    return id;
  };
}

function classDiagram(catalog: Catalog, heads: { id: string }[]): string {
  const classes = heads.flatMap(({ id }) => catalog.facts(id) ?? []);
  const lines = new Set(["classDiagram"]);
  const { calledBy, typesOf, isAmbiguous } = classReferences(classes);
  const idOf = numbering<ClassFacts>((id, { name, qualified_name }) => {
    lines.add(`  class ${id}["${literal(isAmbiguous(name) ? qualified_name : name)}"]`);
  });
  for (const type of classes) {
    const id = idOf(type);
    if (type.kind !== "class") lines.add(`  <<${type.kind}>> ${id}`);
    const fields = type.fields.map(({ name, type_annotation }) => literal(`${type_annotation ?? ""} ${name}`.trim()));
    const methods = type.methods.map((method) => {
      const parameters = passedParameters(method).map(({ name }) => literal(name));
      return `${literal(method.name)}(${parameters.join(", ")})`;
    });
    for (const members of [fields, methods]) {
      for (const member of members.slice(0, MAX_MEMBERS)) lines.add(`  ${id} : ${member}`);
    }
    const hidden = Math.max(0, fields.length - MAX_MEMBERS) + Math.max(0, methods.length - MAX_MEMBERS);
    if (hidden > 0) lines.add(`  ${id} : and ${hidden} more`);
  }
  for (const type of classes) {
    const related = new Set(catalog.lineage(type.id));
    const join = (other: ClassFacts, arrow: string): void => {
      if (!related.has(other)) lines.add(`  ${idOf(type)} ${arrow} ${idOf(other)}`);
      related.add(other);
    };
    for (const base of type.base_ids.flatMap((id) => catalog.facts(id) ?? []))
      lines.add(`  ${idOf(base)} <|-- ${idOf(type)}`);
    for (const held of typesOf(type.fields)) join(held, "-->");
    for (const called of calledBy(type)) join(called, "..>");
  }
  return [...lines].join("\n");
}

/** The chosen modules, and those that they import. */
function dependencyDiagram({ modules }: Snapshot, chosen: ModuleEntry[]): string {
  const lines = ["flowchart LR"];
  const names = new Map(modules.map(({ path, name }) => [path, name]));
  const idOf = numbering<string>((id, path) => lines.push(`  ${id}["${literal(names.get(path) ?? path)}"]`));
  for (const { path } of chosen) idOf(path);
  for (const module of chosen) {
    const imported = module.load().links.imports.map(({ path }) => path);
    for (const path of imported.sort()) lines.push(`  ${idOf(module.path)} --> ${idOf(path)}`);
  }
  return lines.join("\n");
}
