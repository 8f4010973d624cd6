import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { worklore } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";
import { openProduct, SMALL_PROJECT } from "./support/stocked-project.js";

const FIXTURE = readFileSync(new URL("fixtures/workflow-v1.db", import.meta.url));

function projectWithFixture() {
  const { root, commit, write } = createRepository();
  commit("start", SMALL_PROJECT);
  write({ ".git/worklore/workflow.db": FIXTURE });
  return root;
}

test("the version-1 database is never made again: a new schema needs a migration", () => {
  expect(createHash("sha256").update(FIXTURE).digest("hex")).toBe(
    "155ec2d2e7c19f4cefe8de1b24e6a07eca893ace4dcfd74485da0001a0c55a83",
  );
});

test("every row of a version-1 database is still there", () => {
  const folder = createFolder({ "original.db": FIXTURE });
  const { status, stderr } = worklore(projectWithFixture(), ["export", "--to", join(folder, "out")]);
  expect([status, stderr]).toEqual([0, ""]);
  const original = new Sqlite(join(folder, "original.db"));
  const tables = original.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const exported = tables.filter((name) => !["section_versions", "memory_epoch"].includes(name));
  expect(exported).toHaveLength(12);
  for (const name of exported) {
    const rows = original.prepare(`SELECT * FROM ${name}`).all();
    const lines = readFileSync(join(folder, "out", `${name}.jsonl`), "utf8")
      .trim()
      .split("\n");
    expect(lines, name).toHaveLength(rows.length);
    expect(lines.map((line) => JSON.parse(line))).toEqual(
      expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
    );
  }
  original.close();
});

test("importing a version-1 export gives what the version-1 database holds", () => {
  const { root } = createRepository();
  const database = fileURLToPath(new URL("fixtures/workflow-v1.db", import.meta.url));
  expect(worklore(root, ["import", "--from", database]).stderr).toContain("is a working database");
  const from = fileURLToPath(new URL("fixtures/export-v1", import.meta.url));
  expect(worklore(root, ["import", "--from", from]).status).toBe(0);
  const [imported, migrated] = [root, projectWithFixture()].map((project) => {
    const { folder, rows } = JSON.parse(worklore(project, ["export", "--json"]).stdout);
    return Object.keys(rows).map((table) => readFileSync(join(folder, `${table}.jsonl`), "utf8"));
  });
  expect(imported).toEqual(migrated);
  expect(imported.filter(Boolean)).toHaveLength(12);
});

test("the work in a version-1 database goes on", async () => {
  const { ask } = openProduct(projectWithFixture());
  const text = async (name, input = {}) => JSON.stringify(await ask(name, input));
  const [{ gate_id, ticket_id }] = (await ask("list_gates")).items;
  expect(await ask("get_ticket_status", { ticket_id })).toMatchObject({
    title: "Count the café's orders",
    description: "数据 stays as typed.",
    priority: "high",
    labels: ["billing"],
  });
  expect(await text("list_blocked")).toContain("Print receipts");
  await ask("approve_gate", { gate_id });
  expect(await text("list_available_work")).toContain("Print receipts");
  expect(await text("recall", { query: "lighthouse" })).toContain("needs a warm cache");
  expect(await text("list_retros")).toContain("Counting went well");
  expect(await text("get_workflow_progress", { workflow_id: "wl-zfx1jygt2" })).toContain("It always returns one");
  expect(await text("list_sandboxes")).toContain("Port the counter");
});
