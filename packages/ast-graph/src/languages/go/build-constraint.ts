const USUAL_TAGS = /^(linux|unix|amd64|gc|cgo|go1\.\d+)$/;
const MAX_LENGTH = 500;

/** Whether a file's `//go:build` line holds on 64-bit Linux with no extra tags. */
export function isBuiltByDefault(header: string): boolean {
  const constraint = /^\/\/go:build (.*)/m.exec(header)?.[1]?.slice(0, MAX_LENGTH) ?? "linux";
  let expression = constraint.replace(/[\w.]+/g, (tag) => (USUAL_TAGS.test(tag) ? "1" : "0")).replace(/\s/g, "");
  const flat = (text: string): string => {
    const holds = (term: string): boolean => term.endsWith("1") === (term.length % 2 === 1);
    return text.split("||").some((all) => all.split("&&").every(holds)) ? "1" : "0";
  };
  while (/\([^()]*\)/.test(expression))
    expression = expression.replace(/\(([^()]*)\)/g, (_, inner: string) => flat(inner));
  return flat(expression) === "1";
}
