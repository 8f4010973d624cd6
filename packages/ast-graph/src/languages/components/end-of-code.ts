const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const STRING = /"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?/y;
const REGULAR_EXPRESSION = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\//y;
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[\s\S]|\$(?!\{))*(?:`|\$\{)?/y;
const WORD = /[\w$]+/y;
const CLOSING_BLOCK = /\/[a-z]+\s*(?=\})/y;
/** After these a value starts, so that `/` opens a regular expression and `<` a tag. */
const BEFORE_VALUE = /^([(,=:[!&|?{;>]?|return)$/;

/**
 * Finds the brace that closes the script which starts at `start`; -1 if none does. `skipMarkup` is given the start of
 * each tag in it, and gives the end of that markup.
 */
export function endOfCode(source: string, start: number, skipMarkup?: (from: number) => number): number {
  const matchAt = (sticky: RegExp, position: number): string => {
    sticky.lastIndex = position;
    return sticky.exec(source)?.[0] ?? "";
  };
  // For each open brace, whether it is the `${` of a template literal.
  const open: boolean[] = [];
  let previous = "";
  for (let at = start + matchAt(CLOSING_BLOCK, start).length; at < source.length; ) {
    let token = source.charAt(at);
    const ignored = token === "/" ? matchAt(COMMENT, at) : /\s/.exec(token)?.[0];
    if (ignored) {
      at += ignored.length;
      continue;
    }
    if (token === "}" && open.length === 0) return at;
    if (token === "`" || (token === "}" && open.pop())) {
      token += matchAt(TEMPLATE_TEXT, at + 1);
      if (token.endsWith("${")) open.push(true);
    } else if (token === "{") {
      open.push(false);
    } else if (token === "/" && BEFORE_VALUE.test(previous)) {
      token = matchAt(REGULAR_EXPRESSION, at) || token;
    } else if (skipMarkup && BEFORE_VALUE.test(previous) && /^<[A-Za-z!>]/.test(source.slice(at, at + 2))) {
      token = source.slice(at, skipMarkup(at));
      previous = ")";
      at += token.length;
      continue;
    } else {
      token = matchAt(STRING, at) || matchAt(WORD, at) || token;
    }
    previous = token.endsWith("${") ? "{" : token;
    at += token.length;
  }
  return -1;
}
