import type { Command } from "../workspace/command.js";

/** A code-graph tool, bound to the copy that it works on. */
export interface Tool {
  name: string;
  root: string;
  firstIndex: Command;
  update: Command;
  serve: Command;
  /** The MCP tool that takes `{ symbol }` and lists its callers. */
  callersTool: string;
  callers(symbol: string): Command;
  /** The MCP tool that takes `{ query }` and answers with source. */
  exploreTool: string;
  explore(query: string): Command;
  deleteIndex(): Promise<void>;
  /** Resolves when nothing that a closed server left behind is running. */
  idle(): Promise<void>;
}

export interface CallEdge {
  file: string;
  line: number;
  name: string;
  target: string;
  target_file: string;
  target_line: number;
  target_end_line: number;
}
