import { blank } from "../../facts/source-text.js";

const SIMPLIFICATIONS: [pattern: RegExp, replace: (text: string) => string][] = [
  [/\bthis->(?=\w+::)/g, blank],
  [/\b__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)/g, blank],
  [/\bPRI[diouxX](\d+|MAX|PTR)\b/g, blank],
  // A default argument of `{}`.
  [/= \{\}(?=\s*[,)])/g, () => "= 0 "],
  // `new T*[n]`.
  [/\*(?=\[)(?<=\bnew [\w:]+\*)/g, blank],
  // A type as a macro's argument.
  [/, struct(?= \w+,)/g, () => ",       "],
];

/** Rewrites valid syntax that the grammar lacks into something of the same length that it has. */
export function maskSyntax(source: string): string {
  return SIMPLIFICATIONS.reduce((text, [pattern, replace]) => text.replace(pattern, replace), source);
}
