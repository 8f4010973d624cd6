import { Session } from "@worklore/kernel";
import { createTicket, importTickets } from "@worklore/workflow-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { recall, recordDecision, remember } from "../dist/index.js";
import { backlogOf, project } from "./support.js";

test("a query of common words finds nothing, and says why", async () => {
  const session = new Session(project().at);
  const words = "what is the thing that we use and how do they always get it all".split(" ");
  await remember({ text: words.join(" ") }, { session });
  await recordDecision({ title: "What we use", rationale: "That is the thing" }, { session });
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(words, { minLength: 1 }), async (some) => {
      const notices = [expect.stringContaining("only common words")];
      expect(await recall({ query: some.join(" ") }, { session })).toMatchObject({ total: 0, notices });
    }),
    { seed: 18, numRuns: 40 },
  );
  for (const query of ['"all"', "the `get` method"]) expect((await recall({ query }, { session })).total).toBe(1);
  await session.close();
});

test("an entry that shares only common words is no match", async () => {
  const { at } = project();
  await remember({ text: "We will use them when we get there" }, at);
  for (const query of ["use a zeppelin", "theme", "willing zeppelins"]) {
    const notices = [expect.stringContaining("share common words")];
    expect(await recall({ query }, at)).toMatchObject({ total: 0, notices });
  }
  expect(await recall({ query: "zeppelin" }, at)).not.toHaveProperty("notices");
});

test("a word that nearly all of many entries hold is common beside a rarer one", async () => {
  const { at } = project(
    backlogOf(Array.from({ length: 100 }, (_, index) => [`Part ${index}`, "Acceptance criteria"])),
  );
  await importTickets({}, at);
  expect((await recall({ query: "zeppelin criteria" }, at)).total).toBe(0);
  expect((await recall({ query: "criteria" }, at)).items).toHaveLength(10);
});

test("says when the best match holds little of the query", async () => {
  const { at } = project();
  await remember({ text: "The exchange rate is cached for an hour" }, at);
  const weak = { total: 1, weak: true, notices: [expect.stringContaining("weak")] };
  expect(await recall({ query: "mortgage interest rates" }, at)).toMatchObject(weak);
  expect(await recall({ query: "how long are rates cached?" }, at)).toMatchObject({ total: 1, weak: false });
});

test("a note, a decision and a ticket made here come before any number of imported tickets that match as well", async () => {
  const tickets = Array.from({ length: 120 }, (): [string, string] => ["Ledger rounding", "Fix the ledger rounding."]);
  const others = Array.from({ length: 60 }, (): [string, string] => [
    "Other",
    "A longer text on some other work. ".repeat(9),
  ]);
  const { at } = project(backlogOf([...tickets, ...others]));
  await remember({ text: "Finance says that rounding in the old ledger goes half to even" }, at);
  await recordDecision({ title: "Keep cents", rationale: "The ledger drifted through rounding" }, at);
  await createTicket({ title: "Document how the ledger rounds" }, at);
  await importTickets({}, at);
  const { items } = await recall({ query: "ledger rounding", limit: 4 }, at);
  const origins = items.map(({ kind, source }) => (source.startsWith("backlog/") ? "imported" : kind));
  expect(origins.slice(0, 3).sort()).toEqual(["decision", "note", "ticket"]);
  expect(origins[3]).toBe("imported");
  expect((await recall({ query: "TASK-7" }, at)).items[0].id).toBe("TASK-7");
});
