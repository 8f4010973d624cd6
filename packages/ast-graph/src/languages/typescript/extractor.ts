import { MAX_NESTING, nestedTooDeeply, SkippedFile } from "../../extraction/limits.js";
import { FactsBuilder } from "../../facts/facts-builder.js";
import type { Extractor } from "../language.js";
import { loadParser, type ScriptSyntax } from "./parsers.js";
import { ScriptReader } from "./reader.js";
import { parseLeniently } from "./recovery.js";
import { typescript } from "./typescript.js";

const MINIFIED_LINE_LENGTH = 500;
const SMALLEST_MINIFIED = 10_000;

export async function loadScriptExtractor(syntax: ScriptSyntax, parser?: string): Promise<Extractor> {
  const parse = await loadParser(syntax, parser);
  return (source) => {
    const facts = new FactsBuilder(source, typescript);
    const lines = facts.text.lineAt(source.length);
    if (syntax === "jsx" && source.length > Math.max(SMALLEST_MINIFIED, lines * MINIFIED_LINE_LENGTH)) {
      throw new SkippedFile(`minified: its lines average over ${MINIFIED_LINE_LENGTH} characters`);
    }
    refuseDeepBrackets(source);
    const { program, comments, errors } = parseLeniently(parse, source);
    for (const { position, message } of errors) facts.error(position, message);
    const reader = new ScriptReader(facts, comments, syntax === "jsx");
    const body = program?.body ?? [];
    reader.statements(body);
    if (syntax === "dts" && !reader.hasExports && !body.some((node) => node.type === "ImportDeclaration")) {
      facts.module.global = true;
    }
    // A module that exports nothing must not show its own names to importers.
    void reader.exports;
    return facts.finish();
  };
}

/** The native parser recurses without a limit, and overflowing its stack would end the process. */
export function refuseDeepBrackets(source: string): void {
  let depth = 0;
  for (let index = 0; index < source.length; index++) {
    const code = source.charCodeAt(index);
    if (code === 0x28 || code === 0x5b || code === 0x7b) {
      if (++depth > MAX_NESTING) throw nestedTooDeeply();
    } else if ((code === 0x29 || code === 0x5d || code === 0x7d) && depth > 0) {
      depth--;
    }
  }
}
