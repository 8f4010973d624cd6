import { depthChange, matchesFrom } from "../documents/scan-text.js";

// Where the body of a function ends, told without a parser. Both give up on anything unusual.
// `start` is the offset of the function, and `from` the end of its head.

const BRACE_TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|[{}]/g;
const PYTHON_TOKEN = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\\\n|\n[ \t]*|\S/g;

function indentAt(source: string, offset: number): string {
  return /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", offset - 1) + 1, offset))?.[0] ?? "";
}

export function bracedBodyEnd(source: string, start: number, from: number): number | undefined {
  if (!/^\s*\{/.test(source.slice(from, from + 100))) return undefined;
  let depth = 0;
  for (const token of matchesFrom(BRACE_TOKEN, source, from)) {
    depth += Number(token[0] === "{") - Number(token[0] === "}");
    if (depth > 0) continue;
    // Counting can be misled, by a regular expression or an #if; the layout must say the same.
    const closing = `\n${indentAt(source, start)}}`;
    const end = token.index + 1;
    return source.indexOf(closing, from + 1) + closing.length === end ? end : undefined;
  }
  return undefined;
}

export function indentedBodyEnd(source: string, start: number, from: number): number | undefined {
  // A string at the top of the body is a docstring, which only the parser can report.
  if (!/^\n(?:\s*#.*\n)*\s*(?![\s#]|[rRuU]?["'])/.test(source.slice(from, from + 2_000))) return undefined;
  const own = indentAt(source, start).length;
  let brackets = 0;
  let end = from;
  let indent = own + 1;
  let hasTrailingComment = false;
  for (const { 0: text, index } of matchesFrom(PYTHON_TOKEN, source, from)) {
    if (text[0] === "\n") indent = text.length - 1;
    else if (text[0] === "#") hasTrailingComment ||= indent > own;
    else if (brackets === 0 && indent <= own) break;
    else {
      brackets += depthChange(text);
      end = index + text.length;
      indent = own + 1;
      hasTrailingComment = false;
    }
  }
  return brackets === 0 && end > from && !hasTrailingComment ? end : undefined;
}
