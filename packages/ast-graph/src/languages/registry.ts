import { cpp } from "./cpp/cpp.js";
import { go } from "./go/go.js";
import { java } from "./java/java.js";
import type { Language } from "./language.js";
import { nameOf } from "./paths.js";
import { python } from "./python/python.js";
import { rust } from "./rust/rust.js";
import { typescript } from "./typescript/typescript.js";

export const LANGUAGES: readonly Language[] = [python, typescript, cpp, java, go, rust];

const BY_NAME = new Map(LANGUAGES.map((language) => [language.name, language]));
const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) =>
    Object.entries(language.dialects).map(([extension, dialect]) => [extension, { language, dialect }] as const),
  ),
);

export function languageNamed(name: string): Language {
  const language = BY_NAME.get(name);
  if (!language) throw new Error(`The graph reads no language named "${name}".`);
  return language;
}

export interface SourceKind {
  language: Language;
  dialect: string;
}

export function sourceKind(path: string): SourceKind | undefined {
  const dot = path.lastIndexOf(".");
  const kind = BY_EXTENSION.get(path.slice(dot));
  // An extension of two parts, such as `.d.ts`, wins over its end.
  return kind && (BY_EXTENSION.get(path.slice(path.lastIndexOf(".", dot - 1))) ?? kind);
}

/** Whether some language's module rules read the file. */
export function shapesModules(path: string): boolean {
  const name = nameOf(path);
  return LANGUAGES.some((language) => language.manifests?.test(name));
}
