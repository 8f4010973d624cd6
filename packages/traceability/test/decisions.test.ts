import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { Session } from "@worklore/kernel";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createFolder } from "../../../test/support/repository.js";
import { getDecision, governingDecisions, listDecisions, readDecisions, searchDecisions } from "../dist/index.js";
import { project, withContext } from "./support.js";

const nygard = (title: string, status: string) =>
  `# ${title}\n\nDate: 2020-01-02\n\n## Status\n\n${status}\n\n## Context\n\nIt is slow.\n\n## Decision\n\nWe cache.\n\n## Consequences\n\nStale reads.\n`;

const read = (files) => withContext(project(files).root, readDecisions);
const trimmed = (decision) => ({ ...decision, text: decision.text.trimEnd() });
const statuses = async (files) => Object.fromEntries((await read(files)).map(({ id, status }) => [id, status]));

test.each([
  ["Accepted ✅", "accepted"],
  ["**Provisional** *2025-03-18*", "proposed"],
  ["Draft", "proposed"],
  ["Superceded by ADR-9", "superseded"],
  ["Partly superseded", "partly_superseded"],
  ["Reverted by ADR 9", "reverted"],
  ["accepted; supersedes ADR-45", "accepted"],
  ["Accepted\n\nSuperseded by ADR-9", "superseded"],
  ["~~Accepted~~ Deprecated", "deprecated"],
  ["Not accepted", "rejected"],
])("the status %j is %s", async (written, status) => {
  expect(await statuses({ "doc/adr/0001-a.md": nygard("1. A", written) })).toEqual({ "0001-a": status });
});

test("supersession that one side records shows on both, but a proposal replaces nothing", async () => {
  const decisions = await read({
    "adr/0001-a.md": nygard("1. A", "Accepted"),
    "adr/0002-b.md": nygard("1. B", "Accepted; supersedes ADR-1"),
    "adr/0003-c.md": nygard("3. C", "Proposed\n\nSupersedes [B](0002-b.md)"),
    "adr/0004-d.md": nygard("4. D", "Superseded by [E, see it](0005-e.md)"),
    "adr/0005-e.md": nygard("5. E", "Accepted"),
    "adr/0006-f.md": nygard("6. F", "Accepted. Partially supersedes ADR-0005."),
  });
  expect(
    decisions.map(({ title, status, supersedes, superseded_by }) => [title, status, supersedes, superseded_by]),
  ).toEqual([
    ["A", "superseded", [], ["0002-b"]],
    ["B", "accepted", ["0001-a"], []],
    ["C", "proposed", [], []],
    ["D", "superseded", [], ["0005-e"]],
    ["E", "partly_superseded", ["0004-d"], ["0006-f"]],
    ["F", "accepted", ["0005-e"], []],
  ]);
});

test("MADR, log4brains, rst and AsciiDoc records are read, and templates, indexes and fixtures are not", async () => {
  expect(
    await statuses({
      "docs/decisions/0001-plain.md":
        "---\nparent: X\n---\n# Plain\n\n## Considered Options\n\nstatus: rejected\n\n## Decision Outcome\n\nOne.\n\n```yaml\nstatus: deprecated\n```\n",
      "docs/decisions/0002-front.md": '---\nstatus: "on hold"\n---\n# Front\n\n## Decision Outcome\n\nTwo.\n',
      "docs/decisions/20200926-dated.md": "# Dated\n\n- Status: rejected\n- Date: 2020-09-26\n\n## Decision\n\nNo.\n",
      "docs/decisions/0003-text.rst":
        "3. Text\n=======\n\nStatus\n------\n\n**Deprecated**\n\nDecision\n--------\n\nThree.\n",
      "docs/decisions/0004-doc.adoc": "= 4. Doc\n\n== Status\n\nProposed\n\n== Decision\n\n----\n== Status\n----\n",
      "docs/decisions/0005-email-template.md": nygard("5. Email template", "Accepted"),
      "docs/decisions/0000-template.md": nygard("Title", "Proposed"),
      "docs/decisions/README.md": "# Decisions\n\n- [ADR-1](0001-plain.md) Plain\n",
      "test/fixtures/adr/0001-x.md": nygard("X", "Accepted"),
    }),
  ).toEqual({
    "0001-plain": "accepted",
    "0002-front": "proposed",
    "20200926-dated": "rejected",
    "0003-text": "deprecated",
    "0004-doc": "proposed",
    "0005-email-template": "accepted",
  });
});

const DESIGN = `# Design

#### DD-0042-001: Pool connections
- **Affects**: \`db.py::connect\`, net/ (the client, mostly), app::Pool
- **Rationale**: Opening one takes
  a whole second.
- **Alternatives Considered**:
  - **Status**: quo
  - One each
- **Trade-offs**: Idle sockets.
- **Status**: active

---

#### DD-0042-002 — Retry
**Decision:** Three times.
**Rationale:** Networks fail.

\`\`\`md
### DD-0001-001: Only an example
- **Rationale**: none
\`\`\`

### Cache
- **Rationale**: Reads outnumber writes a hundred to one.
`;

test("DD blocks keep every field, however the file was saved, and a restated one is joined", async () => {
  const ticket = "### DD-0042-001: Pool\n**Rationale**: Speed.\n";
  const decisions = await read({ "designs/0042_pool/design.md": DESIGN, "tickets/0042_pool.md": ticket });
  expect(decisions).toMatchObject([
    {
      id: "DD-0042-001",
      ticket: "0042",
      status: "accepted",
      line: 3,
      affects: ["db.py::connect", "net/", "app::Pool"],
      rationale: "Opening one takes\na whole second.",
      alternatives: "- **Status**: quo\n- One each",
      trade_offs: "Idle sockets.",
      also_in: [{ source_file: "tickets/0042_pool.md", rationale: "Speed." }],
    },
    { id: "DD-0042-002", title: "Retry", decision: "Three times." },
    { title: "Cache", extraction_method: "heuristic", ticket: "0042" },
  ]);
  const saved = `\ufeff${DESIGN.replaceAll("\n", " \r\n")}`;
  const padded = decisions.map((each) => ({ ...each, text: each.text.replace(/\n|(?<=.)$/g, " $&") }));
  const reread = await read({ "designs/0042_pool/design.md": saved, "tickets/0042_pool.md": ticket });
  expect(reread.map(trimmed)).toEqual(padded.map(trimmed));
});

test("registers may be headings, bullets or a table", async () => {
  expect(
    await statuses({
      "DECISIONS.md":
        "## DR-001: A\nStatus: accepted\nWhy: Small.\n\n## DR-002: B\n- **Supersedes**: DR-1\n- **Rationale**: Big.\n",
      "a/decision-log.md": "- **ADR-007**: Use queues. They smooth load.\n- **ADR-008**: Use cron (deprecated)\n",
      "b/decisions.md": "| ID | Title | Status |\n|---|---|---|\n| DR-010 | Tabs | Rejected |\n",
      "notes.md": "## ADR-7 follow-up\nWe met.\n",
    }),
  ).toEqual({
    "DR-001": "superseded",
    "DR-002": "accepted",
    "ADR-007": "accepted",
    "ADR-008": "deprecated",
    "DR-010": "rejected",
  });
});

test("a session sees edits, and reads them while another process holds the write lock", async () => {
  const { root, write } = project({ "adr/0001-a.md": nygard("A", "Proposed") });
  await withContext(root, async (context) => {
    expect((await readDecisions(context))[0].status).toBe("proposed");
    const writer = new Sqlite(join(root, ".git/worklore/traceability.db")).exec("BEGIN IMMEDIATE");
    write({ "adr/0001-a.md": nygard("A", "Accepted") });
    expect((await readDecisions(context))[0].status).toBe("accepted");
    writer.close();
    write({ "adr/0001-a.md": null });
    expect(await readDecisions(context)).toEqual([]);
  });
});

test("a link out of the project is not followed", async () => {
  const { root, at } = project({ "adr/0001-a.md": nygard("A", "Accepted") });
  symlinkSync(join(createFolder({ "x.md": nygard("Private", "Accepted") }), "x.md"), join(root, "adr/0002-b.md"));
  symlinkSync("nowhere", join(root, "adr/0003-c.md"));
  expect((await listDecisions({}, at)).total).toBe(1);
});

test("pending decisions take part until their file has them", async () => {
  const { root, write } = project({ "DECISIONS.md": "## DR-001: A\nRationale: Small.\n" });
  const replaces = [{ reference: "DR-001", effect: "superseded" as const }];
  const pendingDecisions = async () => [{ id: "DR-002", title: "B", rationale: "Big.", replaces }];
  const summary = async () =>
    (await withContext(root, readDecisions, { pendingDecisions })).map(
      (d) => `${d.id} ${d.status} ${d.extraction_method}`,
    );
  expect(await summary()).toEqual(["DR-001 superseded register", "DR-002 accepted intent"]);
  write({ "DECISIONS.md": "## DR-002: B\nRationale: Big.\n" });
  expect(await summary()).toEqual(["DR-002 accepted register"]);
});

test("search stems words, puts the far better match first although it is mined, filters, and takes any text", async () => {
  const { root } = project({
    "designs/0042_pool/design.md": DESIGN,
    "DECISIONS.md":
      "## DR-001: Use C++\nRationale: 数据库很慢 when reading.\n\n## DR-002: Use C\nRationale: The RetryPolicy is old.\n",
  });
  const session = new Session({ cwd: root });
  const found = async (query, rest = {}) =>
    (await searchDecisions({ query, ...rest }, { session })).items.map(({ title }) => title);
  expect(await found("cache reads")).toEqual(["Cache", "Use C++"]);
  expect(await found("C++")).toEqual(["Use C++"]);
  expect(await found("数据库")).toEqual(["Use C++"]);
  expect(await found("retries")).toEqual(["Retry", "Use C"]);
  expect(await found("retries", { ticket: "42" })).toEqual(["Retry"]);
  expect(await found("retries", { status: "rejected" })).toEqual([]);
  const query = fc.array(
    fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom('"', " AND ", "-", "*", "a:b", "NEAR(")),
  );
  await fc.assert(
    fc.asyncProperty(query, async (parts) => Array.isArray(await found(parts.join("")))),
    { seed: 4, numRuns: 40 },
  );
  await session.close();
});

test("a record is found by its number, and a repeated id lists its places", async () => {
  const twice = "## DR-001: A\nRationale: One.\n\n## DR-001: B\nRationale: Two.\n";
  const { at } = project({ "adr/0004-a.md": nygard("A", "Accepted"), "DECISIONS.md": twice });
  expect(await getDecision({ dd_id: "adr 4" }, at)).toMatchObject({
    rationale: "We cache.",
    date: "2020-01-02",
    commits: [],
  });
  await expect(getDecision({ dd_id: "DR-1" }, at)).rejects.toMatchObject({
    nextStep: "Use: DECISIONS.md:1, DECISIONS.md:4",
  });
  expect((await getDecision({ dd_id: "DECISIONS.md:4" }, at)).title).toBe("B");
  await expect(getDecision({ dd_id: "DR-9" }, at)).rejects.toMatchObject({ code: "decision_not_found" });
});

test("a proposal meets the decision whose title it names, although most of its words are new", async () => {
  const { root } = project({
    "doc/adr/0001-redis.md": nygard("1. Use Elasticache for Redis", "Accepted"),
    "doc/adr/0002-dns.md": nygard("2. Internal DNS zones", "Accepted"),
  });
  const bearingOn = async (text) =>
    (await withContext(root, (context) => governingDecisions(context, { text }))).map(({ decision }) => decision.id);
  expect(await bearingOn("Run Redis on cheaper servers")).toEqual(["0001-redis"]);
  expect(await bearingOn("Run Jenkins on cheaper servers")).toEqual([]);
});

test("a record with only a like word does not pass a mined decision with the very word", async () => {
  const { at } = project({
    "doc/adr/0001-api.md": nygard("1. Offer an API", "Accepted").replace("It is slow.", "Clients speak REST."),
    "designs/bounce.md": "# Bounce\n\n## Why restitution\n\nRestitution keeps the energy of a bounce.\n",
  });
  const { items } = await searchDecisions({ query: "restitution" }, at);
  expect(items.map(({ title }) => title)).toEqual(["Why restitution", "Offer an API"]);
});
