import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SHOP } from "../packages/planner/test/support.js";
import { connect, worklore } from "./support/command.js";
import { createRepository } from "./support/repository.js";

async function serve(cwd: string, ...flags: string[]) {
  const { client, call } = await connect(cwd, "--toolsets", "all", ...flags);
  onTestFinished(() => client.close());
  const ask = async (name: string, input = {}) => {
    const { text, isError } = await call(name, input);
    expect(isError ? text : "").toBe("");
    return text;
  };
  return { client, call, ask };
}

function createShop() {
  const repository = createRepository();
  repository.commit("Start", SHOP);
  return repository;
}

const idsIn = (text: string) => [...text.matchAll(/plan (wl-\w{9})/g)].map((match) => match[1]);

test("a plan outlives its server and becomes a pattern, and a badly rated one sinks", async () => {
  const { root, write } = createShop();
  const first = await serve(root);
  const request = { request_description: "Fix receipts that are sent twice", complexity_hint: 1 };
  expect(await first.ask("analyze_workflow_request", request)).toContain("send_receipt (shop/mailer.py:1)");
  const [workflow_id] = idsIn(await first.ask("start_workflow", request));
  await first.ask("find_callers", { symbol: "deliver", workflow_id });
  await first.ask("execute_workflow_step", { workflow_id, step_id: "1", user_inputs: "a retry sends again" });
  write({ "shop/mailer.py": "def send_receipt(address):\n    return address\n" });
  expect(await first.ask("execute_workflow_step", { workflow_id, step_id: "2" })).toContain("Next: 3. Verify");
  await first.client.close();

  const { ask } = await serve(root);
  expect(await ask("get_briefing")).toContain(workflow_id);
  const progress = await ask("get_workflow_progress");
  expect(progress).toContain("Reproduce: a retry sends again");
  expect(progress).toMatch(/find_callers .*deliver[\s\S]*send_receipt/);
  expect(await ask("execute_workflow_step", { workflow_id, step_id: "3" })).toContain("Changed: shop/mailer.py\n");
  await ask("record_workflow_feedback", { workflow_id, success_rating: 5, time_saved: 20 });

  const [other] = idsIn(await ask("start_workflow", { ...request, request_description: "Fix late receipts" }));
  for (const step_id of ["1", "2", "3"]) await ask("execute_workflow_step", { workflow_id: other, step_id });
  const suggest = () => ask("get_workflow_suggestions", { request_description: "Fix receipts sent twice on Sundays" });
  expect(idsIn(await suggest())).toEqual([workflow_id, other]);
  await ask("record_workflow_feedback", { workflow_id, success_rating: 1, user_comments: "wrong cause" });
  const after = await suggest();
  expect(idsIn(after).slice(0, 2)).toEqual([other, workflow_id]);
  expect(after).toContain("was rated 1: wrong cause");
}, 90_000);

test("a plan that is closed as a ticket is measured too, and survives an export", async () => {
  const { root, write } = createShop();
  const json = (cwd: string, ...args: string[]) => JSON.parse(worklore(cwd, [...args, "--json"]).stdout);
  expect(json(root, "locate-change", "--request", "passwords").items[0].file).toBe("shop/login.py");
  const { ask } = await serve(root);
  const [ticket_id] = idsIn(await ask("start_workflow", { request_description: "Fix passwords", complexity_hint: 1 }));
  write({ "shop/login.py": "x = 1\n" });
  for (let step = 0; step < 3; step++) {
    await ask("claim_phase", { ticket_id });
    await ask("complete_phase");
  }
  json(root, "export");
  const clone = createRepository().root;
  json(clone, "import", "--from", join(root, ".workflow/export"));
  expect(json(clone, "get-workflow-progress")).toMatchObject({ status: "completed", changed_files: ["shop/login.py"] });
}, 90_000);

test("a read-only server adds nothing to a plan", async () => {
  const { call } = await serve(createShop().root, "--read-only");
  expect((await call("find_callers", { symbol: "deliver", workflow_id: "wl-1" })).text).toContain("is not an argument");
}, 90_000);
