import { loadGrammar } from "../../extraction/grammar.js";
import { SOFT_BREAK } from "../../facts/source-text.js";
import { markGeneratedFields } from "../../frameworks/generated-members/data-classes.js";
import type { Extractor } from "../language.js";
import { ImportingReader } from "./dynamic-imports.js";
import { maskMagics } from "./magics.js";
import { PythonReader } from "./reader.js";
import { readBody, readDocstring } from "./statements.js";

export async function loadPythonExtractor(dialect: "python" | "notebook"): Promise<Extractor> {
  const parse = await loadGrammar("python");
  return (source) => {
    const tree = parse(dialect === "notebook" ? maskMagics(source.replaceAll(SOFT_BREAK, "\n")) : source);
    const reader = new (source.includes("import_module") ? ImportingReader : PythonReader)(source, tree, parse);
    reader.facts.module.symbol.docstring = readDocstring(reader, tree.root);
    readBody(reader, tree.root);
    markGeneratedFields(reader.variables.values());
    return reader.facts.finish();
  };
}
