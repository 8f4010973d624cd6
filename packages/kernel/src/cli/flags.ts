import { type Command, InvalidArgumentError, Option } from "commander";
import { type FieldSchema, inputSchema } from "../operations/input-schema.js";
import { type AnyOperation, kebabCase } from "../operations/operation.js";

/** Adds a flag for each input field, and returns the function that reads them back as the operation's input. */
export function addFlags(command: Command, operation: AnyOperation): () => Record<string, unknown> {
  const { properties, required = [] } = inputSchema(operation);
  const attributes = Object.entries(properties).map(([name, field]) => {
    const option = toOption(kebabCase(name), field, required.includes(name));
    command.addOption(option);
    if (field.default === true) command.option(`--no-${kebabCase(name)}`);
    return [name, option.attributeName()] as const;
  });
  return () =>
    Object.fromEntries(
      attributes
        .map(([name, attribute]) => [name, command.getOptionValue(attribute)])
        .filter(([, value]) => value !== undefined),
    );
}

function toOption(flag: string, field: FieldSchema, required: boolean): Option {
  const item = field.items ?? field;
  const notes = [
    required && "required",
    field.items && "repeatable",
    item.enum && `one of: ${item.enum.join(", ")}`,
    field.default !== undefined && field.default !== false && `default: ${JSON.stringify(field.default)}`,
  ].filter(Boolean);
  const description = `${field.description ?? ""}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
  if (field.type === "boolean") return new Option(`--${flag}`, description);

  const isText = item.type === "string";
  const parse = isText ? String : parseNumber;
  return new Option(`--${flag} <${isText ? "text" : "number"}>`, description).argParser<unknown>((value, earlier) =>
    field.items ? [...((earlier as unknown[] | undefined) ?? []), parse(value)] : parse(value),
  );
}

function parseNumber(value: string): number {
  if (value.trim() === "" || Number.isNaN(Number(value))) throw new InvalidArgumentError("It must be a number.");
  return Number(value);
}
