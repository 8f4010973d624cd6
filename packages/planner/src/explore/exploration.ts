import type { Page } from "@worklore/kernel";
import type { LineReasons } from "@worklore/traceability";
import type { Records } from "./recall-records.js";
import type { DefinitionLabel } from "./source-format.js";
import type { SymbolUses } from "./symbol-uses.js";
import type { PathHop } from "./trace-paths.js";

/** Lines of a file that follow each other. */
export interface ExploredLines {
  file: string;
  line: number;
  end_line: number;
  /** The definition that holds them. */
  symbol?: DefinitionLabel;
  /** Absent for a place that is only named. A very long line is cut, and a credential in a config file is redacted. */
  source?: string;
  /** Present if the lines may call what was asked about, and may call something else of its name. */
  is_possible?: true;
}

/** `items` has the source, the best first, and then the places of the next best files. */
export interface Exploration extends Page<ExploredLines>, Records {
  /** It shows what was named, and no guess. */
  is_exact: boolean;
  /** Nothing matches well, so little is shown. */
  is_weak: boolean;
  /** What was not found or not searched. */
  remarks: string[];
  /** For "how does A reach B", the shortest first. */
  paths: PathHop[][];
  /** For `path:line` or "why", the commit that made a statement as it is. */
  history: LineReasons[];
  /** The lines that have a text that was asked for, and are not shown. */
  unshown: { text: string; files: { file: string; line: number; count: number }[] }[];
  uses: SymbolUses[];
  /** The most characters that the reply's text has. */
  budget: number;
}
