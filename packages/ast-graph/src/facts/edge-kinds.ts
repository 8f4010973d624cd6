/**
 * Stored by index. `implies` is a call that the source does not spell out: a constructor, a property, the function
 * that a variable holds. `mocks` leads from a test to a module that it replaces. The last five have no target in the project: a use of a library's name that is no call, three
 * kinds of call, and any other use of a name that could not be resolved.
 */
export const EDGE_KINDS = [
  "calls",
  "implies",
  "references",
  "imports",
  "mocks",
  "external",
  "library",
  // Beside `external`, where that use is an import.
  "external_import",
  "indirect",
  "unresolved",
  "mentions",
] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];
export const edgeCode = (kind: EdgeKind): number => EDGE_KINDS.indexOf(kind);

/** Starts the library path of a member that a project's class lacks, and may have from its base in a library. */
export const INHERITED = "*";
/** Starts the library path of what a prelude describes, which does not tell the module that holds it. */
export const DESCRIBED = "?";

/** `defines` joins a definition to its prototype, and `extends` a member written outside its type to the type. */
export const RELATION_KINDS = ["inherits", "overrides", "defines", "extends"] as const;
export type RelationKind = (typeof RELATION_KINDS)[number];
