import { expect, onTestFinished, test, vi } from "vitest";
import { createProject, refusal } from "./support.js";

const PHASES = `
phases: [{name: Design}, {name: Build}, {name: Review, agent_type: null, condition: {field: risky, value: true}}]
ticket_metadata: [{field: risky, type: boolean, default: true}]`;

function setUp(files = {}) {
  const project = createProject({ ".workflow/phases.yaml": PHASES, ...files });
  const agent = project.connect();
  const work = async (ticket_id: string) => ({
    ...(await agent.claimPhase({ ticket_id })),
    ...(await agent.completePhase()),
  });
  const reachGate = async (ticket_id: string) => {
    await work(ticket_id);
    return (await work(ticket_id)).pending_gates[0];
  };
  return { ...project, agent, work, reachGate };
}

test("a command is a person's unless it names an agent", async () => {
  const { api, create, reachGate } = setUp();
  const ticket_id = await create("one");
  const gate_id = await reachGate(ticket_id);
  expect(await refusal(api.updateTicket({ ticket_id, status: "closed", agent_id: "a" }))).toBe("needs_person");
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("WORKLORE_AGENT_ID", "a");
  expect(await refusal(api.approveGate({ gate_id }))).toBe("needs_person");
  expect(await refusal(api.updateTicket({ ticket_id, status: "cancelled" }))).toBe("needs_person");
  vi.unstubAllEnvs();
  expect((await api.updateTicket({ ticket_id, status: "closed" })).gates).toMatchObject([{ status: "withdrawn" }]);
});

test("an agent cannot end a wait for a gate, even at one remove, and a person can", async () => {
  const { api, agent, create } = setUp();
  const gated = await create("gated");
  const middle = await create("middle", { phases: ["Work"], depends_on: [gated] });
  const last = await create("last", { phases: ["Work"], depends_on: [middle] });
  const calls = [
    agent.removeDependency({ ticket_id: last, depends_on: middle }),
    agent.updateTicket({ ticket_id: middle, status: "cancelled" }),
    agent.skipPhase({ phase_id: `${middle}/1`, reason: "no" }),
  ];
  expect(await Promise.all(calls.map(refusal))).toEqual(["needs_person", "needs_person", "needs_person"]);
  await api.removeDependency({ ticket_id: middle, depends_on: gated });
  expect((await agent.updateTicket({ ticket_id: middle, status: "cancelled" })).status).toBe("cancelled");
});

test("reopening approved work does not shed its gate", async () => {
  const { api, agent, create, reachGate } = setUp();
  const ticket_id = await create("one");
  await api.approveGate({ gate_id: await reachGate(ticket_id) });
  expect(await refusal(agent.updateTicket({ ticket_id, status: "open", metadata: ["risky=no"] }))).toBe("needs_person");
  await agent.updateTicket({ ticket_id, status: "open" });
  expect(await reachGate(ticket_id)).toMatch(/^gate-/);
});

test("an agent's scheduler run and import leave a gated ticket to a person, and go on with the others", async () => {
  const source = (status: string, more = "") => `# Ticket\nStatus: ${status}\n${more}`;
  const { api, agent, write, phases } = setUp({
    "tickets/1_gated.md": source("Open"),
    "tickets/2_plain.md": source("Open", "Risky: no"),
  });
  await agent.importTickets();
  write({ ".workflow/phases.yaml": "phases: [{name: Review, agent_type: null}, {name: Design}]" });
  expect(await agent.runScheduler()).toMatchObject({ changed: 1, needs_person: ["1"] });
  expect(Object.keys(await phases("1"))).toEqual(["Design", "Build", "Review"]);
  write({ "tickets/1_gated.md": source("Done"), "tickets/2_plain.md": source("Open", "Risky: no\nOwner: me") });
  expect(await agent.importTickets()).toMatchObject({ updated: 1, errors: [{ file: "tickets/1_gated.md" }] });
  expect(await api.importTickets()).toMatchObject({ updated: 1, errors: [] });
  expect((await api.getTicketStatus({ ticket_id: "1" })).status).toBe("closed");
});

test("notes reach each next holder, whatever happens in between", async () => {
  const { api, agent, create, work, reachGate } = setUp();
  const ticket_id = await create("one");
  const dependent = await create("two", { depends_on: [ticket_id] });
  const notesOf = ({ phase, reviews }) => [phase, ...reviews.map(({ notes }) => notes)];
  const first = { gate_id: await reachGate(ticket_id), notes: "Simpler" };
  expect(await refusal(api.requestGateRevisions({ ...first, phase: "Review" }))).toBe("phase_not_found");
  await api.requestGateRevisions({ ...first, phase: "design" });
  await agent.claimPhase({ ticket_id });
  await agent.releasePhase({ reason: "Out of time" });
  expect(notesOf(await work(ticket_id))).toEqual(["Design", "Simpler"]);

  await api.rejectGate({ gate_id: (await work(ticket_id)).pending_gates[0], notes: "Unsafe" });
  await api.retryPhase({ phase_id: `${ticket_id}/2` });
  const redone = await work(ticket_id);
  expect(notesOf(redone)).toEqual(["Build", "Unsafe", "Simpler"]);
  await api.approveGate({ gate_id: redone.pending_gates[0], notes: "Watch the logs" });
  expect(notesOf(await work(dependent))).toEqual(["Design", "Watch the logs"]);
});

test("an argument is stored or refused", async () => {
  const { api, create } = setUp();
  const [ticket_id, other] = [await create("one"), await create("two")];
  await api.updateTicket({ ticket_id, reason: "Waits for the vendor" });
  expect((await api.getAuditLog({ ticket_id })).items[0].details).toEqual({ reason: "Waits for the vendor" });
  for (const metadata of [["risky=yes, mostly"], ["owner=a", "owner=b"]]) {
    expect(await refusal(api.updateTicket({ ticket_id, metadata }))).toBe("invalid_metadata");
  }
  expect(await refusal(api.updateTicket({ ticket_id, add_labels: ["a"], remove_labels: ["a"] }))).toBe("invalid_input");
  expect(await refusal(api.claimPhase({ ticket_id: other, phase_id: `${ticket_id}/1` }))).toBe("invalid_input");
  await api.claimPhase({ ticket_id });
  await api.requestHumanReview({ question: "So far?", resume: true, artifacts: ["a.md"], commit: "abcd" });
  expect((await api.getTicketStatus({ ticket_id })).phases[0]).toMatchObject({ artifacts: ["a.md"], commit: "abcd" });
});

test("a rejected ticket goes back to an agent by its id, and to the person by its gate's phase", async () => {
  const { api, agent, create, work, reachGate } = setUp();
  const ticket_id = await create("one");
  await api.rejectGate({ gate_id: await reachGate(ticket_id) });
  const [gate_id] = (await api.retryPhase({ phase_id: `${ticket_id}/3` })).pending_gates;
  await api.rejectGate({ gate_id });
  await agent.retryPhase({ phase_id: ticket_id, reason: "Use a queue" });
  expect(await work(ticket_id)).toMatchObject({
    phase: "Build",
    feedback: "Use a queue",
    ticket_status: "in_progress",
  });
});

test("a command that stands for a ticket's holder cannot close it past its gate", async () => {
  const { api, create } = setUp();
  await api.claimPhase({ ticket_id: await create("one") });
  expect(await refusal(api.updateTicket({ status: "closed" }))).toBe("needs_person");
});

test("an agent's import of an export undoes no verdict and brings no approval", async () => {
  const [here, there] = [setUp(), setUp()];
  const ticket_id = await here.create("one", { phases: ["Work"] });
  const earlier = (await here.api.exportData({ to: "earlier" })).folder;
  await here.agent.claimPhase({ ticket_id });
  const { gate_id } = await here.agent.requestHumanReview({ question: "Good?" });
  await there.agent.importData({ from: (await here.api.exportData()).folder });
  expect(await refusal(here.agent.importData({ from: earlier, overwrite: true }))).toBe("needs_person");
  await there.api.approveGate({ gate_id });
  const from = (await there.api.exportData()).folder;
  expect(await refusal(here.agent.importData({ from }))).toBe("needs_person");
  expect(await here.phases(ticket_id)).toEqual({ Work: "blocked" });
  await here.api.importData({ from });
  expect(await here.phases(ticket_id)).toEqual({ Work: "completed" });
});
