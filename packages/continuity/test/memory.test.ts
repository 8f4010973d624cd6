import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Session } from "@worklore/kernel";
import { createTicket, updateTicket } from "@worklore/workflow-core";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  doctor,
  forget,
  getFacts,
  listRetros,
  recall,
  recordDecision,
  recordRetro,
  remember,
  writeHandoff,
} from "../dist/index.js";
import { project } from "./support.js";

const BILLING =
  "def total(items):\n    prices = [item.price for item in items]\n    discount = sum(prices) // 10\n    return sum(prices) - discount\n\n\ndef tax(amount):\n    return amount * 2\n";

describe("recall", () => {
  test("finds every kind with its date and source, and follows changes", async () => {
    const { at } = project();
    const note = await remember({ text: "The ledger rounds half to even" }, at);
    await recordRetro({ bugs: ["ledger lost a cent"], track: "Money" }, at);
    await recordRetro({ summary: "Nothing new" }, at);
    await writeHandoff({ next_focus: "Reconcile the ledger" }, at);
    await recordDecision({ title: "Ledger in cents", rationale: "Floats drift" }, at);
    const ticket = await createTicket({ title: "Export ledgers" }, at);
    const { items } = await recall({ query: "ledger" }, at);
    expect(items.map(({ kind }) => kind).sort()).toEqual(["decision", "handoff", "note", "retro", "ticket"]);
    expect(items.every(({ date, source }) => date && source)).toBe(true);
    expect((await listRetros({ track: "money" }, at)).items).toMatchObject([{ bugs: ["ledger lost a cent"] }]);
    expect((await listRetros({ recent: 1 }, at)).items).toMatchObject([{ summary: "Nothing new" }]);

    await updateTicket({ ticket_id: ticket.id, title: "Export invoices" }, at);
    await forget({ id: note.id }, at);
    expect((await recall({ query: "ledger", kind: ["note", "ticket"] }, at)).total).toBe(0);
    await expect(forget({ id: note.id }, at)).rejects.toMatchObject({ code: "memory_not_found" });
  });

  test("takes any text as a query", async () => {
    const session = new Session(project().at);
    const texts = [
      "C++ needs a newer ABI",
      "C is fine",
      "数据库连接池太小",
      "Café menus use retryCount",
      'see src/a-b.ts AND "x"',
      "authentication expires",
    ];
    for (const text of texts) await remember({ text }, { session });
    const best = async (query: string) => (await recall({ query }, { session })).items[0]?.text;
    const queries = ["c++", "c", "连接池", "cafe retry_count", 'a-b.ts AND "', "auth"];
    expect(await Promise.all(queries.map(best))).toEqual(texts);
    const syntax = fc.array(
      fc.constantFrom('"', "*", "NEAR(", " AND ", "NOT", "-", "^", ":", "\0", "_note", "{", "\ud800", "x"),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          fc.string({ unit: "binary" }),
          syntax.map((parts) => parts.join("")),
        ),
        async (query) => {
          expect((await recall({ query, kind: ["note"] }, { session })).total).toBeLessThanOrEqual(texts.length);
        },
      ),
      { seed: 6, numRuns: 300 },
    );
    await session.close();
  });

  test("finds a word by its start, whatever else is stored", async () => {
    const { at } = project();
    const titles = async () => (await recall({ query: "auth" }, at)).items.map(({ title, text }) => title || text);
    await recordDecision({ title: "Authentication uses signed cookies", rationale: "No table" }, at);
    expect(await titles()).toEqual(["Authentication uses signed cookies"]);
    await remember({ text: [..."bcdfghjklmnp"].map((letter) => `autha${letter}`).join(" ") }, at);
    await remember({ text: "Authorization comes second" }, at);
    expect(await titles()).toEqual(
      expect.arrayContaining(["Authentication uses signed cookies", "Authorization comes second"]),
    );
  });

  test("stores a repeated note once, and creates no store for a query", async () => {
    const { at, data } = project();
    expect((await recall({ query: "anything" }, at)).total).toBe(0);
    expect(existsSync(join(data, "workflow.db"))).toBe(false);
    expect((await remember({ text: "Once" }, at)).id).toBe((await remember({ text: "Once " }, at)).id);
    expect((await recall({ query: "once" }, at)).total).toBe(1);
  });
});

test("a note follows its symbol through renames, and is marked when it changes", async () => {
  const { at, write, git, commit } = project({ "billing.py": BILLING });
  await remember({ text: "Discounts round down", about: ["total"] }, at);
  const seen = async () => (await recall({ query: "discounts" }, at)).items[0].about[0];
  write({ "billing.py": BILLING.replace("* 2", "* 3").replaceAll("\n", "\r\n") });
  expect(await seen()).toMatchObject({ name: "billing.total", state: "current" });

  write({ "billing.py": BILLING });
  git("mv", "billing.py", "invoice.py");
  commit("move");
  expect(await seen()).toMatchObject({ name: "invoice.total", state: "current" });
  commit("rename", { "invoice.py": BILLING.replace("total", "grand_total") });
  expect(await seen()).toMatchObject({ name: "invoice.grand_total", former_name: "billing.total", state: "current" });

  commit("edit", { "invoice.py": BILLING.replace("total", "grand_total").replace("// 10", "// 5") });
  expect(await seen()).toMatchObject({ name: "invoice.grand_total", state: "changed" });
  const facts = await getFacts({ about: "grand_total" }, at);
  expect(facts.memories.items).toMatchObject([{ text: "Discounts round down", possibly_outdated: true }]);
  expect((await getFacts({ about: "tax" }, at)).memories.total).toBe(0);
  write({ "invoice.py": null });
  expect(await seen()).toMatchObject({ state: "gone" });
});

test("get_facts covers files, folders and tickets", async () => {
  const { at, write, commit } = project({ "app/billing.py": BILLING, "app/rates.csv": "a,1\n" });
  const ticket = await createTicket({ title: "Rates" }, at);
  commit(`Raise rates\n\nTicket: ${ticket.id}`, { "app/rates.csv": "a,2\n" });
  await remember({ text: "Finance owns app/rates.csv." }, at);
  await remember({ text: "Waits for finance", about: [ticket.id] }, at);
  await recordDecision(
    { title: "Rates stay in CSV", rationale: "Finance edits them", affects: ["app/rates.csv"], ticket_id: ticket.id },
    at,
  );
  const ofFile = await getFacts({ about: "app/rates.csv" }, at);
  expect([ofFile.decisions.total, ofFile.memories.total, ofFile.tickets.total, ofFile.commits.total]).toEqual([
    1, 1, 1, 2,
  ]);
  const ofTicket = await getFacts({ about: ticket.id }, at);
  expect([ofTicket.decisions.total, ofTicket.memories.total, ofTicket.commits.total]).toEqual([1, 1, 1]);
  expect((await getFacts({ about: "app" }, at)).memories.total).toBe(1);
  write({ "app/rates.csv": null, "app/prices.csv": "a,2\n" });
  expect((await getFacts({ about: "app/prices.csv" }, at)).memories.items).toMatchObject([
    { possibly_outdated: false },
  ]);
  await expect(getFacts({ about: "nothing_here" }, at)).rejects.toMatchObject({ code: "subject_not_found" });
});

test("credentials reach no file", async () => {
  const { at, root, data } = project();
  const text = `deploy with ghp_${"q7Zp".repeat(9)}`;
  expect((await remember({ text }, at)).redacted).toBe(true);
  await recordRetro({ bugs: [text] }, at);
  await writeHandoff({ next_focus: text }, at);
  await recordDecision({ title: text, rationale: text }, at);
  for (const file of [join(data, "workflow.db"), join(data, "recall.db"), join(root, "DECISIONS.md")]) {
    expect(readFileSync(file, "latin1").toLowerCase()).not.toContain("q7zpq7zp");
  }
});

test("doctor rebuilds indexes, and leaves a damaged store alone", async () => {
  const { at, data, write } = project();
  await remember({ text: "Kept safe" }, at);
  const statuses = async () =>
    Object.fromEntries((await doctor({}, at)).checks.map(({ check, status }) => [check, status]));
  expect(new Set(Object.values(await statuses()))).toEqual(new Set(["ok"]));
  new Sqlite(join(data, "recall.db")).exec("DELETE FROM documents").close();
  expect(await statuses()).toMatchObject({ search: "repaired" });
  for (const name of ["recall.db", "traceability.db"]) writeFileSync(join(data, name), "junk".repeat(999));
  expect(await statuses()).toMatchObject({ indexes: "repaired", search: "ok" });
  writeFileSync(join(data, "recall.db"), "junk".repeat(999));
  expect((await recall({ query: "safe" }, at)).total).toBe(1);

  write({ "DECISIONS.md": "## DR-001: A\nBecause.\n\n## DR-1: B\nBecause.\n" });
  expect(await statuses()).toMatchObject({ decisions: "problem", config: "ok" });
  write({ ".workflow/config.yaml": "continuity:\n  budget: lots\n" });
  writeFileSync(join(data, "workflow.db"), "junk".repeat(999));
  expect(await statuses()).toMatchObject({ config: "problem", store: "problem" });
  expect(readFileSync(join(data, "workflow.db"), "utf8")).toBe("junk".repeat(999));
});
