import { defineOperation, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { renderExploration } from "../explore/render-exploration.js";
import { prose } from "./fields.js";

const BUDGET_RANGE = { min: 500, max: 50_000 };

export const exploreOperation = defineOperation({
  name: "explore",
  summary:
    "Ask about the code first, in place of grep and reading files. Returns the source that answers, with line numbers, " +
    "then its callers, tests, decisions, notes and claims.",
  toolset: "explore",
  effect: "read",
  input: () =>
    z.object({
      query: prose().describe(
        'A question, pasted error, identifiers, route, string or config key; "how does A reach B"; "who calls X"; ' +
          "or path:line, for the commit behind it",
      ),
      budget: z.int().min(BUDGET_RANGE.min).max(BUDGET_RANGE.max).optional().describe("Bytes; default: 8000"),
      ...worktreeField,
    }),
  load: async () => (await import("../explore/explore.js")).explore,
  render: renderExploration,
});
