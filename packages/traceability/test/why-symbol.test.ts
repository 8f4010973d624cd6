import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { getDecision, governingDecisions, whySymbol } from "../dist/index.js";
import { project, pythonFunction, withContext } from "./support.js";

function renamedProject() {
  const repository = project();
  const design = `### DD-0042-001: Sum in a loop
- **Affects**: \`stock.py::total\`, \`stock.py\`, \`spare\`, the release process
- **Rationale**: Memory stays flat.

### DD-0042-002: Elsewhere
- **Affects**: \`other.py\`
- **Rationale**: Not about the sum.
`;
  const { commit, git } = repository;
  commit("design (0042)", {
    "designs/0042_sum/design.md": design,
    "DECISIONS.md": "## DR-001: Log sums\nRationale: Audits.\n",
  });
  commit("impl: sum (0042)\n\nThe old way held every item.", {
    "stock.py": `${pythonFunction("total", "box")}spare = 1\n`,
  });
  commit("Log it, as DR-1 says (0043)", { "stock.py": pythonFunction("total", "box", "log()") });
  commit("rename", { "stock.py": `# Ticket: 0050_names\n${pythonFunction("weigh", "box", "log()")}` });
  git("mv", "stock.py", "store.py");
  commit("move");
  return repository;
}

test("why_symbol joins decisions, tickets and commits, through renames", async () => {
  const { root } = renamedProject();
  const ticketTitles = async () => new Map([["0043", "Audit trail"]]);
  const why = await withContext(root, ({ session }) => whySymbol({ qualified_name: "weigh" }, { session }), {
    ticketTitles,
  });
  expect(why.decisions.map(({ id, link }) => [id, link])).toEqual([
    ["DD-0042-001", "affects"],
    ["DR-001", "commit"],
  ]);
  expect(why.tickets.map(({ id, link, title }) => [id, link, title])).toEqual([
    ["0042", "added", null],
    ["0050", "comment", null],
    ["0043", "changed", "Audit trail"],
  ]);
  expect(why.commits.at(-1)).toMatchObject({ changes: ["added"], explanation: "The old way held every item." });
});

test("a decision finds its code under today's names, and its commits", async () => {
  const { at, root } = renamedProject();
  const { affected_code, commits } = await getDecision({ dd_id: "dd-42-1" }, at);
  expect(affected_code).toMatchObject([
    { state: "renamed", symbols: [{ qualified_name: "store.weigh", file: "store.py" }] },
    { state: "renamed", files: ["store.py"] },
    { state: "removed" },
    { state: "unknown" },
  ]);
  expect(commits.map(({ subject, link }) => [subject, link])).toEqual([
    ["design (0042)", "recorded"],
    ["impl: sum (0042)", "ticket"],
  ]);
  const governing = await withContext(root, (context) =>
    governingDecisions(context, { files: ["store.py"], symbols: ["weigh"] }),
  );
  expect(governing).toMatchObject([
    { decision: { id: "DD-0042-001" }, link: "affects", subjects: ["store.py", "weigh"] },
    { decision: { id: "DR-001" }, reasons: [{ link: "commit", text: "cited by a commit that changed weigh" }] },
  ]);
});

test("with only commits, it keeps the first, the last and the telling ones", async () => {
  const { commit, at } = project();
  for (let step = 0; step < 12; step++)
    commit(step % 3 === 1 ? "Fix lint" : `Step ${step}`, { "a.py": pythonFunction("total", "box", `log(${step})`) });
  const { commits, totals } = await whySymbol({ qualified_name: "total" }, at);
  expect(totals).toEqual({ decisions: 0, tickets: 0, commits: 12 });
  expect(commits.map(({ subject }) => subject)).toEqual([11, 9, 8, 6, 5, 3, 2, 0].map((step) => `Step ${step}`));
});

test("Doxygen's database adds documentation, and is not needed", async () => {
  const { commit, root, at } = project({ ".workflow/config.yaml": "traceability:\n  codebase_db_path: doxygen.db\n" });
  commit("add", { "geo.py": "def area(): pass\n" });
  expect((await whySymbol({ qualified_name: "area" }, at)).documentation).toEqual([]);
  new Sqlite(join(root, "doxygen.db"))
    .exec(`CREATE TABLE memberdef (name, scope, definition, argsstring, briefdescription, detaileddescription);
      CREATE TABLE compounddef (name, kind, briefdescription, detaileddescription);
      INSERT INTO memberdef VALUES ('area', 'geo', 'geo.area', '()', '<para>In m &amp; cm. </para>', NULL)`)
    .close();
  const { documentation } = await whySymbol({ qualified_name: "area" }, at);
  expect(documentation).toEqual([{ definition: "geo.area()", brief: "In m & cm.", details: "" }]);
});

const COLUMNS = "name, scope, definition, argsstring, briefdescription";
const ENDLESS = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT x, x, x, x, x, x FROM n";
const ROW = `INSERT INTO memberdef (${COLUMNS}) VALUES ('area', 'geo', 'geo.area', '()', 'Text')`;

test.each([
  `CREATE VIEW memberdef (${COLUMNS}, detaileddescription) AS ${ENDLESS}`,
  `CREATE VIRTUAL TABLE memberdef USING fts5 (${COLUMNS}, detaileddescription); ${ROW}`,
  `CREATE TABLE memberdef (${COLUMNS}, detaileddescription AS (upper(name))); ${ROW}`,
])("of Doxygen's database only plain tables are read: %s", async (memberdef) => {
  const { commit, root, at } = project({ ".workflow/config.yaml": "traceability:\n  codebase_db_path: doxygen.db\n" });
  commit("add", { "geo.py": "def area(): pass\n" });
  new Sqlite(join(root, "doxygen.db"))
    .exec(`${memberdef}; CREATE TABLE compounddef (name, kind, briefdescription, detaileddescription)`)
    .close();
  expect((await whySymbol({ qualified_name: "area" }, at)).documentation).toEqual([]);
});

test("a symbol of a nested repository is not called uncommitted", async () => {
  const inner = createRepository({ "lib.py": "def helper():\n    return 1\n" });
  inner.commit();
  const { root, git, commit } = createRepository({ "main.py": "print(1)\n" });
  git("-c", "protocol.file.allow=always", "submodule", "add", inner.root, "lib");
  commit();
  const reasons = await whySymbol({ qualified_name: "helper" }, { cwd: root });
  expect(reasons.symbol).toMatchObject({ file: "lib/lib.py", nested_repository: "lib" });
});
