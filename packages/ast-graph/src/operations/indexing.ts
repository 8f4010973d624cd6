import {
  type Context,
  count,
  defineOperation,
  joinLines,
  type Operation,
  pageFields,
  worktreeField,
} from "@worklore/kernel";
import * as z from "zod";
import type { GraphIndexReport } from "../queries/index-graph.js";
import { renderProblem, renderTotals, renderUnread, section } from "./rendering.js";

/** Something else that `index` brings up to date, after the graph. */
export interface IndexStage<Report = unknown> {
  name: string;
  run(context: Context): Promise<Report>;
  render(report: Report): string;
}

/** The graph's report, and each other stage's under its name. */
export type IndexReport = Partial<GraphIndexReport> & Record<string, unknown>;

function indexInput(stages: readonly IndexStage[]) {
  return z.object({
    only: z
      .enum(["graph", ...stages.map(({ name }) => name)])
      .optional()
      .describe("Index just this"),
    ...pageFields,
    ...worktreeField,
  });
}

/** The `index` operation, which updates the graph and then runs each of the other `stages`. */
export function defineIndexOperation(
  stages: readonly IndexStage[] = [],
): Operation<ReturnType<typeof indexInput>, IndexReport, "read"> {
  return defineOperation({
    name: "index",
    summary:
      "Bring the index up to date and list the files that were skipped or have syntax errors. Queries do this by themselves.",
    toolset: "graph-extras",
    effect: "read",
    input: () => indexInput(stages),
    load: async () => async (input, context) => {
      const isWanted = (name: string): boolean => (input.only ?? name) === name;
      const report: IndexReport = isWanted("graph")
        ? { ...(await (await import("../queries/index-graph.js")).indexGraph(input, context)) }
        : {};
      for (const stage of stages.filter(({ name }) => isWanted(name))) report[stage.name] = await stage.run(context);
      return report;
    },
    render: (report) =>
      joinLines(
        report.problems && renderGraphReport(report as GraphIndexReport),
        stages.filter(({ name }) => name in report).map((stage) => stage.render(report[stage.name])),
      ),
  });
}

function renderGraphReport(report: GraphIndexReport): string {
  const { changed_files, parsed_files, resolved_files, total_ms } = report;
  const work =
    changed_files === 0
      ? "Nothing changed"
      : `${count(changed_files, "file")} changed, ${parsed_files} parsed, ${resolved_files} resolved`;
  const problems = section("Not read in full", report.problems, renderProblem);
  return joinLines(
    `Graph: ${renderTotals(report)}.`,
    `${work} (${total_ms} ms).`,
    renderUnread(report.unread),
    problems,
  );
}
