import { clip, printable } from "@worklore/kernel";

// How source is written in a reply. The lines are chosen by these same lengths, so the reply keeps to its budget.

/** A definition, with all its lines. */
export interface DefinitionLabel {
  name: string;
  line: number;
  end_line: number;
}

export const GAP = "…";
const MAX_NAME_CHARACTERS = 120;

export function fileHeading(file: string): string {
  return printable(`# ${file.replaceAll("\n", "\\n")}`);
}

export function definitionHeading(label: DefinitionLabel | undefined): string {
  if (!label) return "";
  const lines = label.end_line > label.line ? ` (${label.line}-${label.end_line})` : "";
  return printable(`## ${clip(label.name, MAX_NAME_CHARACTERS)}${lines}`);
}

/** With its number before it, no line of source can pass for a heading. */
export function numbered(line: number, text: string): string {
  return printable(text === "" ? String(line) : `${line}\t${text}`);
}
