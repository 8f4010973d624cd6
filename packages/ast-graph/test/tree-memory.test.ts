import { expect, test } from "vitest";
import { Language, Parser } from "web-tree-sitter";
import { loadGrammar } from "../src/extraction/grammar.js";
import { projects } from "./projects/index.js";

const folder = new URL("../dist/grammars/", import.meta.url);

function throughApi(cursor, into = []) {
  do {
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    if (!cursor.nodeIsNamed || /comment$|^line_continuation$/.test(type)) continue;
    const node = { type, field: cursor.currentFieldName ?? "", start, end, children: [] };
    into.push(node);
    if (!/^(string_content|(interpreted_)?string_literal)$/.test(type) && cursor.gotoFirstChild()) {
      throughApi(cursor, node.children);
      cursor.gotoParent();
    }
  } while (cursor.gotoNextSibling());
  return into;
}

test.each([
  ["python", "python", ".py"],
  ["cpp", "cpp", ".cc"],
  ["c", "cpp", ".c"],
  ["java", "java", ".java"],
  ["go", "go", ".go"],
  ["rust", "rust", ".rs"],
])("a %s tree read from memory equals the one that the cursor API gives", async (grammar, project, extension) => {
  const parse = await loadGrammar(grammar, folder);
  const parser = new Parser().setLanguage(await Language.load(new URL(`tree-sitter-${grammar}.wasm`, folder).pathname));
  const sources = Object.entries(projects[project]).flatMap(([path, text]) =>
    path.endsWith(extension) ? [text, `"é😀"\n${text.slice(0, text.length / 2)}${" ".repeat(400)}) ${text}`] : [],
  );
  expect(sources.length).toBeGreaterThan(0);
  for (const source of sources) {
    expect(JSON.parse(JSON.stringify([parse(source).root]))).toEqual(throughApi(parser.parse(source).walk()));
  }
});
