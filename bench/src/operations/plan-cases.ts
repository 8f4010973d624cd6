import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Cases } from "./cases.js";
import type { Stage } from "./stage.js";

const ALLOWED_FILE = "refund.py";

export const planCases: Cases = {
  explore: (time, { subjects }) => time({ query: subjects.request }),
  locateChange: (time, { subjects }) => time({ request: subjects.request }),
  analyzeWorkflowRequest: (time, { subjects }) => time({ request_description: subjects.request }),
  startWorkflow: (time, { subjects, unique }) =>
    time({ request_description: subjects.request, agent_id: unique("agent") }),
  executeWorkflowStep: async (time, stage) =>
    time({ ...(await startPlan(stage)), step_id: "1", user_inputs: stage.phrase(40) }),
  getWorkflowProgress: async (time, stage) => time({ workflow_id: await stage.once(completedPlan) }),
  skipWorkflowStep: async (time, stage) =>
    time({ ...(await startPlan(stage)), step_id: "1", reason: stage.phrase(12) }),
  reviseWorkflow: async (time, stage) => time({ ...(await startPlan(stage)), reason: stage.phrase(12) }),
  abandonWorkflow: async (time, stage) => time({ ...(await startPlan(stage)), reason: stage.phrase(12) }),
  recordWorkflowFeedback: async (time, stage) =>
    time({ workflow_id: await stage.once(completedPlan), success_rating: 4 }),
  async getWorkflowSuggestions(time, stage) {
    await stage.once(completedPlan);
    await time({ request_description: stage.subjects.request });
  },
  getWorkflowMetrics: (time) => time({}),

  createSandbox: (time, stage) => time(sandboxTask(stage)),
  verifySandbox: async (time, stage) => time({ sandbox_id: await workedSandbox(stage) }),
  async applySandbox(time, stage) {
    const sandbox_id = await workedSandbox(stage);
    const { gate_id, findings } = await stage.library.verifySandbox({ sandbox_id });
    if (!gate_id) throw new Error(`The sandbox did not pass: ${JSON.stringify(findings)}`);
    await stage.library.approveGate({ gate_id });
    await time({ sandbox_id });
  },
  listSandboxes: (time) => time({}),
};

async function startPlan({ library, subjects, unique }: Stage): Promise<{ workflow_id: string; agent_id: string }> {
  const agent_id = unique("agent");
  const { workflow_id } = await library.startWorkflow({ request_description: subjects.request, agent_id });
  return { workflow_id, agent_id };
}

async function completedPlan(stage: Stage): Promise<string> {
  const plan = await startPlan(stage);
  for (const { step_id } of (await stage.library.getWorkflowProgress({ workflow_id: plan.workflow_id })).steps) {
    await stage.library.executeWorkflowStep({ ...plan, step_id, user_inputs: stage.phrase(40) });
  }
  return plan.workflow_id;
}

function sandboxTask({ subjects, phrase }: Stage): Parameters<Stage["library"]["createSandbox"]>[0] {
  return {
    title: phrase(6),
    type: "creation",
    allowed_files: [ALLOWED_FILE],
    commands: ["git --version"],
    spec_text: phrase(40),
    requirements: ["REQ-1: It refunds"],
    proposed_diagram: "classDiagram\n  class Refund",
    symbols: [subjects.type],
  };
}

/** With the task done and its audit filled in. */
async function workedSandbox(stage: Stage): Promise<string> {
  const { id, folder } = await stage.library.createSandbox(sandboxTask(stage));
  await writeFile(join(folder, "work", ALLOWED_FILE), '# @traces(reqs=["REQ-1"])\ndef refund(): return 1\n');
  const audit = (await readFile(join(folder, "AUDIT.md"), "utf8"))
    .replace(/^## (Summary|Design comparison|Results)\n/gm, "$&\nAs planned.\n")
    .replace("| --- | --- | --- | --- |", `$&\n| \`${ALLOWED_FILE}\` | created | +2 -0 | REQ-1 |`)
    .replace("| REQ-1 |  |", `| REQ-1 | ${ALLOWED_FILE} |`)
    .replaceAll("|  |", "| pass |");
  await writeFile(join(folder, "AUDIT.md"), audit);
  return id;
}
