import { expect, test } from "vitest";
import { getDecision, governingDecisions, readDecisions, whySymbol } from "../dist/index.js";
import { project, pythonFunction, withContext } from "./support.js";

const record = (title, decision = "So be it.") => `# ${title}\n\n## Decision\n\n${decision}\n`;
const linksOf = (root, work, options) =>
  withContext(root, async (context) =>
    (await governingDecisions(context, work, options))
      .flatMap(({ decision, reasons }) => reasons.map(({ text }) => `${decision.id} ${text}`))
      .sort(),
  );

test("an id in a comment, a docstring or an annotation links the code that it is on", async () => {
  const { root, at } = project({
    ...Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`adr/000${number}-x.md`, record("X")])),
    "Pool.java": "@ADR(2)\nclass Pool {\n  void open() {}\n}\n",
    "a.py": [
      "# Laid out as in adr/0001-x.md",
      "import os\n\n",
      "# ADR-0003",
      "def first():\n    adr5 = '# ADR-5'  # as https://example.invalid/adr-005-other.md has it\n\n",
      'def second():\n    """Counts.\n\n    See ADR 4.\n    """\n',
    ].join("\n"),
  });
  const why = async (qualified_name) =>
    (await whySymbol({ qualified_name }, at)).decisions.map((d) => `${d.id} ${d.link}`);
  expect(await why("first")).toEqual(["0003-x comment", "0001-x file_comment"]);
  expect(await why("second")).toEqual(["0004-x comment", "0001-x file_comment"]);
  expect(await why("Pool.open")).toEqual(["0002-x comment"]);
  const ofFile = ["0001-x cited in a.py", "0003-x cited in a.py", "0004-x cited in a.py"];
  expect(await linksOf(root, { files: ["a.py"] })).toEqual(ofFile);
  expect(await linksOf(root, { files: ["a.py"] }, { quick: true })).toEqual(ofFile);
  expect(await linksOf(root, { edits: [{ file: "a.py" }] })).toEqual(["0001-x cited in a.py"]);
  expect((await getDecision({ dd_id: "2" }, at)).cited_in).toEqual([{ file: "Pool.java", line: 1 }]);
});

test("a placeholder, a common word, an example and a rejected option's class are no links", async () => {
  const text =
    "`RetryPolicy` and `Engine` hold the `State` of a `MyService` in `JSON` and `util.py`, e.g. `MailSender`.";
  const classes = (...names) => names.map((name) => `class ${name}:\n    pass\n`).join("\n");
  const files = {
    "a/util.py": classes("RetryPolicy", "Engine", "State", "MyService", "MailSender", "FixedDelay"),
    "b/util.py": `${classes("State")}\nJSON = 1\n`,
  };
  const { root } = project({
    ...files,
    "adr/0001-x.md": record("X", `${text} \`FixedDelay\` was slow.\n\n## Alternatives\n\n- \`FixedDelay\``),
  });
  expect(await linksOf(root, { files: Object.keys(files) })).toEqual([
    "0001-x names a.util.Engine",
    "0001-x names a.util.RetryPolicy",
  ]);
});

test("a file is not governed for having the name of one that was deleted", async () => {
  const { root, commit } = project();
  const entry = (number, affects) => `## DR-${number}: X\n- **Affects**: ${affects}\n- **Rationale**: So.\n\n`;
  commit("Start", { "web/config.py": pythonFunction("web", "page"), "old/db.py": pythonFunction("old", "row") });
  const register = entry(1, "config.py") + entry(2, "db.py") + entry(3, "web/");
  commit("Decide", { "DECISIONS.md": register, "jobs/config.py": pythonFunction("jobs", "task") });
  commit("Remove", { "jobs/config.py": null, "old/db.py": null });
  commit("Add", { "new/db.py": "LIMIT = 3\n" });
  expect(await linksOf(root, { files: ["web/config.py", "new/db.py"] })).toEqual(["DR-3 governs web/config.py"]);
});

test("a sweeping commit does not link all that it changed to the decision that it cites", async () => {
  const { root, commit } = project();
  const many = Object.fromEntries(Array.from({ length: 25 }, (_, at) => [`m${at}.txt`, `${at}\n`]));
  commit("Start", { "adr/0001-x.md": record("X"), "adr/0002-y.md": record("Y") });
  commit("Add, with much else, for ADR-1", { ...many, "a.py": pythonFunction("total", "row") });
  commit("Round, for ADR-2", { "a.py": pythonFunction("total", "row", "print(1)") });
  expect(await linksOf(root, { symbols: ["total"] })).toEqual(["0002-y cited by a commit that changed total"]);
});

test("a record governs its own project, and a trial's says nothing of other work", async () => {
  const code = "# ADR-1\n\n\nclass OrderStore:\n    pass\n";
  const { root } = project({
    "app.py": code,
    "site/package.json": "{}",
    "site/docs/adr/0001-root.md": record("Round totals", "See `OrderStore`."),
    "evals/shop/app.py": code,
    "evals/shop/docs/adr/0001-trial.md": record("Cache orders", "See `OrderStore`.\n\n## Affects\n\napp.py"),
    "experiments/shop/docs/adr/0001-skipped.md": record("Cache orders"),
    "packages/mail/package.json": "{}",
    "packages/mail/adr/0001-mail.md": record("Queue letters"),
  });
  const scopes = (await withContext(root, readDecisions)).map(({ scope }) => scope);
  expect(scopes).toEqual(["evals/shop", "packages/mail", ""]);
  expect(await linksOf(root, { files: ["app.py"] })).toEqual([
    "0001-root cited in app.py",
    "0001-root names app.OrderStore",
  ]);
  expect(await linksOf(root, { text: "Cache orders. Queue letters" })).toEqual(["0001-mail on the same subject"]);
  expect(await linksOf(root, { text: "Cache orders", files: ["evals/shop/app.py"] }, { quick: true })).toEqual([
    "0001-trial cited in evals/shop/app.py",
    "0001-trial governs evals/shop/app.py",
    "0001-trial on the same subject",
  ]);
});

test("a request is not on the subject of a record that shares only a common word with it, or far less than another", async () => {
  const titles = ["Chain versions", "Protocol versions", "Schema versions", "Version the chat store", "Chat colours"];
  const { root } = project(Object.fromEntries(titles.map((title, at) => [`adr/${at + 1}-x.md`, record(title)])));
  expect(await linksOf(root, { text: "Update the Go version" })).toEqual([]);
  expect(await linksOf(root, { text: "Move the chat store" })).toEqual(["4-x on the same subject"]);
});

test("a product in a title, a binding's spelling of an affected name and what is not used are no links", async () => {
  const files = {
    "a.py": "class Version:\n    ShopKit = 1\n\ndef get_state():\n    pass\n\nclass BitList:\n    pass\n",
  };
  const { root } = project({
    ...files,
    "adr/0001-x.md": record("Test ShopKit whole", "We are not using the slow `BitList`."),
    "adr/0002-y.md": record("`get_state()` is flat", "So.\n\n**Affects**: `Engine::getState`"),
  });
  expect(await linksOf(root, { files: ["a.py"] })).toEqual([]);
});
