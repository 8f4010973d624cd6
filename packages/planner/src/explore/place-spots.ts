import type { Graph } from "@worklore/ast-graph/engine";
import { listSome, statPath } from "@worklore/kernel";
import { MAX_SEARCHED_BYTES } from "../search/find-text.js";
import type { TypedPlace } from "./read-question.js";
import type { Outlines, Spot } from "./spot.js";

export interface FoundPlaces {
  spots: Spot[];
  /** The paths as they were typed, of those that were found. */
  found: string[];
  /** What is wrong with the others, where a line shows that a file was meant. */
  problems: string[];
}

const MAX_PLACES = 3;
const MAX_LINES = 400;
const LISTED_FILES = 5;

/** The files that were typed, whole or by their ends. Only those that git lists can be shown. */
export function placeSpots(graph: Graph, outlines: Outlines, places: TypedPlace[]): FoundPlaces {
  const result: FoundPlaces = { spots: [], found: [], problems: [] };
  for (const { path, line, end_line } of places.slice(0, MAX_PLACES)) {
    const [file, ...others] = filesAt(graph, path);
    if (file === undefined || others.length > 0) {
      const problem = file
        ? `${path} could be ${listSome([file, ...others], LISTED_FILES)}.`
        : `No file that git lists is at ${path}.`;
      if (line !== undefined) result.problems.push(problem);
      continue;
    }
    const outline = outlines.of(file);
    const length = line === undefined ? 0 : Math.min(MAX_LINES, Math.max(line, end_line ?? line) - line + 1);
    const anchors = Array.from({ length }, (_, offset) => (line as number) + offset);
    const definition = line === undefined ? undefined : outline.around(line);
    result.spots.push({ file, outline, definition, anchors, belief: 1, isNamed: line === undefined });
    result.found.push(path);
  }
  return result;
}

/** A path from another machine may start with folders that the project lacks. */
function filesAt({ paths, project }: Graph, typed: string): string[] {
  const path = `/${typed.replace(/^\.\//, "")}`;
  const name = path.slice(path.lastIndexOf("/") + 1);
  const namesakes = paths.filter((each) => {
    const stats = each.endsWith(name) ? statPath(project.root, each) : undefined;
    return stats?.isFile() && stats.size <= MAX_SEARCHED_BYTES;
  });
  const isAbsolute = /^(?:\/|[A-Za-z]:\/)/.test(typed) && !/\/(?:node_modules|site-packages)\//.test(typed);
  const within = namesakes.filter((each) => (isAbsolute ? path.endsWith(`/${each}`) : path === `/${each}`));
  if (within.length > 0) return within.sort((a, b) => b.length - a.length).slice(0, 1);
  return namesakes.filter((each) => `/${each}`.endsWith(path));
}
