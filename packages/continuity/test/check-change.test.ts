import { expect, test } from "vitest";
import { checkChange, getBriefing, recordDecision } from "../dist/index.js";
import { likenessOf } from "../src/checks/retro-likeness.js";
import { project } from "./support.js";

const JSON_RECORD =
  "# Use JSON for messages\n\n## Considered Options\n\n* Use JSON\n* Use pickle\n\n" +
  '## Decision Outcome\n\nChosen option: "Use JSON", because it is simple.\n';
const STORE = "import json\n\ndef save(message):\n    return json.dumps(message)\n";

test("a diff that takes up a rejected option fails, and one that only moves old uses of it does not", async () => {
  const { at, write, commit } = project({ "docs/decisions/0001-use-json.md": JSON_RECORD, "store.py": STORE });
  const pickled = STORE.replaceAll("json", "pickle");
  write({ "store.py": pickled });
  expect(await checkChange({}, at)).toMatchObject({
    failed: ["rejected"],
    rejected: { items: [{ source: "0001-use-json", file: "store.py", line: 1 }] },
  });
  commit();
  write({ "store.py": null, "messages.py": pickled });
  expect(await checkChange({}, at)).toMatchObject({ failed: [], rejected: { total: 0 } });
});

test.each([
  ["a comment", STORE.replace("    return", "    # Not pickle\n    return")],
  ["layout", STORE.replace("(message)\n", "(\n        message,\n    )\n")],
])("an edit of %s raises nothing", async (_, edited) => {
  const { at, write, commit } = project({
    "docs/decisions/0001-use-json.md": JSON_RECORD,
    "store.py": STORE,
    "test_store.py": "from store import save\n\ndef test_save():\n    save(1)\n",
  });
  await recordDecision({ title: "Saves are whole", rationale: "No halves", affects: ["store.save", "store.py"] }, at);
  commit();
  write({ "store.py": edited });
  const nothing = { total: 0 };
  expect(await checkChange({}, at)).toMatchObject({
    files: { total: 1 },
    decisions: nothing,
    rejected: nothing,
    tests: nothing,
  });
});

test.each([
  ["Add a Redis cache for order totals", "Caching totals in Redis went stale", "same"],
  ["Keep sessions in Redis", "Use Redis: one more server to run", "same"],
  ["Poll the server for job status", "Polling for job status: too many requests", "same"],
  ["Upgrade the Redis client library", "Caching totals in Redis went stale", "near"],
  ["Fix the typo in the caching guide", "Use caching", "near"],
  ["Use a bigger font", "Use polling", undefined],
  ["Add tests", "Mocking the database in tests: hid a bug", undefined],
  ["Show the server name on the page", "Use Redis: one more server to run", undefined],
])("%j is to the rejected approach %j: %s", (proposal, approach, likeness) => {
  expect(likenessOf(proposal, approach)).toBe(likeness);
});

test("a briefing leaves out records of unknown status, and an experiment's unless the work is in it", async () => {
  const record = (title: string, status: string) => `# ${title}\n\nStatus: ${status}\n\n## Decision\n\nSo it is.\n`;
  const { at } = project({
    "docs/adr/0001-own.md": record("Own", "accepted"),
    "docs/adr/0002-unsure.md": record("Unsure", "mulling"),
    "sandbox/shop/app.py": "",
    "sandbox/shop/docs/adr/0001-sample.md": record("Sample", "accepted"),
  });
  const titles = async (input) => (await getBriefing(input, at)).text.match(/Own|Unsure|Sample/g)?.sort();
  expect(await titles({})).toEqual(["Own"]);
  expect(await titles({ files: ["sandbox/shop/app.py"] })).toEqual(["Own", "Sample"]);
});

test("where it knows no test, it says what it could not follow", async () => {
  const { at, write } = project({
    "money.py": "def round_money(x):\n    return x\n\ndef alone():\n    return 1\n",
    "order.html": "{{ round_money(order) }}\n",
  });
  const doubts = async (files) => {
    write(files);
    return (await checkChange({}, at)).unchecked;
  };
  expect(await doubts({ "money.py": "def round_money(x):\n    return x\n\ndef alone():\n    return 2\n" })).toEqual([]);
  expect(await doubts({ "money.py": "def round_money(x):\n    return -x\n" })).toContain(
    "There may be more tests: 1 possible use.",
  );
  expect((await doubts({ "order.html": "{{ 1 }}\n" })).join()).toContain("not parsed (order.html)");
});
