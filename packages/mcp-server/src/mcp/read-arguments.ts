import { type AnyOperation, inputSchema, memoize } from "@worklore/kernel";

const schemaOf = memoize(inputSchema);

/** Forgives what models often send and can mean only one thing: null for nothing, a number for an id, one item for a list. */
export function readArguments(operation: AnyOperation, given: Record<string, unknown> = {}): Record<string, unknown> {
  const schema = schemaOf(operation);
  const present = Object.entries(given).filter(([, value]) => value !== null);
  return Object.fromEntries(present.map(([name, value]) => [name, asType(schema.properties[name]?.type, value)]));
}

function asType(type: string | undefined, value: unknown): unknown {
  if (type === "string" && Number.isSafeInteger(value)) return String(value);
  // A list that was sent as JSON text is not one item.
  return type === "array" && typeof value === "string" && !value.trimStart().startsWith("[") ? [value] : value;
}
