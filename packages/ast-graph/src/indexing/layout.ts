import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Project } from "@worklore/kernel";
import type { Language, Layout, ModuleRules } from "../languages/language.js";
import { sourceKind } from "../languages/registry.js";

export type Checkout = Pick<Project, "root" | "git">;

/** The repository's name, which is the same from all of its worktrees. */
export function rootNameOf({ root, git }: Checkout): string {
  if (!git) return basename(root);
  const name = basename(git.commonDirectory);
  return name.startsWith(".") ? basename(dirname(git.commonDirectory)) : name.replace(/\.git$/, "");
}

export type RulesOf = (language: Language) => ModuleRules;

export function languagesOf(paths: Iterable<string>): Set<Language> {
  const languages = new Set<Language>();
  for (const path of paths) {
    const language = sourceKind(path)?.language;
    if (language) languages.add(language);
  }
  return languages;
}

/** The module rules of each language, worked out when first asked for. `contentOf` comes before the disk. */
export async function loadModuleRules(
  checkout: Checkout,
  paths: ReadonlySet<string>,
  languages: Iterable<Language> = languagesOf(paths),
  contentOf?: (path: string) => Buffer | undefined,
): Promise<RulesOf> {
  const layout: Layout = {
    paths,
    rootName: rootNameOf(checkout),
    read(path) {
      try {
        return paths.has(path)
          ? new TextDecoder().decode(contentOf?.(path) ?? readFileSync(join(checkout.root, path)))
          : "";
      } catch {
        // Deleted since the scan; the next one will see that.
        return "";
      }
    },
  };
  const makers = new Map<Language, (layout: Layout) => ModuleRules>();
  for (const language of languages) makers.set(language, await language.loadModuleRules());
  const made = new Map<Language, ModuleRules>();
  return (language) => {
    const rules = made.get(language) ?? (makers.get(language) as (layout: Layout) => ModuleRules)(layout);
    made.set(language, rules);
    return rules;
  };
}
