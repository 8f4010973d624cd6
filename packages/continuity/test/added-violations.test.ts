import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkChange, listViolations, recordDecision, settleDecisions } from "../dist/index.js";
import { places, project, record } from "./support.js";

const NO_REQUESTS = "- forbid: [import, call]\n  target: requests\n  except: net/";
const BODY = "\n\ndef first():\n    return 1\n\n\ndef second():\n    return 2\n";
const DEBT = `import requests\n${BODY}\n\ndef old():\n    requests.get('a')\n`;
const STORE = { "store/db.py": `def save():\n    pass\n${BODY}`, "ui/view.py": "from store.db import save\n" };
const CHAIN = { "ui.py": "import shared\n", "shared.py": "import os\n", "db.py": "" };
const INDIRECT = "- forbid: import\n  target: db\n  in: ui.py\n  indirect: true";
const CYCLE = { "a.py": "import b\n", "b.py": "import c\n", "c.py": "" };

const CASES = [
  [
    "a new use beside old debt",
    NO_REQUESTS,
    { "a.py": DEBT },
    { "a.py": `${DEBT}    requests.get('b')\n` },
    ["a.py:14 calls requests.get"],
  ],
  [
    "an equal line above an old one",
    NO_REQUESTS,
    { "a.py": DEBT },
    { "a.py": DEBT.replace("return 1", "requests.get('a')") },
    ["a.py:5 calls requests.get"],
  ],
  [
    "old debt that moved down and was reworded",
    NO_REQUESTS,
    { "a.py": DEBT },
    { "a.py": `import os\n${DEBT.replace("'a'", "'b'")}` },
    [],
  ],
  ["a renamed file", NO_REQUESTS, { "a.py": DEBT }, { "a.py": null, "b.py": DEBT.replace("'a'", "'b'") }, []],
  [
    "lines that moved to another file",
    NO_REQUESTS,
    { "a.py": DEBT, "b.py": "" },
    { "a.py": BODY, "b.py": "import requests\nrequests.get('a')\n" },
    [],
  ],
  [
    "a copied file",
    NO_REQUESTS,
    { "a.py": DEBT },
    { "b.py": DEBT },
    ["b.py:1 imports requests", "b.py:13 calls requests.get"],
  ],
  [
    "a file that left its exception",
    NO_REQUESTS,
    { "net/a.py": DEBT },
    { "net/a.py": null, "a.py": DEBT },
    ["a.py:1 imports requests", "a.py:13 calls requests.get"],
  ],
  [
    "a re-export that now leads elsewhere",
    NO_REQUESTS,
    { "net/http.py": "from httpx import get\n", "a.py": "from net.http import get\n" },
    { "net/http.py": "from requests import get\n" },
    ["a.py:1 imports requests.get"],
  ],
  [
    "a renamed target",
    "- layers: [store, ui]",
    STORE,
    { "store/db.py": null, "store/sql.py": STORE["store/db.py"], "ui/view.py": "from store.sql import save\n" },
    [],
  ],
  [
    "a renamed symbol",
    "- layers: [store, ui]",
    STORE,
    { "store/db.py": "def keep():\n    pass\n", "ui/view.py": "from store.db import keep\n" },
    [],
  ],
  [
    "a closed cycle",
    "- no_cycles: .",
    CYCLE,
    { "c.py": "\nimport a\n" },
    ["c.py:2 closes the cycle c.py -> a.py -> b.py -> c.py"],
  ],
  [
    "an import out of an old cycle",
    "- no_cycles: .",
    { ...CYCLE, "c.py": "import a\n", "d.py": "" },
    { "c.py": "import d\nimport a\n" },
    [],
  ],
  [
    "a link in the middle of a chain",
    INDIRECT,
    CHAIN,
    { "shared.py": "import os\nimport db\n" },
    ["shared.py:2 is part of the imports ui.py -> shared.py -> db.py"],
  ],
  [
    "an import beside an old chain",
    INDIRECT,
    { ...CHAIN, "shared.py": "import db\n" },
    { "shared.py": "import os\nimport db\n" },
    [],
  ],
  [
    "text in a comment",
    "- forbid: text\n  target: noqa",
    { "a.py": "x = 1  # noqa\ny = 2\n" },
    { "a.py": "x = 1  # noqa\ny = 2  # noqa\n" },
    ['a.py:2 has the text "noqa"'],
  ],
  [
    "a statement",
    "- forbid: statement\n  target: Assert",
    { "a.py": "assert a\n" },
    { "a.py": "assert b\nassert a\n" },
    ["a.py:1 has the statement Assert b"],
  ],
  [
    "a change alone",
    "- change: models.py\n  needs: migrations/",
    { "models.py": "a = 1\n" },
    { "models.py": "a = 1\nb = 2\n" },
    ["models.py:2 changed, and migrations/ did not"],
  ],
  [
    "a change with what it needs",
    "- change: models.py\n  needs: migrations/",
    { "models.py": "a = 1\n" },
    { "models.py": "a = 2\n", "migrations/1.sql": "" },
    [],
  ],
  [
    "a change of a comment",
    "- change: models.py\n  needs: migrations/",
    { "models.py": "a = 1\n" },
    { "models.py": "a = 1  # One\n" },
    [],
  ],
] as const;

test.each(CASES)("%s, in the working tree, the index and a range", async (_, rules, before, after, expected) => {
  const { at, git, write, commit } = project({ ...record(rules), ...before });
  const added = async (input = {}) => places((await checkChange(input, at)).violations);
  write(after);
  expect(await added()).toEqual(expected);
  git("add", "--all");
  // From here on the working tree is as it was before, so it cannot stand in for either side.
  git("restore", "--source=HEAD", "--worktree", ".");
  expect(await added({ staged: true })).toEqual(expected);
  git("commit", "--message", "after");
  commit("undo");
  expect(await added({ range: "HEAD~2..HEAD~1" })).toEqual(expected);
});

test("a violation comes with its decision and reasons, and fails the check", async () => {
  const { at, write } = project({ ...record(`${NO_REQUESTS}\n  message: Call net.load.`), "b.py": "" });
  write({ "a.py": "import requests\n" });
  expect(await checkChange({}, at)).toMatchObject({ failed: ["violations"], rules_checked: 1, unchecked: [] });
  expect((await checkChange({ files: ["a.py"] }, at)).violations.items).toEqual([
    {
      decision: "0001-apart",
      file: "a.py",
      line: 1,
      what: "imports requests",
      rule: "forbid import, call: requests. Call net.load.",
      title: "Keep it apart",
      rationale: "One place does it.",
      source_file: "docs/adr/0001-apart.md",
      source_line: 11,
    },
  ]);
  expect((await checkChange({ files: ["b.py"] }, at)).failed).toEqual([]);
  expect((await checkChange({ fail_on: ["claims"] }, at)).failed).toEqual([]);
});

test("adopting a rule makes no old line a violation, but a bad rule or an unread file is not passed over", async () => {
  const { at, write } = project({ "a.py": DEBT });
  write({ ...record(NO_REQUESTS), "a.py": `${DEBT}x = 1\n` });
  expect(await checkChange({}, at)).toMatchObject({ failed: [], violations: { total: 0 } });
  write({ "b.py": "def f(:\n" });
  expect((await checkChange({}, at)).unchecked).toEqual([expect.stringContaining("b.py")]);
  write(record("- forbid: import"));
  expect(await checkChange({}, at)).toMatchObject({ failed: ["violations"], bad_rules: [{ line: 11 }] });
});

describe("record_decision", () => {
  const decision = { title: "One HTTP client", rationale: "Retries live in net.", rules: NO_REQUESTS };

  test("says what breaks the rules today, and what matches nothing", async () => {
    const { at, root } = project({ "a.py": DEBT });
    expect((await recordDecision(decision, at)).rules).toMatchObject({
      violation_count: 2,
      violations: [{ file: "a.py", line: 1 }, { line: 13 }],
      warnings: ['"net/" matches no file or module.'],
    });
    expect(readFileSync(join(root, "DECISIONS.md"), "utf8")).toContain(
      "- **Rules**:\n  ```rules\n  - forbid: [import, call]\n    target: requests\n    except: net/\n  ```\n",
    );
    await recordDecision({ title: "Any client", rationale: "Retries moved.", supersedes: ["DR-001"] }, at);
    expect(await listViolations({}, at)).toMatchObject({ total: 0, rules_checked: 0 });
  });

  test("records nothing with a bad rule", async () => {
    const { at, git } = project();
    await expect(recordDecision({ ...decision, rules: "- forbid: import\n  targt: x" }, at)).rejects.toMatchObject({
      code: "invalid_rules",
      message: expect.stringMatching(/^Line 2 of rules: "targt"/),
    });
    expect(git("status", "--porcelain")).toBe("");
  });

  test("takes a fenced block, and keeps rules and reasons from passing for each other", async () => {
    const { at } = project({ "a.py": "import os\nfence = '```'\n" });
    const rationale = "```rules\n- forbid: import\n  target: os\n```";
    const rules = "````yaml\n## DR-007: No\n- forbid: text\n  target: |\n    ```\n````";
    expect((await recordDecision({ title: "No fences", rationale, rules }, at)).rules.violations).toMatchObject([
      { decision: "DR-001", line: 2 },
    ]);
  });

  test("an intent's rules hold in every worktree, and after it is settled", async () => {
    const { at, addWorktree } = project({ "a.py": DEBT });
    const [filing, other] = [addWorktree("filing"), addWorktree("other")];
    expect(await recordDecision(decision, filing.at)).toMatchObject({
      status: "pending",
      rules: { violation_count: 2 },
    });
    other.write({ "b.py": "import requests\n" });
    const expected = { failed: ["violations"], violations: { items: [{ decision: "DR-001", file: "b.py" }] } };
    expect(await checkChange({}, other.at)).toMatchObject(expected);
    await settleDecisions({}, at);
    expect(await checkChange({}, other.at)).toMatchObject(expected);
    expect((await listViolations({}, at)).items).toMatchObject([{ source_file: "DECISIONS.md" }, { line: 13 }]);
  });
});

test("list_violations checks a diff against the rules alone", async () => {
  const { at, write, git, commit } = project({ ...record("- forbid: import\n  target: os"), "old.py": "import os\n" });
  const files = async (input) => (await listViolations(input, at)).items.map(({ file }) => file);
  expect(await listViolations({ added: true }, at)).toMatchObject({ total: 0, rules_checked: 1, only_added: true });
  commit("One", { "committed.py": "import os\n" });
  write({ "staged.py": "import os\n", "untracked.py": "import os\n" });
  git("add", "staged.py");
  expect(await files({ added: true })).toEqual(["staged.py", "untracked.py"]);
  expect(await files({ staged: true })).toEqual(["staged.py"]);
  expect(await files({ range: "HEAD~..HEAD" })).toEqual(["committed.py"]);
  expect(await files({})).toHaveLength(4);
});
