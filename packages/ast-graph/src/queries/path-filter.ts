import { projectPath } from "@worklore/kernel";
import { type RawBuilder, sql } from "kysely";
import type { Graph } from "../indexing/live-graph.js";

/** A condition on `files` that holds for one file, or for all in a folder. */
export function underPath({ project }: Graph, path: string | undefined): RawBuilder<boolean> {
  const inside = projectPath(project, path ?? "");
  // "0" is the character after "/".
  return inside === ""
    ? sql`1`
    : sql`(files.path = ${inside} OR (files.path > ${`${inside}/`} AND files.path < ${`${inside}0`}))`;
}
