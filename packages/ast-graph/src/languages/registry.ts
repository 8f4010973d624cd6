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

// In a shebang, what comes before the interpreter: a program that finds it, an option or a variable.
const LAUNCHER_WORD = /^(env|npx|-.*|\w+=.*)$/;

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

/** What a script with no extension is, by a first line such as `#!/usr/bin/env -S python3 -u`. */
export function sourceKindOfScript(firstLine: string): SourceKind | undefined {
  const words = /^\uFEFF?#!(.*)/.exec(firstLine)?.[1]?.trim().split(/\s+/) ?? [];
  const program = words.map(nameOf).find((word) => !LAUNCHER_WORD.test(word)) ?? "";
  const language = LANGUAGES.find(({ interpreters }) => interpreters?.test(program));
  return language && { language, dialect: Object.values(language.dialects)[0] as string };
}

/** Whether some language's module rules read the file. */
export function shapesModules(path: string): boolean {
  const name = nameOf(path);
  return LANGUAGES.some((language) => language.manifests?.test(name));
}
