import { expect, test } from "vitest";
import { createProject } from "./support.js";

test("each ticket is in one lane, and a search narrows all lanes", async () => {
  const { api, create } = createProject();
  const ready = await create("Ready one");
  const waiting = await create("Waiting", { depends_on: [ready] });
  const [held, failed, deferred, closed] = [
    await create("Held one"),
    await create("Failed"),
    await create("Later"),
    await create("Over"),
  ];
  const gated = await create("Gated", { phases: ["Review=human"] });
  await api.failPhase({ agent_id: (await api.claimPhase({ ticket_id: failed })).agent_id, reason: "No" });
  await api.claimPhase({ ticket_id: held });
  await api.updateTicket({ ticket_id: deferred, status: "deferred" });
  await api.updateTicket({ ticket_id: closed, status: "closed" });
  const ids = async (input) => Object.values(await api.getLanes(input)).map(({ items }) => items.map(({ id }) => id));
  expect(await ids({})).toEqual([[waiting, failed], [ready], [held], [gated], [deferred], [closed]]);
  expect(await ids({ query: "ONE" })).toEqual([[], [ready], [held], [], [], []]);
  expect((await api.getLanes({ limit: 1 })).blocked).toMatchObject({ total: 2, items: [{ blocked_by: [ready] }] });
});

test("a ticket's graph goes both ways, leaves out siblings, and keeps the nearest", async () => {
  const { api, create } = createProject();
  const first = await create("First");
  const second = await create("Second", { depends_on: [first] });
  const subject = await create("Subject", { depends_on: [second] });
  const later = await create("Later", { depends_on: [subject, first] });
  await create("Sibling", { depends_on: [second] });
  const graph = await api.getTicketGraph({ ticket_id: subject });
  expect(graph).toMatchObject({ is_cut: false, tickets: [subject, second, later, first].map((id) => ({ id })) });
  expect(graph.tickets[2].depends_on).toEqual([subject, first].sort());
  expect(await api.getTicketGraph({ ticket_id: subject, limit: 3 })).toMatchObject({
    is_cut: true,
    tickets: [{ id: subject }, { depends_on: [] }, { depends_on: [subject] }],
  });
});
