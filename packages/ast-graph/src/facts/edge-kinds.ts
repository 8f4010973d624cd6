/**
 * Stored by index. `implies` is a call that the source does not spell out: a constructor, a property, the function
 * that a variable holds. The last four have no target in the project: three kinds of call, and any other use of a
 * name that could not be resolved.
 */
export const EDGE_KINDS = [
  "calls",
  "implies",
  "references",
  "imports",
  "library",
  "indirect",
  "unresolved",
  "mentions",
] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];
export const edgeCode = (kind: EdgeKind): number => EDGE_KINDS.indexOf(kind);

/** `defines` joins a definition to its prototype, and `extends` a member written outside its type to the type. */
export const RELATION_KINDS = ["inherits", "overrides", "defines", "extends"] as const;
export type RelationKind = (typeof RELATION_KINDS)[number];
