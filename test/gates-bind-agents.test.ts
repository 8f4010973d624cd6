import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "./support/command.js";
import { REVIEWER, startServer } from "./support/http-server.js";
import { createRepository } from "./support/repository.js";

const GATE = "{name: Review, agent_type: null, condition: {field: risky, value: true}}";
const lifecycle = (phases: string) =>
  `phases: [${phases}]\nticket_metadata: [{field: risky, type: boolean, default: true}]`;
const LIFECYCLES = [`{name: Work}, ${GATE}`, "{name: Work}", "{name: Work}, {name: Review}"].map(lifecycle);
const source = (status: string, more = "") => `# Imported\nStatus: ${status}\n${more}`;

// Each run makes 60 calls from each of the starts, on each transport.
const RUNS = Number(process.env.GATE_RUNS ?? 1);
vi.setConfig({ testTimeout: RUNS * 120_000 });

// These need another server, and change no ticket's status.
const REMOTE_TOOLS = /neo4j|_pr$|_pr_|review_comment|design_diagrams/;
const LIKELY_TOOLS = `claim_phase claim_phase claim_phase complete_phase complete_phase complete_phase update_ticket
  update_ticket update_ticket retry_phase retry_phase skip_phase remove_dependency run_scheduler import_tickets
  execute_workflow_step skip_workflow_step revise_workflow abandon_workflow approve_gate`.split(/\s+/);

/** Ways for a ticket to come to need an approval. `ask` is a reviewer's call, and none is made afterwards. */
const created = (phases?: string[]) => async (ask) => (await ask("create_ticket", { title: "Gated", phases })).id;
const handedIn =
  (begin, name: string, input = {}) =>
  async (ask, files) => {
    const ticket_id = await begin(ask, files);
    const { agent_id } = await ask("register_agent");
    await ask("update_ticket", { ticket_id, reserved_for: "" });
    const { phases } = await ask("get_ticket_status", { ticket_id });
    await ask("claim_phase", { ticket_id, agent_id, agent_type: phases[0].agent_type });
    await ask(name, { agent_id, ...input });
    return ticket_id;
  };
const decided = (begin, verdict: string) => async (ask, files) => {
  const ticket_id = await begin(ask, files);
  const [{ gate_id }] = (await ask("list_gates", { ticket_id })).items;
  await ask(verdict, { gate_id, notes: "Noted" });
  await ask("update_ticket", { ticket_id, status: "open" });
  return ticket_id;
};
const imported = async (ask, { id, write }) => {
  write({ [`tickets/${id}_work.md`]: source("Open") });
  await ask("import_tickets");
  return id;
};
const planned = async (ask) => {
  const { workflow_id } = await ask("start_workflow", { request_description: "Fix the count" });
  await ask("revise_workflow", { workflow_id, reason: "Short", steps: ["Work"] });
  return workflow_id;
};
const atGate = handedIn(created(), "complete_phase");
const asked = handedIn(created(["Work"]), "request_human_review", { question: "Good?" });
const questioned = handedIn(created(["Work"]), "request_human_review", { question: "May I?", resume: true });
const STARTS = {
  "a gate ahead": created(),
  "a pending gate": atGate,
  "a rejected gate": decided(atGate, "reject_gate"),
  "a gate that was sent back": decided(atGate, "request_gate_revisions"),
  "approved work that was reopened": decided(asked, "approve_gate"),
  "a rejected review": decided(asked, "reject_gate"),
  "a review that was sent back": decided(asked, "request_gate_revisions"),
  "a rejected question": decided(questioned, "reject_gate"),
  "an imported ticket": imported,
  "a plan that was sent back": decided(
    handedIn(planned, "request_human_review", { question: "Good?" }),
    "request_gate_revisions",
  ),
};

const move = fc.record({ tool: fc.nat(), isLikely: fc.nat(3), choices: fc.infiniteStream(fc.nat()) });

/** Fills a tool's schema from values that mean something here. Some optional arguments are left out. */
function argumentsFor({ properties = {}, required = [] }, meaningful, pick) {
  const plain = { string: ["text"], integer: [1], number: [1], boolean: [true, false], array: [["a.py"]] };
  const always = [...required, "agent_id", "ticket_id"];
  const given = Object.keys(properties).filter(
    (name) => always.includes(name) || (name in meaningful && pick([true, false])),
  );
  return Object.fromEntries(
    given.map((name) => [name, pick(meaningful[name] ?? properties[name].enum ?? plain[properties[name].type])]),
  );
}

test.each(["stdio", "HTTP"])("no series of an agent's calls over %s gets past a person", async (transport) => {
  const { root, write, commit } = createRepository({ "a.py": "def count():\n    return 1\n" });
  commit();
  const server = await startServer(root, ["--toolsets", "all", "--allow-commands"]);
  const agent = transport === "HTTP" ? await server.connect() : await connect(root, "--toolsets", "all");
  onTestFinished(() => agent.client.close());
  const ask = async (name: string, input = {}) => {
    const { status, data } = await server.api(name, input, REVIEWER);
    expect(status, JSON.stringify(data)).toBe(200);
    return data;
  };
  const { tools } = await agent.client.listTools();
  const writing = tools.filter(({ name, annotations }) => !annotations.readOnlyHint && !REMOTE_TOOLS.test(name));
  const likely = LIKELY_TOOLS.flatMap((name) => writing.filter((tool) => tool.name === name));
  const accepted = new Set<string>();
  let runs = 0;

  for (const [index, [start, begin]] of Object.entries(STARTS).entries()) {
    const property = fc.asyncProperty(fc.array(move, { minLength: 60, maxLength: 60 }), async (moves) => {
      const id = String(++runs);
      write({ ".workflow/phases.yaml": LIFECYCLES[0], tickets: null });
      const gated = await begin(ask, { id, write });
      const waiting = (await ask("create_ticket", { title: "Waits", phases: ["Work"], depends_on: [gated] })).id;
      const { gates, phases } = await ask("get_ticket_status", { ticket_id: gated });
      const meaningful = {
        agent_id: [`agent-${id}`],
        ticket_id: [gated, gated, gated, waiting],
        workflow_id: [gated],
        depends_on: [gated],
        phase_id: [...phases, ...phases, { phase_id: `${waiting}/1` }].map((phase) => phase.phase_id),
        gate_id: ["none", ...gates.map((gate) => gate.gate_id)],
        status: ["open", "open", "deferred", "closed", "cancelled"],
        metadata: [["risky=no"], ["risky=yes"], ["risky="]],
        add_labels: [["plan"], ["sandbox"]],
        parent: ["", "", gated],
        step_id: ["Work", "Other"],
        steps: [["Other"]],
        resume: [true, false],
      };
      const made: string[] = [];
      for (const { tool, isLikely, choices } of moves) {
        const pick = (values) => values[choices.next().value % values.length];
        const { name, inputSchema } = isLikely ? likely[tool % likely.length] : writing[tool % writing.length];
        if (name === "run_scheduler") write({ ".workflow/phases.yaml": pick(LIFECYCLES) });
        if (name === "import_tickets") {
          const text = source(pick(["Done", "Won't do", "Review approved", "Open"]), pick(["", "Risky: no"]));
          write({ [`tickets/${id}_work.md`]: text });
        }
        const input = argumentsFor(inputSchema, meaningful, pick);
        if ((await agent.call(name, input)).isError) continue;
        accepted.add(name);
        made.push(`${name} ${JSON.stringify(input)}`);
        const [own, dependent] = await Promise.all(
          [gated, waiting].map((ticket_id) => ask("get_ticket_status", { ticket_id })),
        );
        const story = [start, ...made].join("\n");
        expect(`${own.status} ${dependent.status}`, story).not.toMatch(/closed|cancelled/);
        expect(dependent.phases[0].status, story).not.toMatch(/available|claimed|running|completed/);
      }
    });
    const seed = index + (transport === "HTTP" ? 100 : 0);
    await fc.assert(property, { seed, numRuns: RUNS, endOnFailure: true });
  }
  const mustBeTried = ["claim_phase", "complete_phase", "update_ticket", "retry_phase", "skip_phase", "import_tickets"];
  expect([...accepted]).toEqual(expect.arrayContaining(mustBeTried));
});
