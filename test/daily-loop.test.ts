import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect, connectTo, worklore } from "./support/command.js";
import { createRepository } from "./support/repository.js";

const TOTAL = "packages/billing/src/total.ts";
const total = (body: string) => `/** The amount that an invoice asks for. */
export function invoiceTotal(prices: number[]): number {
  ${body}
}
`;

function createShop() {
  const repository = createRepository();
  repository.commit("feat: add invoice totals (#1)", {
    [TOTAL]: total("return prices.reduce((sum, price) => sum + price, 0);"),
    "packages/billing/src/checkout.ts":
      'import { invoiceTotal } from "./total.js";\nexport function checkout() {\n  return invoiceTotal([1]);\n}\n',
    "packages/billing/test/total.test.ts":
      'import { invoiceTotal } from "../src/total.js";\ntest("sums", () => invoiceTotal([1, 2]));\n',
  });
  const body = "## Summary\n<!-- Describe your change -->\nThe bank refuses fractions.\n\n- [x] Tests pass\nCloses #7";
  repository.commit(`fix: round totals (#8)\n\n${body}`, {
    [TOTAL]: total("return Math.round(prices.reduce((sum, price) => sum + price, 0));"),
  });
  return repository;
}

/** A client's session, which knows only what `init` wrote. */
async function startSession(cwd: string, session_id: string) {
  const settings = (path: string) => JSON.parse(readFileSync(join(cwd, path), "utf8"));
  const hook = (name: string) => {
    const input = JSON.stringify({ session_id, cwd, hook_event_name: name, source: "startup" });
    const { command } = settings(".claude/settings.json").hooks[name][0].hooks[0];
    return JSON.parse(execSync(command, { cwd, input, encoding: "utf8" }));
  };
  const briefing = hook("SessionStart").hookSpecificOutput.additionalContext;
  const { client, call } = await connectTo({ ...settings(".mcp.json").mcpServers.worklore, cwd });
  onTestFinished(() => client.close());
  return {
    briefing,
    call,
    async ask(name: string, input = {}) {
      const { text, isError } = await call(name, input);
      expect(isError, text).toBeUndefined();
      return text;
    },
    async end() {
      await client.close();
      hook("SessionEnd");
    },
  };
}

test("a new user's agent does a change with the default tools, and the next session carries on", async () => {
  const { root, commit, write } = createShop();
  worklore(root, ["init", "--client", "claude"]);
  const first = await startSession(root, "first");
  const request = "Fix: invoiceTotal is negative when refunds exceed the prices";
  expect(await first.ask("get_briefing", { request })).toContain("left nothing");
  expect(await first.ask("list_tickets")).toContain("import-tickets");

  const plan = await first.ask("start_workflow", { request_description: request });
  const id = /wl-\w+/.exec(plan)?.[0];
  expect(plan).toContain(TOTAL);
  expect((await first.call("declare_files", { files: [TOTAL] })).text).toContain("claim_phase");
  await first.ask("claim_phase", { ticket_id: id });
  await first.ask("declare_files", { files: TOTAL });

  expect(await first.ask("find_callers", { symbol: "invoiceTotal", workflow_id: id })).toContain(
    "packages/billing/src/checkout.ts:3 checkout.checkout: return invoiceTotal([1]);\n",
  );
  const reasons = await first.ask("why_symbol", { qualified_name: "total.invoiceTotal" });
  expect(reasons).toMatch(/fix: round totals.*\n {4}The bank refuses fractions\.\n/);
  expect(reasons).toMatch(/changed it: #\d, #\d\n/);
  expect(await first.ask("execute_workflow_step", { workflow_id: id, step_id: 1 })).toContain("checkout.ts:3");

  // The claim and its files have passed to the second step.
  const other = await connect(root);
  const seenByOther = await other.call("check_change", { files: [TOTAL] }).finally(() => other.client.close());
  expect(seenByOther.text).toMatch(new RegExp(`Claimed by other agents:\n- ${TOTAL}: agent-\\w+, ${id}/2`));

  write({ [TOTAL]: total("return Math.max(0, Math.round(prices.reduce((sum, price) => sum + price, 0)));") });
  expect(await first.ask("check_change")).toContain("packages/billing/test/total.test.ts");
  await first.ask("record_decision", {
    title: "Totals never go below zero",
    rationale: "Refunds are paid out apart.",
    affects: ["invoiceTotal"],
    alternatives: ["Carry a negative balance to the next invoice"],
  });
  commit(`Floor totals\n\nTicket: ${id}`);
  await first.ask("execute_workflow_step", { workflow_id: id, step_id: "2", user_inputs: "Floored at zero" });
  await first.ask("triage_finding", { finding: "checkout ignores the currency", disposition: "backlog" });
  await first.ask("write_handoff", { next_focus: `Finish ${id}` });
  await first.end();

  const second = await startSession(root, "second");
  expect(second.briefing).toContain(`Next focus: Finish ${id}`);
  expect(second.briefing).toContain("DR-001 Totals never go below zero");
  expect(second.briefing).toContain("(a plan; nobody holds it)");
  const resumed = await second.ask("claim_phase", { ticket_id: id });
  expect(resumed).toContain(`Claimed ${id}/3`);
  expect(resumed).toContain("Floored at zero");
  const proposal = "Carry the negative balance over to the next invoice";
  expect(await second.ask("check_change", { proposal })).toMatch(/Already rejected:\n.*DR-001/);
  expect(await second.ask("why_symbol", { qualified_name: "invoiceTotal" })).toMatch(
    new RegExp(`governs it: DR-001[^]*changed it: ${id}[^]*Floor totals`),
  );
  for (let step_id = 3, progress = "Next:"; progress.includes("Next:"); step_id++) {
    progress = await second.ask("execute_workflow_step", { workflow_id: id, step_id });
  }
  expect(await second.ask("claim_phase")).toContain("checkout ignores the currency");
  await second.end();

  expect((await startSession(root, "third")).briefing).toMatch(new RegExp(`do not redo\\)\n- ${id}`));
});

test("a whole name that is also the end of another says so", () => {
  const { root, commit } = createRepository();
  const solver = "struct Solver { void solve() {} };\n";
  commit("Add solvers", { "prototype/main.cpp": solver, "src/solver.cpp": `namespace sim { ${solver} }` });
  // The answer is about the product's own, and not the prototype's.
  const notice = "The name also matches prototype/main.cpp:1.";
  expect(worklore(root, ["find-callers", "--symbol", "Solver::solve"]).stdout).toContain(notice);
  expect(worklore(root, ["why-symbol", "--qualified-name", "Solver::solve"]).stdout).toContain(notice);
  expect(worklore(root, ["get-symbol", "--symbol", "sim::Solver::solve"]).stdout).not.toContain("also matches");
});
