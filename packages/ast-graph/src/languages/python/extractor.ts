import { loadGrammar } from "../../extraction/grammar.js";
import { FactsBuilder } from "../../facts/facts-builder.js";
import type { Extractor } from "../language.js";
import { python } from "./python.js";
import { PythonReader } from "./reader.js";
import { readBlock, readDocstring } from "./statements.js";

export async function loadPythonExtractor(): Promise<Extractor> {
  const parse = await loadGrammar("python");
  return (source) => {
    const { root, errors } = parse(source);
    const facts = new FactsBuilder(source, python);
    for (const error of errors) facts.error(error.start);
    const reader = new PythonReader(facts, parse);
    if (facts.module.symbol) facts.module.symbol.docstring = readDocstring(reader, root);
    readBlock(reader, root, true);
    return facts.finish();
  };
}
