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

export interface Application<Question = MixedQuestion> {
  name: string;
  repository: string;
  commit: string;
  questions: Question[];
}

/** `file` is in bench/data. */
export async function readApplications<Question = MixedQuestion>(file: string): Promise<Application<Question>[]> {
  const text = await readFile(benchPath(`data/${file}`), "utf8");
  return (JSON.parse(text) as { applications: Application<Question>[] }).applications;
}
