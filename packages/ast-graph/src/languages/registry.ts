import { cpp } from "./cpp/cpp.js";
import { go } from "./go/go.js";
import { java } from "./java/java.js";
import type { Language } from "./language.js";
import { python } from "./python/python.js";
import { rust } from "./rust/rust.js";
import { typescript } from "./typescript/typescript.js";

export const LANGUAGES: readonly Language[] = [python, typescript, cpp, java, go, rust];

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) =>
    Object.entries(language.dialects).map(([extension, dialect]) => [extension, { language, dialect }] as const),
  ),
);

export function languageNamed(name: string): Language {
  const language = LANGUAGES.find((each) => each.name === name);
  if (!language) throw new Error(`The graph reads no language named "${name}".`);
  return language;
}

export function sourceKind(path: string): { language: Language; dialect: string } | undefined {
  const dot = path.lastIndexOf(".");
  const kind = BY_EXTENSION.get(path.slice(dot));
  return kind?.dialect === "ts" && path.endsWith(".d", dot) ? BY_EXTENSION.get(".d.ts") : kind;
}

/** Whether some language's module rules read the file. */
export function shapesModules(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return LANGUAGES.some((language) => language.manifests?.test(name));
}
