const USUAL_TAGS = /^(linux|unix|amd64|gc|cgo|go1\.\d+)$/;
const INNERMOST_GROUP = /\(([^()]*)\)/;
const MAX_LENGTH = 500;

/** Whether a file's `//go:build` line holds on 64-bit Linux with no extra tags. */
export function isBuiltByDefault(header: string): boolean {
  const constraint = /^\/\/go:build (.*)/m.exec(header)?.[1]?.slice(0, MAX_LENGTH) ?? "linux";
  let expression = constraint.replace(/[\w.]+/g, (tag) => (USUAL_TAGS.test(tag) ? "1" : "0")).replace(/\s/g, "");
  while (INNERMOST_GROUP.test(expression)) {
    expression = expression.replace(INNERMOST_GROUP, (_, inner: string) => (holds(inner) ? "1" : "0"));
  }
  return holds(expression);
}

/** Evaluates `0`, `1`, `!`, `&&` and `||` without parentheses. */
function holds(expression: string): boolean {
  // An even number of `!` leaves a digit as it is.
  const isTrue = (term: string): boolean => term.endsWith("1") === (term.length % 2 === 1);
  return expression.split("||").some((all) => all.split("&&").every(isTrue));
}
