import { expect, test } from "vitest";
import { controlClock, createProject, refusal } from "./support.js";

test("a dependency blocks until it is finished, and blocks again when it is reopened", async () => {
  const { api, create, offered } = createProject();
  const first = await create("first");
  const second = await create("second", { depends_on: [first], priority: "critical" });
  expect(await offered()).toEqual([first]);
  expect((await api.listBlocked()).items).toMatchObject([{ id: second, blocked_by: [first] }]);
  expect(await refusal(api.claimPhase({ ticket_id: second }))).toBe("not_available");
  await api.claimPhase();
  await api.completePhase();
  expect(await offered()).toEqual([second]);
  await api.updateTicket({ ticket_id: first, status: "open" });
  expect(await offered()).toEqual([first]);
  await api.removeDependency({ ticket_id: second, depends_on: first });
  expect(await offered()).toEqual([second, first]);
});

test("cycles of dependencies and of parents are refused, and the refused call changes nothing", async () => {
  const { api, create } = createProject();
  const a = await create("a");
  const b = await create("b", { depends_on: [a], parent: a });
  const c = await create("c", { depends_on: [b], parent: b });
  await expect(api.addDependency({ ticket_id: a, depends_on: c })).rejects.toThrow(`${a} -> ${c} -> ${b} -> ${a}`);
  expect(await refusal(api.addDependency({ ticket_id: a, depends_on: a }))).toBe("dependency_cycle");
  expect(await refusal(api.updateTicket({ ticket_id: a, title: "new", add_depends_on: [c] }))).toBe("dependency_cycle");
  expect(await refusal(api.updateTicket({ ticket_id: a, parent: c }))).toBe("parent_cycle");
  expect(await api.getTicketStatus({ ticket_id: a.toUpperCase() })).toMatchObject({
    title: "a",
    children: [b],
    blocks: [b],
  });
});

test("cancelling ends a claim, and reopening resumes where the work stopped", async () => {
  const { api, connect, create, phases } = createProject();
  const ticket_id = await create("one", { phases: ["Design", "Build"] });
  const agent = connect();
  await agent.claimPhase();
  await agent.completePhase();
  await agent.claimPhase();
  await api.updateTicket({ ticket_id, status: "cancelled" });
  expect(await refusal(agent.completePhase())).toBe("claim_lost");
  expect(await refusal(api.claimPhase({ ticket_id }))).toBe("ticket_finished");
  await api.updateTicket({ ticket_id, status: "open" });
  expect(await phases(ticket_id)).toEqual({ Design: "completed", Build: "available" });
  await api.updateTicket({ ticket_id, status: "deferred" });
  expect(await phases(ticket_id)).toEqual({ Design: "completed", Build: "blocked" });
});

test("list_tickets filters, and takes a query as plain text in any case", async () => {
  const passMinutes = controlClock();
  const { api, create } = createProject();
  const old = await create("Größe 100%", { labels: ["ui", "bug"], description: 'C++ "quoted" a_b 日本語' });
  passMinutes(3 * 24 * 60);
  const recent = await create("Other 1000", { labels: ["build"], depends_on: [old], description: "axb" });
  const ids = async (input: object) =>
    (await api.listTickets({ ...input, ids_only: true })).items.map((item) => item.id);
  for (const query of ["GRÖßE", "100%", 'c++ "quoted"', "a_b", "本語"]) expect(await ids({ query })).toEqual([old]);
  expect(await ids({ query: "'; drop table tickets; --" })).toEqual([]);
  expect(await ids({ label: ["UI", "bug"] })).toEqual([old]);
  expect(await ids({ since: "1d" })).toEqual([recent]);
  expect(await ids({ recent: 1 })).toEqual([recent]);
  expect(await ids({ depends_on: old })).toEqual([recent]);
  await api.updateTicket({ ticket_id: old, status: "closed", add_labels: ["done"], remove_labels: ["bug"] });
  expect((await api.listTickets({ status: ["closed"], fields: ["labels"] })).items).toEqual([
    { id: old, labels: ["ui", "done"] },
  ]);
  expect(await api.listTickets({ limit: 1, ids_only: true })).toEqual({
    items: [{ id: recent }],
    total: 2,
    next_cursor: "1",
  });
  expect(await refusal(api.listTickets({ since: "01/02/2026" }))).toBe("invalid_time");
  expect(await refusal(api.listTickets({ fields: ["colour"] }))).toBe("invalid_input");
});

test("bad input is refused by name", async () => {
  const { api } = createProject();
  expect(await refusal(api.createTicket({ title: " \n" }))).toBe("invalid_input");
  expect(await refusal(api.createTicket({ title: "t", description: "x".repeat(1_000_001) }))).toBe("invalid_input");
  expect(await refusal(api.createTicket({ title: "t", priority: "soon" }))).toBe("invalid_priority");
  expect(await refusal(api.createTicket({ title: "t", metadata: ["novalue"] }))).toBe("invalid_metadata");
  expect(await refusal(api.createTicket({ title: "t", phases: ["A", "A"] }))).toBe("invalid_phases");
  expect(await refusal(api.createTicket({ title: "t", depends_on: ["nope"] }))).toBe("ticket_not_found");
  expect((await api.listTickets()).total).toBe(0);
  expect((await api.createTicket({ title: "two\nlines\u001b[2J" })).title).toBe("two lines [2J");
});

test("a project's own priorities order the queue", async () => {
  const { create, offered } = createProject({ ".workflow/config.yaml": "priority_order: [Now, Next, Later]" });
  const ids = [await create("c", { priority: "later" }), await create("b"), await create("a", { priority: "now" })];
  expect(await offered()).toEqual(ids.reverse());
});
