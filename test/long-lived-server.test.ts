import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { openWorklore } from "../packages/mcp-server/dist/index.js";
import { connect, worklore } from "./support/command.js";
import { createRepository } from "./support/repository.js";

const SHOP = {
  "order.py": "from pydantic import BaseModel\n\nclass Invoice(BaseModel):\n    id: int\n    note: str\n",
  "schema.sql": "CREATE TABLE invoice (id INTEGER, note TEXT);\n",
  "pay.py": "def charge(amount):\n    return amount\n",
  "test_pay.py": "from pay import charge\n\ndef test_charge():\n    charge(1)\n",
};

test("an idle server prepares the text index of a project that has a graph, and leaves any other alone", async () => {
  const [known, unknown] = [createRepository(SHOP), createRepository(SHOP)];
  known.commit();
  await worklore(known.root, ["index", "--only", "graph"]);
  await connect(unknown.root);
  await connect(known.root);
  const file = join(known.root, ".git/worklore/search.db");
  await vi.waitFor(
    () => {
      const search = new Sqlite(file, { readonly: true });
      onTestFinished(() => void search.close());
      expect(search.prepare("SELECT path FROM documents").pluck().all()).toContain("pay.py");
      expect(search.prepare("SELECT head FROM history").all()).toHaveLength(1);
    },
    { timeout: 30_000, interval: 200 },
  );
  const folder = join(unknown.root, ".git/worklore");
  expect(existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".db")) : []).toEqual([]);
});

test("what a session keeps between checks never outlasts an edit", async () => {
  const { root, write, commit } = createRepository(SHOP);
  commit();
  const library = openWorklore({ cwd: root });
  onTestFinished(() => library.close());
  // The second call is the one that is kept, once the folders are watched.
  const check = async () => {
    const first = await library.checkChange({});
    await sleep(100);
    await library.checkChange({});
    expect(await library.checkChange({})).toEqual(first);
    return { drift: first.drift.total, tests: first.tests.items.map(({ file }) => file) };
  };
  write({ "pay.py": "def charge(amount):\n    return amount + 1\n" });
  expect(await check()).toEqual({ drift: 0, tests: ["test_pay.py"] });
  write({ "more/test_more.py": "from pay import charge\n\ndef test_more():\n    charge(2)\n" });
  expect((await check()).tests.sort()).toEqual(["more/test_more.py", "test_pay.py"]);
  write({ "schema.sql": "CREATE TABLE invoice (id INTEGER, note TEXT, total REAL);\n" });
  expect((await check()).drift).toBe(1);
  write({ "order.py": `${SHOP["order.py"]}    total: float\n` });
  expect((await check()).drift).toBe(0);
});
