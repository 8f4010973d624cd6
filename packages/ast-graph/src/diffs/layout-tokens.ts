const TOKEN =
  /""".*?"""|'''.*?'''|`[^`]*`|"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|[\p{L}\p{N}_$]+|=>|[^\s;\\]/gsu;
const OPENING = /^[([{]$/;
const CLOSING = /^[)\]}]$/;
// One character in single quotes is no string in C and its descendants.
const SINGLE_QUOTED = /^'[^'].+'$/;
/** Parentheses between these only let an expression run over several lines. */
const WRAPPINGS = [
  { before: /^(=|=>|return|assert|import)$/, after: /[ \t]*(?:[\n;,)}]|$)/y },
  { before: /^(if|elif|while|in|with)$/, after: /[ \t]*:/y },
];

/** Code as a list of tokens, less what a formatter adds or takes: spaces, semicolons, last commas, the kind of quotes. */
export function tokensWithoutLayout(code: string): string[] {
  const tokens: string[] = [];
  const open: { at: number; commas: number }[] = [];
  for (const { 0: token, index } of code.matchAll(TOKEN)) {
    const group = CLOSING.test(token) ? open.pop() : open.at(-1);
    if (OPENING.test(token)) open.push({ at: tokens.length, commas: 0 });
    if (token === "," && group) group.commas++;
    if (CLOSING.test(token) && group) {
      const before = tokens[group.at - 1] ?? "";
      const wrapping = token === ")" ? WRAPPINGS.find((each) => each.before.test(before)) : undefined;
      const isCall = /[\w)\]>]$/.test(before) && !wrapping;
      // `(a,)` is a tuple in Python, where `(a)` is not.
      const isSingleton = token === ")" && group.commas === 1 && !isCall && before !== "import";
      if (tokens.at(-1) === "," && !isSingleton) tokens.pop();
      if (wrapping) wrapping.after.lastIndex = index + 1;
      if (wrapping?.after.test(code)) {
        tokens[group.at] = "";
        continue;
      }
    }
    tokens.push(SINGLE_QUOTED.test(token) ? `"${token.slice(1, -1)}"` : token);
  }
  return tokens.filter(Boolean);
}
