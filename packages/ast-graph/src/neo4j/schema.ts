import { type Connection, type ConnectionInput, withNeo4j } from "./connection.js";
import { DEFINITION_LABELS, MODULE_LABELS } from "./model.js";

export interface SchemaCounts {
  constraints: number;
  indexes: number;
  created: number;
}

type Rule = [label: string, property: string];

const UNIQUE: Rule[] = [
  ["Root", "name"],
  ["Project", "name"],
  ...["Package", ...MODULE_LABELS].map((label): Rule => [label, "key"]),
];

const LOOKUPS: Rule[] = [
  ...["Package", ...DEFINITION_LABELS].map((label): Rule => [label, "qualified_name"]),
  ...["Module", "Class", "Method", "Function"].flatMap((label): Rule[] => [
    [label, "name"],
    [label, "project"],
  ]),
];

export async function ensureSchema(connection: Connection): Promise<SchemaCounts> {
  const present = await connection.read<{ labels: string[] | null; properties: string[] | null; state: string }>(
    "SHOW RANGE INDEXES YIELD labelsOrTypes AS labels, properties, state",
  );
  const known = new Set(present.map(({ labels, properties }) => `${labels},${properties}`));
  const isMissing = (rule: Rule): boolean => !known.has(String(rule));
  const statements = [
    ...UNIQUE.filter(isMissing).map(
      ([label, key]) =>
        `CREATE CONSTRAINT worklore_${label}_${key} IF NOT EXISTS FOR (n:${label}) REQUIRE n.${key} IS UNIQUE`,
    ),
    ...LOOKUPS.filter(isMissing).map(
      ([label, key]) => `CREATE INDEX worklore_${label}_${key} IF NOT EXISTS FOR (n:${label}) ON (n.${key})`,
    ),
  ];
  for (const statement of statements) await connection.write(statement);
  if (statements.length > 0 || present.some(({ state }) => state === "POPULATING")) {
    await connection.read("CALL db.awaitIndexes(300)");
  }
  return { constraints: UNIQUE.length, indexes: LOOKUPS.length, created: statements.length };
}

export function createSchema(input: ConnectionInput): Promise<SchemaCounts> {
  return withNeo4j(input, ensureSchema);
}
