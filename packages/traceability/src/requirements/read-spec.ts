import { isMap, isScalar, Lexer, Parser, parseAllDocuments, visit } from "yaml";
import { outlineDocument, plainText, tableCells } from "../documents/outline-document.js";
import { lineFinder } from "../documents/scan-text.js";

export interface Requirement {
  id: string;
  title: string;
  line: number;
}

const ID = String.raw`(?:[A-Z][A-Z0-9]*[-_]){1,4}\d+(?:\.\d+)*[a-z]?|(?:R|FR|NFR|AC|REQ)\d+(?:\.\d+)*[a-z]?`;
const DEFINITION = new RegExp(String.raw`^\[?(${ID})\]?(?:\s*[:.)—–-]\s+|\s+|[:.]?$)(.*)`);
const LIST_MARK = /^\s*(?:(?:- +)?:?id: +["']?|(?:[-*+]|\d+\.) +(?:\[[ xX]\] +)?)/;
const OTHER_KIND_OF_ID = /^(?:A?DR|DD|RFC|PEP|ISO|IEC|UTF|SHA|CVE)[-_]/;
const TITLE_KEYS = ["title", "text", "description", "summary"];
const TITLE_LENGTH = 160;
const MAX_YAML_DEPTH = 100;

/** The requirements that a spec defines, each where its id first stands. */
export function readSpec(path: string, text: string, warn?: (message: string) => void): Requirement[] {
  const requirements = new Map<string, Requirement>();
  for (const { id, title, line } of /\.ya?ml$/i.test(path) ? inYaml(path, text, warn) : inProse(path, text)) {
    if (OTHER_KIND_OF_ID.test(id) || requirements.has(id)) continue;
    requirements.set(id, { id, title: title.slice(0, TITLE_LENGTH), line });
  }
  return [...requirements.values()];
}

/** An id that opens a heading, list item, table row or labelled paragraph. */
function inProse(path: string, text: string): Requirement[] {
  const { lines, sections, quoted } = outlineDocument(path, text);
  const headings = new Map(sections.map(({ line, title }) => [line, title.replace(/^(?:[\d.]+|Requirement:?) +/, "")]));
  return lines.flatMap((line, index) => {
    if (quoted.has(index) && !/^\s*(?:- *)?:?id: /.test(line)) return [];
    const cells = tableCells(line);
    const marked = headings.get(index) ?? cells?.slice(0, 2).join(" ") ?? line.replace(LIST_MARK, "");
    const [, id, title = ""] = DEFINITION.exec(plainText(marked).replace(/["']$/, "")) ?? [];
    // A sentence that merely starts with an id refers to it.
    const isLabelled = marked !== line || headings.has(index) || /^(?:\*\*|\[|\S+(?::| [—–-] ))/.test(line);
    if (!id || !isLabelled) return [];
    const below = /^\s*(?:title|text|description|summary): +["']?(.*?)["']?$/.exec(lines[index + 1] ?? "")?.[1];
    return { id, title: title || below || "", line: index + 1 };
  });
}

/** An id that is a key, the value of `id`, or the first word of a list item. One that stands alone in a list is a mention. */
function inYaml(path: string, text: string, warn?: (message: string) => void): Requirement[] {
  const readable = untilTooDeep(text);
  if (readable !== text) warn?.(`${path} is nested more than ${MAX_YAML_DEPTH} levels deep, so the rest is skipped.`);
  const found: Requirement[] = [];
  const lineAt = lineFinder(text);
  const wordsOf = (node: unknown): string => (isScalar(node) ? String(node.value).replace(/\s+/g, " ").trim() : "");
  const titleOf = (node: unknown): string =>
    isMap(node) ? (TITLE_KEYS.map((key) => wordsOf(node.get(key, true))).find(Boolean) ?? "") : wordsOf(node);
  const add = (node: unknown, described?: unknown): void => {
    const [, id, rest] = DEFINITION.exec(wordsOf(node)) ?? [];
    if (!id || !isScalar(node) || !(rest || described)) return;
    found.push({ id, title: rest || titleOf(described), line: lineAt(node.range?.[0] ?? 0) });
  };
  for (const document of parseAllDocuments(readable, { schema: "failsafe", uniqueKeys: false, prettyErrors: false })) {
    for (const { message, pos } of document.errors.slice(0, 1)) {
      warn?.(`${path}:${lineAt(pos[0])} is not valid YAML, so requirements may be missing: ${message}`);
    }
    visit(document, {
      Pair: (_, { key, value }, path) => (wordsOf(key) === "id" ? add(value, path.at(-1)) : add(key, value)),
      Scalar: (key, node) => (typeof key === "number" ? add(node) : undefined),
    });
  }
  return found;
}

/** Building a document recurses, and running out of stack there can abort the whole process. */
function untilTooDeep(yaml: string): string {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(yaml)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_YAML_DEPTH) return yaml.slice(0, parser.offset);
  }
  return yaml;
}
