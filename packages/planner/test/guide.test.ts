import fc from "fast-check";
import { expect, test } from "vitest";
import { pruneContext } from "../src/guide/prune-context.js";
import { createProject, refusal } from "./support.js";

const REQUEST = "Fix the cart's total";
const SIMPLE = { complexity_hint: 1 };

test("a plan is a ticket, and either side's tools move it on", async () => {
  const { api, start, connect } = createProject();
  const client = connect();
  const { workflow_id } = await client.startWorkflow({ request_description: REQUEST, ...SIMPLE });
  expect(await api.getTicketStatus({ ticket_id: workflow_id })).toMatchObject({
    status: "in_progress",
    phases: [{ name: "Reproduce" }, { name: "Fix" }, { name: "Verify" }],
  });
  expect(await api.claimPhase({ agent_type: "tester" })).toMatchObject({ claimed: false });

  await client.claimPhase({ ticket_id: workflow_id });
  expect(await refusal(api.executeWorkflowStep({ workflow_id, step_id: "1" }))).toBe("already_claimed");
  await client.completePhase({ summary: "shown by test_total" });
  await client.claimPhase({ ticket_id: workflow_id });
  const progress = await client.executeWorkflowStep({ workflow_id, step_id: "fix", user_inputs: "rounded once" });
  expect(progress.next_step).toMatchObject({ step_id: "3", files: ["tests/test_cart.py"] });
  expect(progress.context.entries).toEqual([
    { source: "Fix", text: "rounded once" },
    { source: "Reproduce", text: "shown by test_total" },
  ]);

  const later = await start("Add gift cards");
  expect((await api.getWorkflowProgress()).workflow_id).toBe(later.workflow_id);
  expect((await client.getWorkflowProgress()).workflow_id).toBe(workflow_id);
});

test("wrong steps and plans are refused, and nothing changes", async () => {
  const { api, start } = createProject();
  expect(await refusal(api.getWorkflowProgress())).toBe("workflow_not_found");
  const { workflow_id } = await start(REQUEST, SIMPLE);
  const execute = (step_id: string, id = workflow_id) => refusal(api.executeWorkflowStep({ workflow_id: id, step_id }));
  expect(await execute("1", (await api.createTicket({ title: "Plain" })).id)).toBe("workflow_not_found");
  expect([await execute("9"), await execute("2")]).toEqual(["step_not_found", "step_out_of_order"]);
  expect((await Promise.all([execute("1"), execute("1")])).sort()).toEqual(["accepted", "step_over"]);
  expect(await refusal(api.recordWorkflowFeedback({ workflow_id, success_rating: 5 }))).toBe("workflow_unfinished");
  expect(await api.abandonWorkflow({ workflow_id, reason: "moot" })).toMatchObject({ status: "abandoned" });
  expect(await execute("2")).toBe("workflow_finished");
  expect(await refusal(start(REQUEST, { pattern_id: workflow_id }))).toBe("not_a_pattern");
});

test("a revision replaces only the steps that have not begun", async () => {
  const { api, start } = createProject();
  const { workflow_id } = await start(REQUEST, SIMPLE);
  await api.executeWorkflowStep({ workflow_id, step_id: "1", user_inputs: "seen" });
  const again = api.reviseWorkflow({ workflow_id, reason: "missed", steps: ["reproduce: Once more."] });
  await expect(again).rejects.toThrow('two steps named "Reproduce"');
  const own = await api.reviseWorkflow({ workflow_id, reason: "slow", steps: ["Profile: Time {files}.", "fix"] });
  expect(own.steps.map(({ name }) => name)).toEqual(["Reproduce", "Profile", "Fix"]);
  expect(own.next_step.instructions).toBe("Time shop/cart.py.");
  const request_description = "Fix receipts that are sent twice";
  const fresh = await api.reviseWorkflow({ workflow_id, reason: "elsewhere", request_description, ...SIMPLE });
  expect(fresh).toMatchObject({ title: request_description, steps_over: 1, next_step: { files: ["shop/mailer.py"] } });
  expect(fresh.context.entries).toEqual([{ source: "Reproduce", text: "seen" }]);
});

test("a pasted credential is not stored", async () => {
  const { api, start } = createProject();
  const token = `ghp_${"aB3".repeat(12)}`;
  const { workflow_id } = await start(`Fix the login with ${token}`);
  await api.executeWorkflowStep({ workflow_id, step_id: "1", user_inputs: `used ${token}` });
  const stored = JSON.stringify([
    await api.getWorkflowProgress(),
    await api.getTicketStatus({ ticket_id: workflow_id }),
  ]);
  expect(stored).toContain("used [redacted]");
  expect(stored).not.toContain(token);
});

test("the context never passes its budget, and is whole when it fits", () => {
  const entry = fc.record({ source: fc.string(), text: fc.string({ minLength: 1, maxLength: 900, size: "max" }) });
  const size = (entries) => entries.reduce((sum, { source, text }) => sum + source.length + text.length, 0);
  fc.assert(
    fc.property(fc.array(entry), fc.nat(4_000), (entries, budget) => {
      const pruned = pruneContext(entries, budget);
      expect(size(pruned.entries)).toBeLessThanOrEqual(budget);
      expect(pruned.entries.length + pruned.left_out).toBe(entries.length);
      if (size(entries) <= budget) expect(pruned.entries).toEqual(entries);
    }),
    { seed: 1 },
  );
});
