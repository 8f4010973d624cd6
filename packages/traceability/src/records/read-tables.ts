import { lineFinder } from "../documents/scan-text.js";
import { type Field, LETTER, type Shape } from "./record-shape.js";
import { blankOut, splitList, toSpaces } from "./split-list.js";

const NAME = String.raw`(?:(?:${LETTER}|["\x60[\]])+\.)?["\x60[]?(${LETTER}+)["\x60\]]?`;
const STATEMENT = new RegExp(
  String.raw`\b(CREATE|ALTER|DROP)\s+(?:UNLOGGED\s+)?TABLE\s+(?:IF\s+(?:NOT\s+)?EXISTS\s+)?(?:ONLY\s+)?${NAME}\s*`,
  "gi",
);
const COLUMN = new RegExp(String.raw`^(?:["\x60[]([^"\x60\]]+)["\x60\]]|(${LETTER}+))\s*(.*)`, "s");
const NEW_NAME = new RegExp(String.raw`(?:^|\s)TO\s+["'\x60[]?(${LETTER}+)`, "i");
const TABLE_CONSTRAINT =
  /^(?:CONSTRAINT\s|(?:PRIMARY|FOREIGN)\s+KEY|(?:UNIQUE|CHECK|EXCLUDE)(?:[\s(]|$)|(?:FULLTEXT\s+)?(?:KEY|INDEX)\s+(?:[^\s(]+\s*)?(?:USING\s+\w+\s*)?\(\D)/i;
const COLUMN_CONSTRAINT =
  /(?:^|\s)(?:NOT|NULL|PRIMARY|UNIQUE|DEFAULT|REFERENCES|CHECK|CONSTRAINT|COLLATE|GENERATED|AUTO_?INCREMENT|USING)\b.*/is;
const SQL_COMMENTS = /'[^'\n]*'|--.*|\/\*[\s\S]*?(?:\*\/|$)/g;
// Code often writes a statement as one string literal a line.
const LITERAL_JOINTS = /\\[nt]|(?<!")"[ \t]*(?:\+[ \t]*)?\n\s*(?:\+[ \t]*)?"(?!")/g;
const ROLLBACK_FILE = /(?:^|[/._-])(?:down|rollback|undo)\.sql$/i;
const ROLLBACK_PART = /^--\s*(?:\+goose down|\+migrate down|migrate:down)[\s\S]*/im;

export function isSqlScript(path: string): boolean {
  return /\.(?:sql|ddl)$/i.test(path);
}

/** The tables that the files leave behind when they are run in the order of their names. */
export function readTables(files: { file: string; text: string }[]): Shape[] {
  const tables = new Map<string, Shape>();
  const inOrder = files.toSorted((a, b) => padNumbers(a.file).localeCompare(padNumbers(b.file), "en"));
  for (const { file, text } of inOrder.filter(({ file }) => !ROLLBACK_FILE.test(file))) {
    const isScript = isSqlScript(file);
    const source = isScript
      ? blankOut(text.replace(ROLLBACK_PART, ""), SQL_COMMENTS)
      : blankOut(text.replace(LITERAL_JOINTS, toSpaces), /--\s.*/g);
    const lineAt = lineFinder(source);
    const statements = [...source.matchAll(STATEMENT)];
    for (const [position, { 0: whole, 1: verb = "", 2: name = "", index }] of statements.entries()) {
      const restAt = index + whole.length;
      const rest = source.slice(restAt, statements[position + 1]?.index);
      const table = tables.get(name.toLowerCase());
      if (/create/i.test(verb) && rest.startsWith("(")) {
        const fields = splitList(rest, 0).items.flatMap((item) => readColumn(item.text, lineAt(restAt + item.offset)));
        tables.set(name.toLowerCase(), { layer: "sql", name, file, line: lineAt(index), fields, bases: [] });
      } else if (table && /alter/i.test(verb)) {
        const [clauses] = rest.split(isScript ? ";" : /[;"'`\n]/, 1);
        for (const { text } of splitList(`(${clauses})`, 0).items) alter(table, text, tables);
      } else if (isScript && /drop/i.test(verb)) tables.delete(name.toLowerCase());
    }
  }
  return [...tables.values()];
}

function padNumbers(path: string): string {
  return path.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

function readColumn(text: string, line: number): Field[] {
  const [, quoted, bare, rest = ""] = COLUMN.exec(text) ?? [];
  const name = quoted ?? bare;
  return name && !TABLE_CONSTRAINT.test(text) ? [{ name, type: rest.replace(COLUMN_CONSTRAINT, "").trim(), line }] : [];
}

function alter(table: Shape, clause: string, tables: Map<string, Shape>): void {
  const [, verb = "", rest = ""] = /^(\w+)\s+(?:COLUMN\s+)?(?:IF\s+(?:NOT\s+)?EXISTS\s+)?(.*)/is.exec(clause) ?? [];
  const [subject] = readColumn(rest, table.line);
  if (!subject) return;
  const column = table.fields.find(({ name }) => name.toLowerCase() === subject.name.toLowerCase());
  const newName = NEW_NAME.exec(rest)?.[1];
  const newType = /^(?:SET\s+DATA\s+)?TYPE\s+(.*)/is.exec(subject.type)?.[1];
  const action = verb.toUpperCase();
  if (action === "ADD" && !column) table.fields.push(subject);
  else if (action === "DROP") table.fields = table.fields.filter((field) => field !== column);
  else if (action === "MODIFY" && column) column.type = subject.type;
  else if (action === "ALTER" && column && newType) column.type = newType;
  else if (action === "RENAME" && column && newName) column.name = newName;
  else if (action === "RENAME" && newName) {
    tables.delete(table.name.toLowerCase());
    tables.set(newName.toLowerCase(), Object.assign(table, { name: newName }));
  }
}
