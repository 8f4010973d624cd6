import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { recall, recordDecision, remember } from "../packages/continuity/dist/index.js";
import { renderReply } from "../packages/kernel/dist/index.js";
import { openWorklore, operations } from "../packages/mcp-server/dist/index.js";
import { listDecisions } from "../packages/traceability/dist/index.js";
import { exportData } from "../packages/workflow-core/dist/index.js";
import { worklore as command, connect } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";

const total = (body: string) => `def total(prices):\n    """What an invoice asks for."""\n    return ${body}\n`;
const SHOP = {
  "billing/total.py": total("sum(prices)"),
  "billing/checkout.py": "from billing.total import total\n\ndef checkout():\n    return total([1])\n",
  "tests/test_total.py": "from billing.total import total\n\ndef test_sums():\n    assert total([1]) == 1\n",
};

/** A day's work: each step is a call, or an edit. `$TICKET` and `$AGENT` are what earlier replies named. */
const DAY = [
  ["get_overview", {}],
  ["record_decision", { title: "Money is in cents", rationale: "Floats drift", affects: ["billing/"] }],
  ["create_ticket", { title: "Round totals once" }],
  ["claim_phase", { ticket_id: "$TICKET" }],
  ["declare_files", { files: ["billing/total.py"], agent_id: "$AGENT" }],
  ["locate_change", { request: "Invoice totals are not rounded" }],
  ["analyze_workflow_request", { request_description: "Fix the rounding of invoice totals" }],
  { "billing/total.py": total("round(sum(prices))"), "billing/refund.py": SHOP["billing/checkout.py"] },
  ["find_callers", { symbol: "billing.total.total" }],
  ["get_diff_impact", {}],
  ["remember", { text: "The bank refuses fractions", about: ["billing/total.py"] }],
  [
    "commit_and_push",
    { files: ["billing/total.py", "billing/refund.py"], message: "Round totals", push: false, agent_id: "$AGENT" },
  ],
  ["complete_phase", { summary: "Rounded", agent_id: "$AGENT" }],
  ["why_symbol", { qualified_name: "billing.total.total" }],
  ["check_change", { proposal: "Keep money as floats, not cents" }],
  ["recall", { query: "fractions" }],
  ["record_retro", { summary: "Totals are whole" }],
  ["list_decisions", {}],
  ["get_ticket_status", { ticket_id: "$TICKET" }],
  ["get_briefing", { request: "Add discounts to totals" }],
];

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const flags = (input) =>
  Object.entries(input).flatMap(([name, value]) => {
    const flag = name.replaceAll("_", "-");
    return value === false ? `--no-${flag}` : [value].flat().flatMap((each) => [`--${flag}`, each]);
  });

/** Each answers a call with its data, as JSON, or over MCP with its text. */
const INTERFACES = {
  async library(root: string) {
    const worklore = openWorklore({ cwd: root });
    onTestFinished(() => worklore.close());
    return async (name, input) => JSON.stringify(await worklore[camelCase(name)](input));
  },
  async cli(root: string) {
    return async (name, input) => command(root, [name.replaceAll("_", "-"), ...flags(input), "--json"]).stdout.trim();
  },
  async mcp(root: string) {
    const { client, call } = await connect(root, "--toolsets", "all");
    onTestFinished(() => client.close());
    return async (name, input) => (await call(name, input)).text;
  },
};

async function spendDay(through: keyof typeof INTERFACES) {
  const { root, commit, write } = createRepository();
  commit("Add invoice totals", SHOP);
  const call = await INTERFACES[through](root);
  const replies: string[] = [];
  for (const step of DAY) {
    if (!Array.isArray(step)) {
      write(step);
      continue;
    }
    const named = (pattern: RegExp) => () => pattern.exec(replies.join("\n"))?.[0];
    const input = JSON.stringify(step[1])
      .replace("$TICKET", named(/wl-\w+/))
      .replace("$AGENT", named(/agent-\w+/));
    replies.push(await call(step[0], JSON.parse(input)));
  }
  const { folder } = JSON.parse(command(root, ["export", "--json"]).stdout);
  const stored = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  // What differs from run to run: the folder, times, and ids that are drawn by chance or made of those.
  const alike = (text: string) =>
    text
      .replaceAll(root, "ROOT")
      .replace(/"(origin|lineage)":"\w+"/g, "$1")
      .replace(/project-\w{6}/g, "NAME")
      .replace(/\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]+Z?/g, "TIME")
      .replace(/\b(wl|agent|gate)-[\da-z]+|\b[\da-f]{8}-[\da-f-]{27}\b|\b(?=[a-f]*\d|[a-f]{9})[\da-f]{7,40}\b/g, "ID");
  return { replies, alike, stored: alike(stored.join("")).split("\n").sort() };
}

test("a day's work gives equal data through the library, the command and MCP", async () => {
  const [library, cli, mcp] = [await spendDay("library"), await spendDay("cli"), await spendDay("mcp")];
  const rendered = DAY.filter(Array.isArray).map(([name, input], index) => {
    const operation = operations.find((each) => each.name === name);
    return renderReply(operation, input, JSON.parse(library.replies[index]));
  });

  expect(library.replies.join()).toContain("billing/refund.py");
  expect(cli.replies.map(cli.alike)).toEqual(library.replies.map(library.alike));
  expect(mcp.replies.map(mcp.alike)).toEqual(rendered.map(library.alike));
  expect(cli.stored).toEqual(library.stored);
  // Only a server knows that its agent is connected.
  expect(mcp.stored).toEqual(library.stored.map((row) => row.replace('"connected":0', '"connected":1')));
});

test("a bare function is wired to the packages that the program has imported", async () => {
  const { root, commit, git } = createRepository();
  commit("Start", SHOP);
  const linked = join(createFolder(), "linked");
  git("worktree", "add", linked);
  await remember({ text: "The bank refuses fractions" }, { cwd: root });
  await recordDecision({ title: "Money is in cents", rationale: "Floats drift" }, { cwd: linked });

  expect((await exportData({}, { cwd: root })).rows).toMatchObject({ memories: 1, rulings: 1 });
  const before = await listDecisions({}, { cwd: root });
  await recall({ query: "money" }, { cwd: root });
  expect(before.items).toMatchObject([{ title: "Money is in cents" }]);
  expect(await listDecisions({}, { cwd: root })).toEqual(before);
});

test("closing waits for the calls under way, and refuses later ones", async () => {
  const worklore = openWorklore({ cwd: createRepository(SHOP).root, onWarning: vi.fn() });
  const [created] = await Promise.all([worklore.createTicket({ title: "Last" }), worklore.close()]);
  expect(created.title).toBe("Last");
  await expect(worklore.listTickets()).rejects.toMatchObject({ code: "closed" });
});
