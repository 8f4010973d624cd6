import { type FieldSchema, inputSchema } from "./input-schema.js";
import { type AnyOperation, commandName } from "./operation.js";

/** The Markdown reference page for a set of operations. */
export function renderReference(operations: readonly AnyOperation[]): string {
  const toolsets = [...new Set(operations.map((operation) => operation.toolset))];
  return [
    "# Reference",
    "Generated from the operation definitions by `npm run docs`. Each argument is a flag in kebab-case; repeat the flag for a list.",
    ...toolsets.flatMap((toolset) => [
      `## Toolset \`${toolset}\``,
      ...operations.filter((operation) => operation.toolset === toolset).flatMap(renderOperation),
    ]),
  ].join("\n\n");
}

function renderOperation(operation: AnyOperation): string[] {
  const { properties, required = [] } = inputSchema(operation);
  const functionName = operation.name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const tool = operation.servedOverMcp === false ? "not an MCP tool" : `tool \`${operation.name}\``;
  const rows = Object.entries(properties).map(([name, field]) => {
    const fallback = field.default === undefined ? "" : `\`${JSON.stringify(field.default)}\``;
    const cells = [`\`${name}\``, typeName(field), required.includes(name) ? "required" : fallback, field.description];
    return `| ${cells.map((cell) => cell?.replaceAll("|", "\\|")).join(" | ")} |`;
  });
  const formats = Object.keys(operation.formats ?? {}).map((name) => `\`--format ${name}\``);
  return [
    `### ${operation.name}`,
    operation.summary,
    `Command \`worklore ${commandName(operation)}\`, function \`${functionName}\`, ${tool}. Effect: ${operation.effect}.`,
    ...(formats.length > 0 ? [`The command also takes ${formats.join(" or ")}.`] : []),
    ...(rows.length > 0 ? [["| Argument | Type | Default | Meaning |", "|---|---|---|---|", ...rows].join("\n")] : []),
  ];
}

function typeName(field: FieldSchema): string {
  if (field.items) return `list of ${typeName(field.items)}`;
  return field.enum?.map((choice) => `\`${choice}\``).join(", ") ?? field.type;
}
