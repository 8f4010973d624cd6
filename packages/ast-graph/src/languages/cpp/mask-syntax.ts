import { blank } from "../../facts/source-text.js";

const SIMPLIFICATIONS: [pattern: RegExp, replace: (text: string) => string][] = [
  [/\bthis->(?=\w+::)/g, blank],
  [/\b__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)/g, blank],
  [/\bPRI[diouxX](\d+|MAX|PTR)\b/g, blank],
  // CUDA's and Arduino's qualifiers, and the configuration of a kernel's launch.
  [
    /\b__(?:(?:global|device|host|shared|constant|managed|forceinline|noinline)__\b|(?:launch_bounds|align)__\s*\([^()]*\))|\bPROGMEM\b/g,
    blank,
  ],
  [/<<<(?<!<<<<)[^<;][^;]{0,300}?>>>(?=\s*\()/g, blank],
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
