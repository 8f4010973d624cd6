import { composeOperations, renderReply } from "@worklore/kernel";
import { expect, test } from "vitest";
import * as workflow from "../dist/index.js";
import { controlClock, createProject, refusal } from "./support.js";

const operations = composeOperations([workflow.workflowPackage]);

test("comments keep their author and order, and are shown with the ticket and on claiming it", async () => {
  controlClock();
  const { api, connect, create, git } = createProject();
  git("config", "user.name", "reviewer");
  const ticket_id = await create("Talk");
  await api.updateTicket({ ticket_id, comment: "Why?\nPhases:" });
  await api.updateTicket({ ticket_id, comment: "Because", agent_id: "builder" });
  await connect().updateTicket({ ticket_id, comment: "Agreed" });
  const claim = await api.claimPhase({ ticket_id });
  await api.updateTicket({ comment: "On it" });
  const status = await api.getTicketStatus({ ticket_id });
  expect(status.comments.map(({ author, text }) => `${author}: ${text}`)).toEqual([
    "reviewer: Why?\nPhases:",
    "builder: Because",
    "an agent: Agreed",
    `${claim.agent_id}: On it`,
  ]);
  expect(claim.comments).toEqual(status.comments.slice(0, 3));
  expect(renderReply(operations.get("claimPhase"), {}, claim)).toMatch(/- reviewer, \S+Z: Why\?\n {2}Phases:\n/);
});

test("a long discussion leaves room for the description, and list_comments has all of it", async () => {
  const { api, create } = createProject();
  const ticket_id = await create("Talk", { description: "The task itself" });
  for (let index = 0; index < 12; index++)
    await api.updateTicket({ ticket_id, comment: `${index} ${"x".repeat(2000)}` });
  const text = renderReply(operations.get("getTicketStatus"), {}, await api.getTicketStatus({ ticket_id }));
  expect(text).toMatch(/The last 2 of 12 comments.*: 11 x.*The task itself$/s);
  expect((await api.listComments({ ticket_id, limit: 20 })).items[0].text).toHaveLength(2002);
});

test("criteria are ticked by number or text, keep their ticks, and are named if a ticket closes without them", async () => {
  const { api, create } = createProject();
  const ticket_id = await create("Ship", { criteria: ["Builds", "Has docs", "Builds"] });
  await api.updateTicket({ ticket_id, tick: ["1", "has docs"], add_criteria: ["Is fast"] });
  expect(
    (await api.updateTicket({ ticket_id, criteria: ["Is fast", "Builds", "Has docs"], untick: ["3"] })).criteria,
  ).toEqual([
    { text: "Is fast", done: false },
    { text: "Builds", done: true },
    { text: "Has docs", done: false },
  ]);
  expect(await refusal(api.updateTicket({ ticket_id, tick: ["4"] }))).toBe("criterion_not_found");
  expect(await refusal(api.updateTicket({ ticket_id, tick: ["1"], untick: ["Is fast"] }))).toBe("invalid_input");
  await api.claimPhase();
  expect((await api.completePhase()).unticked).toEqual(["Is fast", "Has docs"]);
});

test("a ticket that is deferred until a time is offered from then on, and not before", async () => {
  const advance = controlClock();
  const { api, create, offered } = createProject();
  const [soon, later, parked] = [await create("a", { defer_until: "1h" }), await create("b"), await create("c")];
  await api.updateTicket({ ticket_id: later, defer_until: "2h" });
  await api.updateTicket({ ticket_id: parked, defer_until: "1h" });
  await api.updateTicket({ ticket_id: parked, status: "deferred" });
  expect((await api.getTicketStatus({ ticket_id: soon })).reasons).toEqual([
    expect.stringMatching(/deferred until \d/),
  ]);
  expect(await offered()).toEqual([]);
  advance(61);
  expect((await api.claimPhase({ agent_id: "one" })).ticket_id).toBe(soon);
  await api.completePhase({ agent_id: "one" });
  advance(60);
  expect(await offered()).toEqual([later]);
  expect(await api.getTicketStatus({ ticket_id: later })).toMatchObject({ status: "open", defer_until: null });
  expect(await refusal(api.updateTicket({ ticket_id: later, defer_until: "2001-01-01" }))).toBe("invalid_time");
  expect(await refusal(api.updateTicket({ ticket_id: soon, defer_until: "1d" }))).toBe("ticket_finished");
});
