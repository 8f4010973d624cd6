import { WorkloreError } from "@worklore/kernel";
import type { Snapshot } from "../porting/codebase/codebase.js";
import { type Drawing, drawModule } from "./draw-module.js";
import type { StoredModule } from "./project-node.js";

export interface SyncChoice {
  /** Rewrite every module, changed or not. */
  full: boolean;
  /** Names or paths. Without them, all that changed. */
  modules?: string[];
  skip_unchanged?: boolean;
  /** The last sync did not end, so all that it left undone is due, whatever `modules` says. */
  resume: boolean;
}

export type Stamped = Drawing & { stamp: string };

export interface SyncPlan {
  rewrite: Stamped[];
  /** Unchanged themselves, but their names now lead elsewhere. */
  relink: Stamped[];
  /** Changed in nothing that the graph holds. */
  restamp: Stamped[];
  remove: string[];
  total: number;
}

export function planSync(project: string, snapshot: Snapshot, stored: StoredModule[], choice: SyncChoice): SyncPlan {
  const named = namedPaths(choice.modules ?? [], [...snapshot.modules, ...stored]);
  const isChosen = (path: string): boolean => named.size === 0 || choice.resume || named.has(path);
  const before = new Map(stored.map((module) => [module.path, module]));
  const plan: SyncPlan = { rewrite: [], relink: [], restamp: [], remove: [], total: snapshot.modules.length };
  for (const entry of snapshot.modules) {
    const old = before.get(entry.path);
    before.delete(entry.path);
    const isForced = choice.full || (named.has(entry.path) && !choice.skip_unchanged);
    const stamp = entry.stamp();
    if (!isForced && (old ? stamp !== "" && stamp === old.stamp : !isChosen(entry.path))) continue;
    const drawing = { ...drawModule(project, entry.load(), snapshot.pydantic), stamp };
    // A module with no link hash at all was written, but never hung from its package.
    if (isForced || drawing.ast_hash !== old?.ast_hash || old.link_hash === null) {
      if (isChosen(entry.path)) plan.rewrite.push(drawing);
    } else if (drawing.link_hash !== old.link_hash) plan.relink.push(drawing);
    else if (stamp !== old.stamp) plan.restamp.push(drawing);
  }
  plan.remove = [...before.keys()].filter(isChosen);
  return plan;
}

function namedPaths(names: string[], known: { path: string; name: string }[]): Set<string> {
  const find = (wanted: string): string[] =>
    known.filter(({ name, path }) => name === wanted || path === wanted.replace(/^\.\//, "")).map(({ path }) => path);
  const findOrRefuse = (name: string): string[] => {
    const paths = find(name.trim());
    if (paths.length > 0) return paths;
    const cause = `Neither the source nor Neo4j has a module "${name}".`;
    throw new WorkloreError("module_not_found", cause, "Give a module's whole name, or its path from the root.");
  };
  return new Set(names.flatMap((name) => (find(name).length > 0 ? [name] : name.split(",")).flatMap(findOrRefuse)));
}
