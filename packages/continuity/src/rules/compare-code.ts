import { changedFiles, compareGraphs, type DiffChoice } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";
import { type Code, type Dependence, nameOfTarget, type Side } from "./code.js";
import { reachedImports, readCode } from "./read-code.js";
import type { Rule } from "./rule.js";

/** Both sides of a diff, in the files whose meaning it may have changed. `imports` is empty if none of those differs. */
export async function compareCode(rules: readonly Rule[], choice: DiffChoice, context: Context) {
  const changed = (await changedFiles(choice, context)).map(({ path }) => path);
  const seen: Partial<Record<Side, Code>> = {};
  let unchanged: Dependence[] | undefined;
  const sides = await compareGraphs(choice, context, (graph, paths, side) => {
    const code = readCode(graph, rules, { changed, paths });
    seen[side] = code;
    // Most diffs change no import, and then the rest of the project's need not be read.
    if (seen.before && seen.after && !areSame(seen.before.imports, seen.after.imports)) {
      const differing = new Set(paths);
      const formerTargets = seen.before.imports.flatMap(({ target }) => target?.file ?? []);
      unchanged = reachedImports(graph, rules, code, formerTargets).filter(({ file }) => !differing.has(file));
    }
    return code;
  });
  for (const code of [sides.before, sides.after]) code.imports = unchanged?.concat(code.imports) ?? [];
  return sides;
}

function areSame(some: Dependence[], others: Dependence[]): boolean {
  const keyOf = (use: Dependence): string => `${use.file} ${nameOfTarget(use)} ${use.target?.file} ${use.isTypeOnly}`;
  const [keys, otherKeys] = [new Set(some.map(keyOf)), new Set(others.map(keyOf))];
  return keys.size === otherKeys.size && [...keys].every((key) => otherKeys.has(key));
}
