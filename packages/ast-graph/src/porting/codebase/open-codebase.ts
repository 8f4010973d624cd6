import { statSync } from "node:fs";
import { basename } from "node:path";
import { type Context, folderProject, locateProject, type Project, projectPath } from "@worklore/kernel";
import { rootNameOf } from "../../indexing/layout.js";
import { readGraph } from "../../indexing/live-graph.js";
import type { Codebase } from "./codebase.js";
import { locate } from "./data-file.js";
import { snapshotOfGraph } from "./indexed-codebase.js";

/** `location` is a folder or the output of `serialize`; absent, it is the context's checkout. */
export async function openCodebase(context: Context, location?: string): Promise<Codebase> {
  if (location === undefined) return indexed(context, context.project, "");
  const path = locate(context, location);
  if (!statSync(path).isDirectory()) {
    const { readAst, snapshotOfAst } = await import("./serialized-codebase.js");
    const ast = readAst(path);
    return { name: ast.name, read: async (reader) => reader(snapshotOfAst(ast)) };
  }
  const project = await locateProject(path);
  const inRepository = indexed(context, project, projectPath(project, path));
  // The repository's index has nothing of a folder that it ignores, such as an installed package.
  const isLeftOut = project.root !== path && (await inRepository.read(({ modules }) => modules.length === 0));
  return isLeftOut ? indexed(context, await folderProject(path), "") : inRepository;
}

function indexed(context: Context, project: Project, folder: string): Codebase {
  return {
    name: folder === "" ? rootNameOf(project) : basename(folder),
    read: (reader) => readGraph({ ...context, project }, (graph) => reader(snapshotOfGraph(graph, folder))),
  };
}
