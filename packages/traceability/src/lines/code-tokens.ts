/** A word, a string or a sign, and the index of its line. */
export interface Token {
  text: string;
  line: number;
}

// The apostrophe of "it's" opens no string.
const STRING = String.raw`[rRbBfF]{0,2}"(?:[^"\\\n]|\\.){0,500}"|(?:(?<![\p{L}\p{N}])[rRbBfF]{0,2}|(?<=\bu))'(?:[^'\\\n]|\\.){0,500}'`;
const TOKEN = new RegExp(String.raw`${STRING}|[\p{L}\p{N}_$]+|=>|\S`, "gu");
const BEFORE_WRAPPED_VALUE = /^(?:=|=>|return|yield|import|assert)$/;
const BEFORE_WRAPPED_TEST = /^(?:if|elif|while|in|with)$/;
const BEFORE_CONDITION = /^(?:if|for|while)$/;
/** In tokens. */
const LONGEST_CONDITION = 200;
const QUOTE = /["']/;

/** Every character that `codeTokens` may drop or change. Texts that differ in any other have other tokens. */
export const LAYOUT_CHARACTERS = /[\s,;'"()\\u]/g;

/** The words, strings and signs of a text, as they are written. */
export function rawTokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** The tokens of lines, less all that a formatter adds, drops or swaps. Code that was only reformatted has the same. */
export function codeTokens(lines: string[]): Token[] {
  const all = lines.flatMap((source, line) => rawTokens(source).map((text): Token => ({ text, line })));
  const wrapping = wrappingBrackets(all);
  const kept = all.filter((token, index) =>
    token.text === ";" ? isEmptyStatement(all, index) : !wrapping.has(token) && !isLayout(token, all[index + 1]),
  );
  for (const token of kept) if (QUOTE.test(token.text)) token.text = token.text.replace(/\\?["']/g, '"');
  return kept;
}

/** Formatters add and drop semicolons, but the one in `if (ready);` is a statement of its own. */
function isEmptyStatement(tokens: Token[], index: number): boolean {
  const before = tokens[index - 1]?.text ?? "{";
  // Code without semicolons has one before a line that could be read as part of the last.
  if (before === "{") return !/^[([`]/.test(tokens[index + 1]?.text ?? "");
  if (before !== ")") return false;
  let at = index - 1;
  for (let depth = 1; depth > 0 && at > Math.max(0, index - LONGEST_CONDITION); ) {
    const { text } = tokens[--at] as Token;
    depth += Number(text === ")") - Number(text === "(");
  }
  const keyword = tokens[at - 1];
  const endsDoLoop = keyword?.text === "while" && tokens[at - 2]?.text === "}" && tokens[at - 2]?.line === keyword.line;
  return BEFORE_CONDITION.test(keyword?.text ?? "") && !endsDoLoop;
}

function isLayout({ text, line }: Token, next: Token | undefined): boolean {
  const endsLine = next?.line !== line;
  if (text === "\\") return endsLine;
  if (text === "u") return !endsLine && /^["']/.test(next.text);
  // On one line, `(a,)` is a tuple and `(a)` is not.
  return text === "," && (next?.text === "]" || next?.text === "}" || (next?.text === ")" && endsLine));
}

/** The brackets around a whole value or condition, which let it take several lines, and those of `(a) =>`. */
function wrappingBrackets(tokens: Token[]): Set<Token> {
  const wrapping = new Set<Token>();
  const open: number[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.text === "(") open.push(index);
    const start = token.text === ")" ? open.pop() : undefined;
    if (start === undefined || start === index - 1) continue;
    const before = tokens[start - 1]?.text ?? "";
    const next = tokens[index + 1];
    const endsStatement = next?.line !== token.line || next.text === ";";
    const isWrapping =
      (BEFORE_WRAPPED_VALUE.test(before) && endsStatement) ||
      (BEFORE_WRAPPED_TEST.test(before) && next?.text === ":") ||
      (next?.text === "=>" && start === index - 2);
    if (isWrapping) wrapping.add(tokens[start] as Token).add(token);
  }
  return wrapping;
}
