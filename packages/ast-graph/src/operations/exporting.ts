import { asPath, count, defineOperation, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { EDGE_KINDS, RELATION_KINDS } from "../facts/edge-kinds.js";

export const exportEdgesOperation = defineOperation({
  name: "export_edges",
  summary: "Print the graph's edges as sorted JSON lines.",
  toolset: "graph-extras",
  effect: "read",
  servedOverMcp: false,
  printsJsonLines: true,
  input: () =>
    z.object({
      kind: z
        .array(z.enum([...EDGE_KINDS, ...RELATION_KINDS]))
        .optional()
        .describe("Only these kinds"),
      ...worktreeField,
    }),
  load: async () => (await import("../queries/export-edges.js")).exportEdges,
  render: (edges) => count(edges.length, "edge"),
});

export const serializeOperation = defineOperation({
  name: "serialize",
  summary: "Write a folder's whole AST, down to its statements, to a JSON file.",
  toolset: "graph-extras",
  effect: "write",
  input: () =>
    z.object({
      source: asPath(z.string().default(".").describe("The folder to read")),
      name: z.string().optional().describe("The project's name in the file (default: the folder's)"),
      output: asPath(z.string().min(1).describe("The file to write")),
    }),
  load: async () => (await import("../serialization/serialize.js")).serialize,
  render: (result) =>
    `Wrote ${result.output}: ${[
      count(result.total_modules, "module"),
      count(result.total_classes, "class", "classes"),
      count(result.total_functions, "function"),
      count(result.total_methods, "method"),
      count(result.total_statements, "statement"),
    ].join(", ")}.`,
});
