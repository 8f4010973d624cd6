import type { ParserOptions, Program } from "oxc-parser";
import type { Span } from "../../facts/source-text.js";

export interface ParsedScript {
  /** Absent when an error stopped the parser. */
  program: Program | undefined;
  comments: Span[];
  errors: { position: number; message: string }[];
}

export type ScriptParser = (source: string) => ParsedScript;
export type ScriptSyntax = NonNullable<ParserOptions["lang"]>;

/** Any `parser` is the reference parser, since there is no third. */
export function loadParser(lang: ScriptSyntax, parser: string | undefined): Promise<ScriptParser> {
  return parser ? loadTypescriptEstree(lang) : loadOxc(lang);
}

async function loadOxc(lang: ScriptSyntax): Promise<ScriptParser> {
  const { parseSync } = await import("oxc-parser");
  const options: ParserOptions = { lang, sourceType: "unambiguous", preserveParens: false };
  return (source) => {
    const { program, comments, errors } = parseSync("", source, options);
    const hasStopped = errors.length > 0 && program.body.length === 0;
    // It also reports code that breaks a rule, such as a `return` at the top level, and reads that whole.
    const losses = hasStopped ? errors : errors.filter(({ message }) => message.startsWith("Unterminated"));
    return {
      program: hasStopped ? undefined : program,
      comments,
      errors: losses.map(({ message, labels }) => ({ position: labels[0]?.start ?? 0, message })),
    };
  };
}

/** The reference parser: several times slower, and the same tree. */
async function loadTypescriptEstree(lang: ScriptSyntax): Promise<ScriptParser> {
  const { parse, simpleTraverse, TSError } = await import("@typescript-eslint/typescript-estree");
  const filePath = `file.${lang === "dts" ? "d.ts" : lang}`;
  const spanOf = ({ range }: { range: [number, number] }): Span => ({ start: range[0], end: range[1] });
  return (source) => {
    try {
      const program = parse(source, { filePath, range: true, comment: true, jsx: lang.endsWith("x"), loggerFn: false });
      simpleTraverse(program, { enter: (node) => Object.assign(node, spanOf(node)) });
      return { program: program as unknown as Program, comments: program.comments.map(spanOf), errors: [] };
    } catch (error) {
      if (!(error instanceof TSError)) throw error;
      return { program: undefined, comments: [], errors: [{ position: error.index, message: error.message }] };
    }
  };
}
