import type { CallExpression, ImportExpression, NewExpression, Node } from "oxc-parser";
import { builtin, moduleNamed, type Term, UNKNOWN } from "../../facts/terms.js";
import type { ScriptReader } from "../../languages/typescript/reader.js";
import { globSpecifier } from "./specifiers.js";

/** A bundler takes in every file that a computed path may name, if its folder is written out. */
const HAS_FOLDER = /^(\.\.?|[@~$]\w*)\//;

/** Reads `import.meta.glob(…)`, `Astro.glob(…)` or `require.context(…)`; gives undefined for any other call. */
export function readGlobCall(reader: ScriptReader, node: CallExpression | NewExpression): Term | undefined {
  const globs = globsOf(reader.text.excerpt(node.callee), node.arguments);
  if (globs.length === 0) return undefined;
  reader.expressions(node.arguments);
  reader.facts.words.skip(node.callee);
  importAll(reader, globs, node.start);
  return UNKNOWN;
}

/** Reads an `import()` of a template literal. */
export function readComputedImport(reader: ScriptReader, { source, start }: ImportExpression): Term | undefined {
  if (source.type !== "TemplateLiteral") return undefined;
  reader.expression(source);
  const path = source.quasis.map(({ value }) => value.raw).join("*");
  if (source.expressions.length === 0) return builtin("Promise", reader.facts.import(path, [], start));
  if (HAS_FOLDER.test(path)) importAll(reader, [path], start);
  return UNKNOWN;
}

function importAll({ facts }: ScriptReader, globs: string[], position: number): void {
  facts.import(globs.join(", "), ["*"], position, moduleNamed(globSpecifier(globs)));
}

/** The files that `import.meta.glob` or `require.context` takes. Of the latter's pattern, only the extension counts. */
function globsOf(callee: string, [first, second, third]: Node[]): string[] {
  const items = first?.type === "ArrayExpression" ? first.elements : [first];
  const texts = items.flatMap((item) => (item?.type === "Literal" && typeof item.value === "string" ? item.value : []));
  if (callee.startsWith("import.meta.glob") || callee === "Astro.glob") return texts;
  if (callee !== "require.context") return [];
  const depth = second?.type === "Literal" && second.value === false ? "" : "**/";
  const ending = third?.type === "Literal" ? /((?:\\\.\w+)+)\$\/\w*$/.exec(third.raw ?? "")?.[1] : undefined;
  return texts.map((folder) => `${folder.replace(/\/$/, "")}/${depth}*${ending?.replaceAll("\\", "") ?? ""}`);
}
