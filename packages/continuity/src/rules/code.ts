import type { Statement } from "@worklore/ast-graph";
import type * as graph from "@worklore/ast-graph/engine";

export interface Dependence extends graph.Dependence {
  /** For an imported name: the import of the module that it is taken from, which may only pass it on. */
  through?: Dependence;
  /** The libraries and their names that the file imports, with their parts joined by slashes. */
  imported?: ReadonlySet<string>;
}

/** The two ends of a diff. */
export type Side = "before" | "after";

/** What rules look at in one version of the code. For a diff, only `modules` and `imports` go beyond its files. */
export interface Code {
  /** By path. */
  modules: Map<string, graph.ModuleNames>;
  dependences: Dependence[];
  statements: Map<string, Statement[]>;
  /** Empty unless a rule follows imports from file to file. */
  imports: Dependence[];
  /** The files that the graph could not read in full. */
  unread: { path: string; reason: string }[];
}

/** An import of one of the project's files, as it is written: not of the file that a re-export leads to. */
export type Link = Dependence & Required<Pick<Dependence, "target">>;

export function isLink(use: Dependence): use is Link {
  return use.kind === "import" && use.target?.kind === "module";
}

export function nameOfTarget({ target, library, name, package: whole }: Dependence): string {
  if (whole) return whole;
  if (!target) return library?.replace(/^<(.*)/, "<$1>") ?? name;
  return target.kind === "module" ? target.file : target.qualified_name;
}

export function isMember(kind: string): boolean {
  return kind === "method" || kind === "field" || kind === "constructor";
}
