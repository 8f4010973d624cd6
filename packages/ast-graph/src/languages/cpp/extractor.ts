import { loadGrammar } from "../../extraction/grammar.js";
import { SkippedFile } from "../../extraction/limits.js";
import { ANY_OVERLOAD } from "../../facts/semantics.js";
import { moduleNamed } from "../../facts/terms.js";
import type { Extractor } from "../language.js";
import { TreeReader } from "../tree-reader.js";
import { type CppDialect, cpp, NEXT_TAB } from "./cpp.js";
import { readExpression } from "./expressions.js";
import { maskConditionals } from "./mask-conditionals.js";
import { maskMacros } from "./mask-macros.js";
import { MODULE_PREFIX, maskModules } from "./mask-modules.js";
import { maskSyntax } from "./mask-syntax.js";
import { readStatement } from "./statements.js";

/** How files start that are PHP, Pascal, assembly, Fortran, a template or a part of a build. */
const OTHER_LANGUAGE =
  /<\?php|^[ \t]*(?:<[%!a-z]|\{\$|%(?:macro|define)\b|\.(?:macro|equ)\b|(?:ifn?eq|procedure|SUBROUTINE|COMMON) |[\w:${}]+ *[:?]= )/m;

export async function loadCppExtractor(dialect: CppDialect): Promise<Extractor> {
  const grammar = dialect === "c" ? "c" : "cpp";
  const parse = await loadGrammar(grammar);
  const syntax = { expression: readExpression, statement: readStatement };
  return (source) => {
    if (dialect === "fragment" && OTHER_LANGUAGE.test(source)) throw new SkippedFile("not C or C++");
    const { masked, imports } = grammar === "c" ? { masked: source, imports: [] } : maskModules(source);
    const tree = parse(maskMacros(maskSyntax(maskConditionals(masked))));
    // A macro that brings its own semicolon is no mistake.
    const errors = tree.errors.filter(({ start, end }) => end > start || source[start - 1] !== ")");
    const reader = new TreeReader(source, { ...tree, errors: [] }, cpp, syntax);
    for (const { start } of errors) reader.facts.error(start, "a syntax error, or a macro that hides the syntax");
    if (dialect === "sketch") reader.facts.includes.push(NEXT_TAB);
    for (const { specifier, position } of imports) {
      reader.facts.includes.push(specifier);
      reader.facts.import(specifier.replace(MODULE_PREFIX, "").replace(/^</, ""), [], position, moduleNamed(specifier));
    }
    reader.statements(tree.root.children);
    const facts = reader.facts.finish();
    for (const declaration of grammar === "c" ? facts.semantics.declarations : []) {
      if (declaration.overloadKey !== undefined) declaration.overloadKey = ANY_OVERLOAD;
    }
    return facts;
  };
}
