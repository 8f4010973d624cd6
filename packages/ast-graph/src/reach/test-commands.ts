import { readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "@worklore/kernel";
import { RUNNERS, type TestProject } from "../frameworks/tests/runners.js";
import type { Graph } from "../indexing/live-graph.js";
import { foldersAbove, inFolder, relativeTo } from "../languages/paths.js";
import { sourceKind } from "../languages/registry.js";
import { fileAt } from "../queries/files.js";

const PLAIN_WORD = /^[\w./,:=@%+-]+$/;

/** The commands that run these files, for a POSIX shell at the project's root. A file with no known runner is in none. */
export function testCommands(graph: Graph, files: string[]): string[] {
  const has = (path: string): boolean => fileAt(graph, path) !== undefined;
  const read = (path: string): string =>
    fileAt(graph, path)?.blob && fileAt(graph, path)?.role !== "sparse"
      ? readFileSync(join(graph.project.root, path), "utf8")
      : "";
  const placed = files.flatMap((file) => {
    const runners = RUNNERS.filter(({ language }) => language === sourceKind(file)?.language.name);
    for (const folder of foldersAbove(file)) {
      const project: TestProject = {
        isRoot: folder === "",
        has: (name) => has(inFolder(folder, name)),
        read: (name) => read(inFolder(folder, name)),
      };
      const runner = runners.find((each) => each.runs(project, () => read(file)));
      if (runner) return [{ file, folder, project, runner }];
    }
    return [];
  });
  return [...groupBy(placed, ({ folder, runner }) => `${RUNNERS.indexOf(runner)} ${folder}`).values()].map((group) => {
    const { folder, project, runner } = group[0] as (typeof placed)[number];
    // A path that starts with a dash would be taken for an option.
    const paths = group.map(({ file }) => relativeTo(folder, file).replace(/^-/, "./-"));
    const command = runner.command(paths, project).map(quoted).join(" ");
    return folder ? `(cd ${quoted(folder.replace(/^-/, "./-"))} && ${command})` : command;
  });
}

function quoted(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
