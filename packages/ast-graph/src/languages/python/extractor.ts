import { loadGrammar } from "../../extraction/grammar.js";
import type { Extractor } from "../language.js";
import { PythonReader } from "./reader.js";
import { readBody, readDocstring } from "./statements.js";

export async function loadPythonExtractor(): Promise<Extractor> {
  const parse = await loadGrammar("python");
  return (source) => {
    const tree = parse(source);
    const reader = new PythonReader(source, tree, parse);
    reader.facts.module.symbol.docstring = readDocstring(reader, tree.root);
    readBody(reader, tree.root);
    return reader.facts.finish();
  };
}
