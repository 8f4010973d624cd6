import fc from "fast-check";
import { expect, test } from "vitest";
import { controlClock, createProject, refusal } from "./support.js";

const LEASE_MINUTES = 30;
const PRIORITIES = ["critical", "high", "medium", "low"];
const AGENTS = ["a", "b", "c"];

/** The rules once more, as plainly as they can be put: a ticket is a row of steps and a pointer to the current one. */
class Model {
  tickets = [];
  expiry = new Map<string, number>();
  now = 0;

  renew(agent: string) {
    if (this.expiry.has(agent)) this.expiry.set(agent, this.now + LEASE_MINUTES);
  }
  isOnHold = (ticket) => ticket.status === "deferred" || ticket.needs.some((other) => !this.isFinished(other));
  isFinished = (ticket) => ticket.status === "closed" || ticket.status === "cancelled";
  reaches = (from, to) => from === to || from.needs.some((other) => this.reaches(other, to));

  settle() {
    for (const ticket of this.tickets)
      if (!this.isFinished(ticket) && ticket.at === ticket.steps.length) ticket.status = "closed";
    for (const ticket of this.tickets) {
      const isAtGate = !this.isFinished(ticket) && ticket.steps[ticket.at] === "gate" && !ticket.failed;
      if (isAtGate && !this.isOnHold(ticket)) ticket.asked = true;
    }
  }

  phaseStatuses(ticket) {
    return ticket.steps.map((step, index) => {
      if (index < ticket.at) return "completed";
      if (this.isFinished(ticket)) return "skipped";
      if (index > ticket.at) return "pending";
      if (ticket.holder) return ticket.running ? "running" : "claimed";
      if (ticket.failed) return "failed";
      return step === "gate" || ticket.asked || this.isOnHold(ticket) ? "blocked" : "available";
    });
  }

  next(agent: string) {
    const isAbandoned = (ticket) =>
      ticket.holder && ticket.holder !== agent && this.expiry.get(ticket.holder) <= this.now;
    return this.tickets
      .filter(
        (ticket) => this.phaseStatuses(ticket).includes("available") || (isAbandoned(ticket) && !this.isOnHold(ticket)),
      )
      .sort((a, b) => a.priority - b.priority)[0];
  }
}

const free = (ticket, changes = {}) => Object.assign(ticket, { holder: undefined, running: false }, changes);
const phaseId = (ticket) => `${ticket.id}/${Math.min(ticket.at + 1, ticket.steps.length)}`;

async function expectAccepted(call: Promise<unknown>, isAllowed: boolean) {
  const outcome = await refusal(call);
  expect(typeof outcome).toBe("string");
  expect(outcome === "accepted", outcome).toBe(isAllowed);
  return isAllowed;
}

const byHolder =
  (name: string, input: object, effect) =>
  async (model, api, { ticket, agent, asHolder }) => {
    const agent_id = (asHolder && ticket.holder) || agent;
    if (
      !(await expectAccepted(api[name]({ agent_id, phase_id: phaseId(ticket), ...input }), ticket.holder === agent_id))
    )
      return;
    model.renew(agent_id);
    effect(ticket);
  };

const byPerson =
  (name: string, effect) =>
  async (_model, api, { ticket }) => {
    const { items } = await api.listGates({ ticket_id: ticket.id, status: "all" });
    const gate_id = (items.find((gate) => gate.status === "pending") ?? items[0])?.gate_id ?? "none";
    if (await expectAccepted(api[name]({ gate_id, notes: "n", by: "p" }), ticket.asked))
      effect(Object.assign(ticket, { asked: false }));
  };

const actions = {
  async create(model, api, { steps, number }) {
    const phases = steps.map((step, index) => `P${index}${step === "gate" ? "=human" : ""}`);
    const { id } = await api.createTicket({ title: "t", phases, priority: PRIORITIES[number % 4] });
    model.tickets.push({
      id,
      steps,
      priority: number % 4,
      at: 0,
      status: "open",
      needs: [],
      reviewed: new Set(),
      asked: false,
      failed: false,
    });
  },
  async claim(model, api, { agent }) {
    const ticket = model.next(agent);
    expect((await api.claimPhase({ agent_id: agent })).phase_id).toBe(ticket ? phaseId(ticket) : null);
    if (ticket) model.expiry.set(agent, 0);
    if (ticket) free(ticket, { holder: agent });
    model.renew(agent);
  },
  start: byHolder("startPhase", {}, (ticket) => Object.assign(ticket, { running: true })),
  complete: byHolder("completePhase", {}, (ticket) =>
    free(ticket, ticket.reviewed.has(ticket.at) ? { asked: true } : { at: ticket.at + 1 }),
  ),
  fail: byHolder("failPhase", { reason: "r" }, (ticket) => free(ticket, { failed: true })),
  release: byHolder("releasePhase", {}, free),
  review: byHolder("requestHumanReview", { question: "q" }, (ticket) =>
    free(ticket, { asked: true }).reviewed.add(ticket.at),
  ),
  approve: byPerson("approveGate", (ticket) => ticket.at++),
  reject: byPerson("rejectGate", (ticket) => Object.assign(ticket, { failed: true })),
  revise: byPerson("requestGateRevisions", (ticket) => {
    const worked = ticket.steps.lastIndexOf("work", ticket.at);
    if (worked !== -1) ticket.at = worked;
  }),
  async retry(model, api, { ticket }) {
    const isAllowed = ticket.failed && !model.isFinished(ticket);
    if (await expectAccepted(api.retryPhase({ phase_id: phaseId(ticket) }), isAllowed)) ticket.failed = false;
  },
  async depend(model, api, { ticket, other }) {
    const call = api.addDependency({ ticket_id: ticket.id, depends_on: other.id });
    if (await expectAccepted(call, !model.reaches(other, ticket))) ticket.needs.push(other);
  },
  async setStatus(model, api, { ticket, number }) {
    const status = ["open", "open", "deferred", "closed", "cancelled"][number % 5];
    await api.updateTicket({ ticket_id: ticket.id, status });
    const wasFinished = model.isFinished(ticket);
    ticket.status = status;
    if (model.isFinished(ticket)) free(ticket, { asked: false, failed: false });
    else if (wasFinished && ticket.at === ticket.steps.length) ticket.at = 0;
  },
  async cleanUp(model, api) {
    await api.cleanupStale();
    for (const ticket of model.tickets) if (model.expiry.get(ticket.holder) <= model.now) free(ticket);
  },
};

const step = fc.record({
  action: fc.constantFrom(...Object.keys(actions), "claim", "claim", "claim", "complete", "complete", "approve"),
  agent: fc.constantFrom(...AGENTS),
  asHolder: fc.boolean(),
  number: fc.nat(59),
  otherNumber: fc.nat(59),
  minutes: fc.constantFrom(0, 0, 0, 11, 30),
  steps: fc.array(fc.constantFrom("work", "work", "gate"), { minLength: 1, maxLength: 3 }),
});

test("any series of calls is accepted or refused as the model says, and leaves the state that it says", async () => {
  const passMinutes = controlClock();
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 80 }), async (series) => {
    const { api, session } = createProject();
    const model = new Model();
    for (const { action, minutes, ...input } of series) {
      passMinutes(minutes);
      model.now += minutes;
      const pick = (number: number) => model.tickets[number % model.tickets.length];
      const act = actions[model.tickets.length < 2 ? "create" : action];
      await act(model, api, { ...input, ticket: pick(input.number), other: pick(input.otherNumber) });
      model.settle();
      for (const ticket of model.tickets) {
        const { status, phases, gates } = await api.getTicketStatus({ ticket_id: ticket.id });
        expect({
          status: status.replace("in_progress", "open"),
          phases: phases.map((phase) => phase.status),
          holder: phases.find((phase) => ["claimed", "running"].includes(phase.status))?.agent_id,
          pendingGates: gates.filter((gate) => gate.status === "pending").length,
        }).toEqual({
          status: ticket.status,
          phases: model.phaseStatuses(ticket),
          holder: ticket.holder,
          pendingGates: Number(ticket.asked),
        });
      }
    }
    // The audit log alone gives each phase's present status, with no step missing.
    const replayed = new Map();
    for (const { action, phase_id, details } of (await api.getAuditLog({ limit: 10_000 })).items.reverse()) {
      seen.add(details.reason === "the lease ran out" ? "expiry" : action);
      if (!action.startsWith("phase_")) continue;
      expect(details.from).toBe(replayed.get(phase_id) ?? "pending");
      replayed.set(phase_id, action.slice("phase_".length));
    }
    for (const ticket of model.tickets) {
      expect(ticket.steps.map((_, index) => replayed.get(`${ticket.id}/${index + 1}`) ?? "pending")).toEqual(
        model.phaseStatuses(ticket),
      );
    }
    await session.close();
  });
  // Each query to a database server is a round trip.
  await fc.assert(property, { seed: 5, numRuns: process.env.WORKLORE_DATABASE_URL ? 20 : 60 });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "expiry",
      "phase_failed",
      "gate_approved",
      "gate_rejected",
      "gate_changes_requested",
      "ticket_closed",
    ]),
  );
});
