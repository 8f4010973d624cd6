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
  BRACE_TOKEN.lastIndex = from;
  for (let token = BRACE_TOKEN.exec(source); token; token = BRACE_TOKEN.exec(source)) {
    depth += Number(token[0] === "{") - Number(token[0] === "}");
    if (depth > 0) continue;
    // Counting can be misled, by a regular expression or an #if; the layout must say the same.
    const end = token.index + 1;
    return source.indexOf(`\n${indentAt(source, start)}}`, from + 1) + indentAt(source, start).length + 2 === end
      ? end
      : undefined;
  }
  return undefined;
}

export function indentedBodyEnd(source: string, start: number, from: number): number | undefined {
  // A string at the top of the body is a docstring, which only the parser can report.
  if (!/^\n(?:\s*#.*\n)*\s*(?![\s#]|[rRuU]?["'])/.test(source.slice(from, from + 2_000))) return undefined;
  const own = indentAt(source, start).length;
  let [brackets, end, indent, hasTrailingComment] = [0, from, own + 1, false];
  PYTHON_TOKEN.lastIndex = from;
  for (let token = PYTHON_TOKEN.exec(source); token; token = PYTHON_TOKEN.exec(source)) {
    const [text] = token;
    if (text[0] === "\n") indent = text.length - 1;
    else if (text[0] === "#") hasTrailingComment ||= indent > own;
    else if (brackets === 0 && indent <= own) break;
    else {
      brackets += Number("([{".includes(text)) - Number(")]}".includes(text));
      [end, indent, hasTrailingComment] = [token.index + text.length, own + 1, false];
    }
  }
  return brackets === 0 && end > from && !hasTrailingComment ? end : undefined;
}
