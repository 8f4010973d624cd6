import type { Rule } from "./rule.js";

/** One place that breaks a rule, in one version of the code. */
export interface Finding {
  rule: Rule;
  file: string;
  line: number;
  /** What the place does, such as "imports requests". */
  what: string;
  /** What it uses. With the rule, this is what stays the same when the line moves or is written anew. */
  thing: string;
  /** The project's file that holds the thing. */
  targetFile?: string;
}
