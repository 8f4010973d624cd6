import { expect, test } from "vitest";
import { createProject } from "./support.js";

test("a pattern holds the files really changed, and the metrics compare them with the prediction", async () => {
  const { api, start, finish, write, commit, git } = createProject();
  write({ "scratch.txt": "from before" });
  const plan = await start("Fix `Cart.total`");
  write({ "shop/cart.py": "total = 1\n" });
  git("commit", "-am", "Fix the total");
  commit("Other work\n\nTicket: wl-000000000", { "shop/login.py": "x = 1\n" });
  write({ "shop/new tax.py": "rate = 1\n" });
  expect((await finish(plan)).changed_files).toEqual(["shop/cart.py", "shop/new tax.py"]);
  await api.recordWorkflowFeedback({ workflow_id: plan.workflow_id, success_rating: 4, time_saved: 12.5 });
  await api.abandonWorkflow({ workflow_id: (await start("Add coupons")).workflow_id, reason: "moot" });
  await start("Add vouchers");
  expect(await api.getWorkflowMetrics()).toMatchObject({
    ...{ started: 3, completed: 1, abandoned: 1, in_progress: 1, completion_rate: 0.5 },
    ...{ average_rating: 4, minutes_saved: 12.5, predictions: { plans: 1, first_right: 1, recall: 0.5 } },
    by_type: [{ request_type: "bug_fix" }, { request_type: "feature", completion_rate: 0 }],
  });
  expect(await api.getWorkflowMetrics({ request_type: "tests" })).toMatchObject({ started: 0, average_rating: null });
});

test("before any plan, commits are the patterns; a reverted one is not", async () => {
  const { api, commit, git } = createProject();
  const sha = commit("fix: receipts lose their subject", { "shop/mailer.py": "def send_receipt(): pass\n" });
  commit("fix: receipts lose their address", { "shop/login.py": "x = 1\n" });
  git("revert", "--no-edit", "HEAD");
  const { items } = await api.getWorkflowSuggestions({ request_description: "Fix receipts that lose their address" });
  expect(items).toMatchObject([
    { source: "commit", pattern_id: sha, request_type: "bug_fix", files: ["shop/mailer.py"] },
  ]);
});

test("plans teach which step to drop, which to add and which file is overlooked", async () => {
  const { api, start, finish, write } = createProject();
  for (const fault of ["twice", "late"]) {
    const { workflow_id } = await start(`Fix receipts that are sent ${fault}`);
    const steps = ["Reproduce", "Fix", "Announce: Tell support about {files}."];
    write({ "shop/login.py": `# ${fault}\n` });
    await finish(await api.reviseWorkflow({ workflow_id, reason: "ours", steps }), ["Reproduce"]);
  }
  const { items, improvements } = await api.getWorkflowSuggestions({ request_description: "Fix receipts sent blank" });
  expect(improvements.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual([
    "drop_step Reproduce",
    "add_step Announce",
    "include_file shop/login.py",
  ]);
  const reused = await start("Fix `round_price`", { pattern_id: items[0].pattern_id });
  expect(reused.plan.steps).toMatchObject([{ name: "Fix" }, { instructions: "Tell support about shop/money.py." }]);
  expect((await api.getWorkflowSuggestions({ request_description: "Add gift cards" })).items).toEqual([]);
});
