import { REPLY_BYTES, WorkloreError } from "@worklore/kernel";
import { isNode, isPath, isRelationship, type Plan } from "neo4j-driver";
import { type ConnectionInput, withNeo4j } from "./connection.js";

export interface QueryInput extends ConnectionInput {
  cypher: string;
  parameters?: string;
  limit?: number;
  timeout_seconds: number;
}

export interface QueryResult {
  columns: string[];
  rows: unknown[][];
  /** Whether the query has more rows. */
  truncated: boolean;
}

const DEFAULT_ROWS = 50;
const MAX_CHARACTERS = 5_000_000;
const HARMLESS_PROCEDURE = /^db\.(labels|relationshipTypes|propertyKeys|schema\.\w+|index\.fulltext\.query\w+)\(/;

export function queryGraph(input: QueryInput): Promise<QueryResult> {
  const parameters = parseParameters(input.parameters ?? "{}");
  return withNeo4j(input, async (connection) => {
    const session = connection.session("READ");
    try {
      const transaction = await session.beginTransaction({ timeout: input.timeout_seconds * 1000 });
      const { summary } = await transaction.run(`EXPLAIN ${input.cypher}`, parameters);
      const refusal = summary.queryType === "r" && summary.plan ? reachesOut(summary.plan) : "is not a plain read";
      if (refusal) {
        const nextStep = "Use MATCH and RETURN; of the procedures, those that describe the schema are allowed.";
        throw new WorkloreError("query_refused", `The query ${refusal}.`, nextStep);
      }
      const result = transaction.run(input.cypher, parameters);
      const rows: unknown[][] = [];
      const columns = (await result.keys()) as string[];
      let room = input.limit === undefined ? REPLY_BYTES - 1_000 : MAX_CHARACTERS;
      for await (const record of result) {
        const row = [...record.values()].map(toPlain);
        room -= Buffer.byteLength(JSON.stringify(row)) + row.length * 3;
        if (room < 0 && rows.length === 0) {
          throw new WorkloreError("row_too_large", "The first row is too long.", "Return less in a row, or set limit.");
        }
        if (room < 0 || rows.length === (input.limit ?? DEFAULT_ROWS)) return { columns, rows, truncated: true };
        rows.push(row);
      }
      return { columns, rows, truncated: false };
    } finally {
      await session.close();
    }
  });
}

/** A read transaction can still read files and addresses, call any procedure, and end other transactions. */
function reachesOut({ operatorType, arguments: { Details = "" }, children }: Plan): string | undefined {
  if (/^(LoadCSV|Terminate|Show(Transactions|Settings))/.test(operatorType)) return "reaches outside the graph";
  if (operatorType.startsWith("ProcedureCall") && !HARMLESS_PROCEDURE.test(Details)) return "calls a procedure";
  return children.map(reachesOut).find(Boolean);
}

function parseParameters(text: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(text, (_, value) => (Number.isSafeInteger(value) ? BigInt(value) : value));
    if (parsed?.constructor === Object) return parsed as Record<string, unknown>;
  } catch {
    // Reported below, like JSON that is no object.
  }
  throw new WorkloreError("invalid_input", "parameters is not a JSON object.", 'Give one like {"name": "Flask"}.');
}

function toPlain(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(toPlain);
  if (isNode(value)) return toPlain({ labels: value.labels, ...value.properties });
  if (isRelationship(value)) return toPlain({ type: value.type, ...value.properties });
  if (isPath(value)) return toPlain([value.start, ...value.segments.flatMap((step) => [step.relationship, step.end])]);
  if (Object.getPrototypeOf(value) !== Object.prototype) return String(value);
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, toPlain(each)]));
}
