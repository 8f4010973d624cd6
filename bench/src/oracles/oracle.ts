/** One declaration of a callee, at the line of its name. */
export interface Definition {
  file: string;
  line: number;
  name: string;
  /** Set on a class, so that a constructor inside it can stand for it. */
  end_line?: number;
  /** Set on a constructor whose type has another name, so that the type can stand for it. */
  owner?: string;
}

export interface CallSite {
  file: string;
  /** The line of the callee's name. */
  line: number;
  /** The first line of the call expression, which is earlier in a chain. */
  start_line: number;
  name: string;
  /** Empty when the callee is outside the repository. Null when the site is not to be scored. */
  definitions: Definition[] | null;
}

export interface OracleOptions {
  /** The interpreter whose installed packages pyright sees. It also runs the Python programs. */
  python: string;
  classpath?: string;
  compileCommands?: string;
  includes: string[];
  flags: string[];
}

export interface Subject {
  /** The copy to analyse. */
  root: string;
  /** The user's checkout, to which their compile commands refer. */
  source: string;
}

export type Oracle = (subject: Subject, options: OracleOptions) => Promise<CallSite[]>;

/** Where an oracle puts one declaration: a definition, a library, or a parameter or local. */
export type Placement = Definition | "outside" | "local";

export function definitionsOf(placements: Placement[]): Definition[] | null {
  const inside = placements.filter((placement) => typeof placement === "object");
  if (inside.length > 0) return inside;
  return placements.length === 0 || placements.includes("local") ? null : [];
}
