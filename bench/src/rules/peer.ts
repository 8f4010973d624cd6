/** One of a project's contracts, and the same as Worklore's rules. */
export interface Contract {
  name: string;
  rules: object[];
  /** Files between which an import is likely to break it. */
  sources: string[];
  targets: string[];
}

/** A project's own checker of imports, set up to check only the contracts that could be rewritten. */
export interface Peer {
  name: string;
  contracts: Contract[];
  /** The names of those that rules cannot express. */
  leftOut: string[];
  /** The files that it reads. */
  files: string[];
  /** Code by which one file imports another; `style` chooses among the ways to write it. */
  importOf(source: string, target: string, style: number): string;
  /** Runs it, with its cache. Each finding starts with its contract's name and a tab. */
  check(): Promise<string[]>;
}
