/** Ways to write a parameter. The first group is its name; `$1` is what it becomes. */
const PARAMETERS: [RegExp, string][] = [
  [/\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)/g, "{$1}"],
  [/<path:(\w+)>|\{(\w+)(?::path|\.\.\.)\}/g, "{*$1$2}"],
  [/<(?:[^<>:]*:)?(\w+)>/g, "{$1}"],
  [/(?<=^|[/.-]):(\w+)(?:\{[^/]*\}|\([^/]*\))?\??/g, "{$1}"],
  [/\{(\*?\w*)\s*:(?:[^{}]|\{[^{}]*\})*\}/g, "{$1}"],
  [/(?<=^|\/)\*+(\w*)(?=\/|$)/g, "{*$1}"],
  [/%[dsvq]|\([^()]*\)/g, "{}"],
];

/** A path in one spelling for all frameworks: `/items/{id}`, with `{*rest}` for a parameter that takes in slashes. */
export function normalPath(...parts: string[]): string {
  const segments = parts.flatMap((part) => {
    const plain = part.replace(/^\^|\/?\??\$$|\\(?=[.-])/g, "");
    return PARAMETERS.reduce((path, [pattern, spelling]) => path.replace(pattern, spelling), plain).split("/");
  });
  return `/${segments.filter(Boolean).join("/")}`;
}

export function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}

export const HTTP_METHODS = ["get", "post", "put", "patch", "delete", "head", "options"];

const METHOD_NAMES = new RegExp(`(?:\\b|Method)(${HTTP_METHODS.join("|")})\\b`, "gi");

/** The HTTP methods that a piece of code names, as in `["GET", "POST"]` or `http.MethodPut`. */
export function methodsIn(code: string): string[] {
  return [...code.matchAll(METHOD_NAMES)].map(([, method = ""]) => method.toUpperCase());
}
