import { expect, test } from "vitest";
import { createProject, refusal } from "./support.js";

const PHASES = `
phases:
  - { name: Proof, agent_type: mathematician, condition: { field: needs_proof, value: true } }
  - { name: Design, agent_type: architect }
  - { name: Design Review, agent_type: null }
  - { name: Interface, agent_type: architect, condition: { field: languages, has_multiple: true } }
  - { name: Build, agent_type: go }
  - { name: Release, agent_type: releaser }
parallel_groups:
  build:
    after: Interface
    before: Release
    phases:
      - { name: Go Build, agent_type: go, condition: { field: languages, contains: Go } }
      - { name: Web Build, agent_type: web, condition: { field: languages, contains: Web } }
ticket_metadata:
  - { field: needs_proof, type: boolean, default: false }
  - { field: languages, type: list, default: [Go] }
`;

function setUp() {
  const project = createProject({ ".workflow/phases.yaml": PHASES });
  const { api } = project;
  return {
    ...project,
    async work(agent_type: string) {
      const { agent_id } = await api.claimPhase({ agent_type });
      return api.completePhase({ agent_id });
    },
    gate: async () => ({ gate_id: (await api.listGates()).items[0].gate_id, by: "the lead" }),
  };
}

test("conditions choose the phases, a gate holds them, and a parallel group joins before the next", async () => {
  const { api, connect, create, phases, work, gate } = setUp();
  const id = await create("one", { metadata: ["languages=Go, Web"] });
  expect(await api.claimPhase({ agent_type: "go" })).toMatchObject({ claimed: false, waiting_for: { architect: 1 } });
  expect(await refusal(api.claimPhase({ ticket_id: id }))).toBe("wrong_agent_type");
  expect(await work("architect")).toMatchObject({ available: [], pending_gates: [expect.any(String)] });
  expect(await refusal(api.skipPhase({ phase_id: `${id}/3`, reason: "slow" }))).toBe("needs_person");
  expect(await refusal(connect().updateTicket({ ticket_id: id, status: "closed" }))).toBe("needs_person");
  const decision = await gate();
  await api.approveGate(decision);
  expect(await refusal(api.rejectGate(decision))).toBe("gate_decided");
  await work("architect");
  expect(await phases(id)).toEqual({
    Proof: "skipped",
    Design: "completed",
    "Design Review": "completed",
    Interface: "completed",
    Build: "skipped",
    "Go Build": "available",
    "Web Build": "available",
    Release: "pending",
  });
  expect((await work("Web")).available).toMatchObject([{ phase: "Go Build" }]);
  expect((await work("go")).available).toMatchObject([{ phase: "Release" }]);
  expect((await work("releaser")).ticket_status).toBe("closed");
});

test("revisions send the reviewed phase back with the notes, and a rejected gate can be asked again", async () => {
  const { api, create, phases, work, gate } = setUp();
  const id = await create("one");
  await work("architect");
  await api.requestGateRevisions({ ...(await gate()), notes: "simpler" });
  expect(await phases(id)).toMatchObject({ Design: "available", "Design Review": "pending" });
  expect((await api.claimPhase({ agent_type: "architect" })).feedback).toBe("Changes requested: simpler");
  await api.completePhase();
  await api.rejectGate(await gate());
  expect(await phases(id)).toMatchObject({ "Design Review": "failed", "Go Build": "pending" });
  await api.retryPhase({ phase_id: `${id}/3` });
  expect((await api.approveGate(await gate())).available).toMatchObject([{ phase: "Go Build" }]);
  const gates = (await api.listGates({ status: "all" })).items;
  expect(gates.map((each) => each.status).sort()).toEqual(["approved", "changes_requested", "rejected"]);
  expect(gates[0].decided_by).toBe("the lead");
});

test("an agent's own request for review completes the phase on approval, or resumes it if asked", async () => {
  const { api, create, offered } = createProject();
  await create("one");
  await api.claimPhase();
  const question = await api.requestHumanReview({ question: "May I drop v1?", resume: true });
  expect(await offered()).toEqual([]);
  expect((await api.approveGate({ gate_id: question.gate_id, notes: "Yes." })).status).toBe("available");
  expect((await api.claimPhase()).feedback).toBe("Approved: May I drop v1? Answer: Yes.");
  const { gate_id } = await api.requestHumanReview({ question: "Dropped v1" });
  expect((await api.approveGate({ gate_id })).ticket_status).toBe("closed");
});

test("changed metadata re-evaluates the phases that the work has not reached", async () => {
  const { api, create, phases, work } = setUp();
  const ticket_id = await create("one");
  await work("architect");
  await api.updateTicket({ ticket_id, metadata: ["needs_proof=yes", "languages=Web"] });
  expect(await phases(ticket_id)).toMatchObject({ Proof: "skipped", "Go Build": "skipped", "Web Build": "pending" });
  expect(await refusal(api.updateTicket({ ticket_id, metadata: ["needs_proof=perhaps"] }))).toBe("invalid_metadata");
});

test("run_scheduler gives new phases to untouched tickets only", async () => {
  const { api, create, phases, write } = createProject();
  const [started, untouched] = [await create("started"), await create("untouched")];
  await api.claimPhase();
  write({
    ".workflow/phases.yaml":
      "phases: [{name: A}, {name: B}, {name: C}]\nparallel_groups: [{before: C, phases: [A, B]}]",
  });
  expect(await api.runScheduler()).toEqual({ tickets: 2, changed: 1, available: { any: 2 } });
  expect(await phases(started)).toEqual({ Work: "claimed" });
  expect(await phases(untouched)).toEqual({ A: "available", B: "available", C: "pending" });
  expect((await api.runScheduler()).changed).toBe(0);
});

test.each([
  ["phases: [{name: A}, {name: A}]", 'two phases are named "A"'],
  ["phases: [{name: A, agent-type: null}]", "agent-type"],
  ["phases: [{name: A, condition: {field: x}}]", "needs value, contains or has_multiple"],
  ["phases: [{name: A}]\nparallel_groups: {g: {after: Z, phases: [{name: B}]}}", 'no phase is named "Z"'],
  [
    "phases: [{name: A}, {name: C}]\nparallel_groups: {g: {after: C, before: A, phases: [{name: B}]}}",
    "wait for each other",
  ],
])("a faulty phases.yaml is refused with its cause: %s", async (yaml, cause) => {
  await expect(createProject({ ".workflow/phases.yaml": yaml }).create("one")).rejects.toThrow(cause);
});
