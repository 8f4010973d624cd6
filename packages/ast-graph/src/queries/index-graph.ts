import type { Context, Page, PageInput } from "@worklore/kernel";
import { readGraph } from "../indexing/live-graph.js";
import type { UpdateReport } from "../indexing/update-graph.js";
import { type FileProblem, problemsOf, type Totals, totalsOf } from "./index-summary.js";

export interface GraphIndexReport extends Totals, UpdateReport {
  total_ms: number;
  problems: Page<FileProblem>;
}

const PROBLEMS_CHARACTERS = 4_000;
const NO_WORK: UpdateReport = { changed_files: 0, parsed_files: 0, resolved_files: 0, extract_ms: 0, resolve_ms: 0 };

export function indexGraph(input: PageInput, context: Context): Promise<GraphIndexReport> {
  const started = performance.now();
  return readGraph(context, (graph) => ({
    ...totalsOf(graph),
    ...(graph.update ?? NO_WORK),
    total_ms: Math.round(performance.now() - started),
    problems: problemsOf(graph, input, PROBLEMS_CHARACTERS),
  }));
}
