import { readFile } from "node:fs/promises";
import { benchPath } from "../workspace/program.js";

/** A command line for bash, or a call of one of Worklore's MCP tools. */
export type Call = string | { tool: string; input: Record<string, string> };

export interface MixedQuestion {
  kind: string;
  query: string;
  /** What the replies must hold. Each is `path:line`, `path::test` or a commit's id. */
  facts: string[];
  /** The best command lines for one who knows only the query and the earlier outputs. */
  shell: string[];
  /** The best calls after `explore`, under the same rule. */
  followUps?: Call[];
}

export interface Application {
  name: string;
  repository: string;
  commit: string;
  questions: MixedQuestion[];
}

export async function readApplications(): Promise<Application[]> {
  const text = await readFile(benchPath("data/mixed-questions.json"), "utf8");
  return (JSON.parse(text) as { applications: Application[] }).applications;
}
