export const STATEMENT_TYPES = [
  "If",
  "For",
  "AsyncFor",
  "While",
  "DoWhile",
  "Try",
  "TryStar",
  "With",
  "AsyncWith",
  "Match",
  "match_case",
  "Assign",
  "AugAssign",
  "AnnAssign",
  "Return",
  "Raise",
  "Assert",
  "Pass",
  "Delete",
  "Global",
  "Nonlocal",
  "Break",
  "Continue",
  "TypeAlias",
  "Expr",
  "ExceptHandler",
  "Lambda",
  "Goto",
  "Defer",
  "Go",
] as const;

/** CPython's names, which every language uses where the meaning is the same, and a few that Python lacks. */
export type StatementType = (typeof STATEMENT_TYPES)[number];

export const SLOTS = ["children", "handlers", "orelse", "finalbody", "cases"] as const;
export type Slot = (typeof SLOTS)[number];

export interface StatementFields {
  test?: string;
  subject?: string;
  target?: string;
  exception?: string;
  func?: string;
  value?: string;
  items?: string[];
  op?: string;
  args_count?: number;
  has_value?: boolean;
  name?: string;
  names?: string[];
  is_yield?: true;
  is_docstring?: true;
}

/** A file's statements are stored as one list in which parents come before their children. */
export type PackedStatement = [
  type: StatementType,
  /** Index of the symbol in whose body it is. */
  owner: number,
  /** Index of the enclosing statement, or -1. */
  parent: number,
  slot: number,
  line: number,
  column: number,
  endLine: number,
  fields: StatementFields,
];

/** A statement, with its expressions as text and the statements inside it by their role. */
export interface Statement extends StatementFields, Partial<Record<Slot, Statement[]>> {
  statement_id: string;
  type: StatementType;
  line: number;
  /** In UTF-8 bytes, as CPython counts. */
  col_offset: number;
  end_line: number;
  depth: number;
}

export interface PlacedStatement {
  statement: Statement;
  owner: number;
  parent: Statement | undefined;
  slot: Slot;
}

export function unpackStatements(packed: PackedStatement[], path: string): PlacedStatement[] {
  const placed: PlacedStatement[] = [];
  for (const [type, owner, parentIndex, slot, line, col_offset, end_line, fields] of packed) {
    const parent = placed[parentIndex]?.statement;
    const depth = (parent?.depth ?? -1) + 1;
    const statement = { statement_id: `${path}#${placed.length}`, type, line, col_offset, end_line, depth, ...fields };
    placed.push({ statement, owner, parent, slot: SLOTS[slot] as Slot });
  }
  return placed;
}

/** Puts statements inside their parents, and returns those whose parent is not among them. */
export function nest(placed: PlacedStatement[]): Statement[] {
  const present = new Set(placed.map(({ statement }) => statement));
  const outermost: Statement[] = [];
  for (const { statement, parent, slot } of placed) {
    if (parent && present.has(parent)) {
      parent[slot] ??= [];
      parent[slot].push(statement);
    } else {
      outermost.push(statement);
    }
  }
  return outermost;
}
