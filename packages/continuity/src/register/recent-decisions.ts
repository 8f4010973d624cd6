import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { CONFIG_FILE, type Context, requireGit } from "@worklore/kernel";
import type { Decision } from "@worklore/traceability";
import { readDecisions } from "@worklore/traceability";
import { primaryProject } from "../git/checkouts.js";
import { readMemory } from "../store/transactions.js";

const LIFETIME_MS = 2_000;

interface Reading {
  decisions: readonly Decision[];
  paths: string[];
  stamp: string;
  at: number;
  close(): void;
}

/**
 * Having git list the documents is half the time of a search, so a run of searches lists them once. A new ruling, or a
 * change to a file or folder that holds decisions, shows at once; a first decision elsewhere, within two seconds.
 */
export async function recentDecisions(context: Context): Promise<readonly Decision[]> {
  const { project, session } = context;
  if (!session.options.longLived) return readDecisions(context);
  const last = await session.resource(
    `recent decisions ${project.root}`,
    (): Reading => ({ decisions: [], paths: [], stamp: "", at: 0, close() {} }),
  );
  const rulings = await readMemory(context, (db) =>
    db.selectFrom("rulings").select(db.fn.max("updated_at").as("at")).execute(),
  );
  const stampOf = (paths: string[]): string =>
    [rulings[0]?.at, ...paths.map((path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs)].join();
  const [stamp, at] = [stampOf(last.paths), performance.now()];
  if (stamp === last.stamp && at - last.at < LIFETIME_MS) return last.decisions;

  const decisions = await readDecisions(context);
  const files = [...new Set(decisions.map(({ source_file }) => source_file))];
  const watched = [...new Set([CONFIG_FILE, ".", ...files, ...files.map((file) => dirname(file))])];
  const roots = new Set([project.root, primaryProject(project)?.root ?? project.root]);
  const paths = [...roots].flatMap((root) => watched.map((path) => join(root, path)));
  // The stamp is from before the reading, so it fits only if the paths are the same and none has changed since.
  Object.assign(last, { decisions, paths: [...paths, join(requireGit(project).directory, "index")], stamp, at });
  return decisions;
}
