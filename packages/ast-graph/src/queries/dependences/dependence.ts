import type { StoredSymbol } from "../symbols.js";

/** A place where code leans on a symbol of the project or of a library, by whatever name it knows it. */
export interface Dependence {
  kind: "import" | "call" | "inherit" | "reference";
  file: string;
  /** For an import, the first of its statement. */
  line: number;
  /** As written. */
  name: string;
  /** The qualified name of the symbol in which it stands. */
  user: string;
  /** For a function that has a prototype, that prototype: the caller leans on the header alone. */
  target?: DependenceTarget;
  /** The methods that a called one overrides, at any distance. */
  overridden?: DependenceTarget[];
  /** The import specifier and the members that lead from it, joined by dots, such as `requests.Session.get`. */
  library?: string;
  /** `library` may lack its start, as a name does that a wildcard import has brought. */
  mayLackModule?: boolean;
  /** The package that is imported as a whole, as written. `target` is one of its files. */
  package?: string;
  /** An import that has no effect at run time. */
  isTypeOnly?: boolean;
}

export type DependenceTarget = Pick<StoredSymbol, "qualified_name" | "kind" | "file"> & { module: string };
