import {
  ColumnNode,
  type ColumnUpdateNode,
  type InsertQueryNode,
  type KyselyPlugin,
  type OperationNode,
  ValueListNode,
  ValueNode,
  ValuesNode,
} from "kysely";
import type { RedactionLog } from "./redaction-log.js";

/** Redacts every value that an INSERT or UPDATE stores. What a query only compares with is left as it is. */
export function scrubWrites(log: RedactionLog): KyselyPlugin {
  const scrubNode = (node: OperationNode, column: string): OperationNode =>
    ValueNode.is(node) ? ValueNode.create(scrubCell(log, node.value, column)) : node;
  const scrubUpdates = (updates: readonly ColumnUpdateNode[] | undefined): ColumnUpdateNode[] | undefined =>
    updates?.map((update) => {
      const name = ColumnNode.is(update.column) ? update.column.column.name : "a row";
      return { ...update, value: scrubNode(update.value, name) };
    });
  const scrubRows = ({ values, columns = [] }: InsertQueryNode): OperationNode | undefined => {
    if (!values || !ValuesNode.is(values)) return values;
    const nameAt = (index: number): string => columns[index]?.column.name ?? "a row";
    return ValuesNode.create(
      values.values.map((row) =>
        ValueListNode.is(row)
          ? { ...row, values: row.values.map((node, index) => scrubNode(node, nameAt(index))) }
          : { ...row, values: row.values.map((value, index) => scrubCell(log, value, nameAt(index))) },
      ),
    );
  };
  return {
    transformQuery({ node }) {
      if (node.kind === "UpdateQueryNode") return { ...node, updates: scrubUpdates(node.updates) };
      if (node.kind !== "InsertQueryNode") return node;
      const onConflict = node.onConflict && { ...node.onConflict, updates: scrubUpdates(node.onConflict.updates) };
      return { ...node, values: scrubRows(node), onConflict };
    },
    transformResult: async ({ result }) => result,
  };
}

/** JSON is redacted text by text, so that it still parses and an escaped line break hides nothing. */
export function scrubCell<Value>(log: RedactionLog, value: Value, column: string): Value | string {
  if (typeof value !== "string") return value;
  const parsed = parseJson(value);
  if (parsed === undefined) return log.scrub(value, column);
  const scrubbed = log.scrub(parsed, column);
  return scrubbed === parsed ? value : JSON.stringify(scrubbed);
}

function parseJson(text: string): unknown {
  if (!/^(\{"|\[["[{])/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
