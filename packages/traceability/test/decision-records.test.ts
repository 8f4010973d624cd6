import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderReply } from "@worklore/kernel";
import { expect, test } from "vitest";
import { createFolder } from "../../../test/support/repository.js";
import { getDecision, getTraceabilityMatrix, listDecisions, readDecisions, searchDecisions } from "../dist/index.js";
import { getDecisionOperation, listDecisionsOperation } from "../src/operations/decision-operations.js";
import { decisionsIn, project, withContext } from "./support.js";

const withStatus = (heading, status) =>
  `# A\n\n## ${heading}\n\n${status}\n\n## Context\n\nSlow.\n\n## Decision\n\nCache.\n`;
const summaries = async (files) =>
  (await withContext(project(files).root, readDecisions)).map(({ id, title, status }) => `${id}: ${title} [${status}]`);

test.each([
  ["Status", "Review", "proposed"],
  ["Status", "Stagnant", "proposed"],
  ["Status", "TBD", "proposed"],
  ["Status", "To be approved", "proposed"],
  ["Status", "Living", "accepted"],
  ["Status", "- [ ] Proposed\n- [x] Rejected", "rejected"],
  ["Status", "Previously approved, but later withdrawn", "rejected"],
  ["Status", '> It may be "proposed", "accepted" or "superseded".\n\nAccepted', "accepted"],
  ["Status", "{proposed | rejected | accepted}", "unknown"],
  ["Status", "Refinement completed", "unknown"],
  ["Status", "Not implemented", "unknown"],
  ["Status", "Not-Implemented", "unknown"],
  ["Status", "", "unknown"],
  ["Status", "Rejeitado", "rejected"],
  ["Status", "Abgelehnt", "rejected"],
  ["Status", "Nicht akzeptiert", "unknown"],
  ["Statut", "2020-03-25 Acceptée", "accepted"],
  ["Statut", "Remplacé par [ADR-0009](0009-x.md)", "superseded"],
  ["Estado", "Rechazada", "rejected"],
  ["Статус", "Отклонено", "rejected"],
  ["ステータス", "廃止", "deprecated"],
  ["ステータス", "未承認", "unknown"],
  ["状态", "已接受", "accepted"],
])("under %s, %j is %s", (heading, written, status) => {
  expect(decisionsIn("adr/0001-a.md", withStatus(heading, written))).toMatchObject([{ status }]);
});

test("a status that is not understood is shown as written, in a language that is not known too, and replaces nothing", async () => {
  const { at } = project({
    "adr/0001-a.md": withStatus("Status", "Accepted"),
    "adr/0002-b.md": withStatus("Status", "Parked\n\nSupersedes ADR-1"),
    "adr/0003-c.md": "# C\n\n## Stav\n\nZamítnuto\n\n## Rozhodnutí\n\nBudeme ukládat vše do mezipaměti.\n",
    "rfcs/0001-d.md": "# D\n\nLet us talk.\n",
  });
  expect(renderReply(listDecisionsOperation, {}, await listDecisions({}, at)).split("\n")).toEqual([
    "0001-a [accepted] A (adr/0001-a.md:1)",
    '0002-b [unknown status "Parked"] A (adr/0002-b.md:1)',
    '0003-c [unknown status "Zamítnuto"] C (adr/0003-c.md:1)',
    "0001-d [no status] D (rfcs/0001-d.md:1)",
  ]);
});

test("records are found under any prefix, as RFCs, KEPs and accepted designs; templates and reviews are not", async () => {
  expect(
    await summaries({
      "content/ADR-7-streams.md":
        "---\ntitle: 'Stream: all' # short\nstatus: Draft\n---\n\n# Abstract\n\nx\n\n# Status\n\nFinal\n",
      "doc/adr/ACME-ADR-0000-template.md": withStatus("Status", "Accepted"),
      "doc/adr/0009-copy.md": "# {short title}\n\n## Decision\n\n{what}\n",
      "doc/adr/app-x-001-base.md": "# 1. La base\n\n## Contexte\n\nx\n\n## Résultat de la décision\n\ny\n",
      "docs/design/cache.md": "# Cache\n\n**Status:** Accepted\n\n## Why\n\nReads outnumber the writes by far.\n",
      "docs/design/cache-review.md": "# Review\n\n**Status:** Approved\n",
      "docs/design/queue.md": "# Queue\n\n## Plan\n\nx\n\n## Review\n\n**Status:** Approved\n",
      "keps/NNNN-kep-template/README.md": "# KEP-NNNN: Title\n",
      "keps/node/753-sidecars/README.md": "# KEP-753: Sidecars\n\n## Proposal\n\nx\n",
      "keps/node/753-sidecars/kep.yaml": "title: Sidecar containers\nstatus: withdrawn\n",
      "text/0010-match-guards.md": "- Feature Name: guards\n- RFC PR: 10\n\n## Summary\n\nx\n",
    }),
  ).toEqual([
    "ADR-7-streams: Stream: all [proposed]",
    "app-x-001-base: La base [accepted]",
    "cache: Cache [accepted]",
    "753-sidecars: Sidecar containers [rejected]",
    "0010-match-guards: Match guards [accepted]",
  ]);
});

test("an RFC and an ADR of one number stay apart, and a KEP follows its metadata", async () => {
  const { at, write } = project({
    "docs/adr/adr-004-a.md": withStatus("Status", "Accepted"),
    "docs/rfc/rfc-004-b.md": "# B\n\nx\n",
    "keps/5-c/README.md": "# C\n",
    "keps/5-c/kep.yaml": "status: provisional\n",
  });
  const found = async (dd_id) => (await getDecision({ dd_id }, at)).id;
  expect([await found("4"), await found("RFC 4"), await found("KEP-5")]).toEqual(["adr-004-a", "rfc-004-b", "5-c"]);
  write({ "keps/5-c/kep.yaml": "status: implemented\n" });
  expect((await getDecision({ dd_id: "5" }, at)).status).toBe("accepted");
});

test("the whole text is kept, searched and shown, a page at a time", async () => {
  const filler = Array.from({ length: 300 }, (_, at) => `Line ${at} of the notes on how this went.`).join("\n");
  const text = `# A\n\n## Decision\n\n- One\n  - Nested\n\n## Rollout\n\n    canary()\n\n${filler}\n`;
  const { at } = project({ "adr/0001-a.md": text });
  expect(await getDecision({ dd_id: "1" }, at)).toMatchObject({ text, text_line: 1, rationale: "- One\n  - Nested" });
  expect((await searchDecisions({ query: "canary" }, at)).total).toBe(1);
  const shown = [];
  for (let from_line = 1; from_line; ) {
    const reply = renderReply(getDecisionOperation, {}, await getDecision({ dd_id: "1", from_line }, at));
    shown.push(...reply.match(/(?<=^ {2}).*/gm));
    from_line = Number(/from_line (\d+)/.exec(reply)?.[1]);
  }
  expect(shown.join("\n")).toBe(text.trimEnd());
});

test("a block of rules is in an entry's text and in none of its fields", () => {
  const entry =
    "## DR-001: A\n\n- **Rationale**: Small.\n- **Rules**:\n\n```rules\n- forbid: import\n  target: `a_b`\n```\n";
  expect(decisionsIn("DECISIONS.md", `# Decisions\n\n${entry}`)).toMatchObject([
    { text: entry, text_line: 3, rationale: "Small.", mentions: [] },
  ]);
});

test("a record, register or spec that is not UTF-8 is read, and every session is told", async () => {
  const { root } = project({ "a.py": '# @traces(spec="spec", reqs=["REQ-1"])\ndef f(): ...\n' });
  const files = {
    "ADR-1-a.md": "# Café\n\nStatus: accepted\n",
    "DECISIONS.md": "## DR-2: Thé\nWhy: Hot.\n",
    "NEWS.md": "Café\n",
    "spec.md": "- REQ-1: Crème\n",
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), Buffer.from(text, "latin1"));
  for (const _ of ["read", "stored"]) {
    const warnings = [];
    const ask = async ({ session }) => [
      await listDecisions({}, { session }),
      await getTraceabilityMatrix({}, { session }),
    ];
    const [decisions] = await withContext(root, ask, { onWarning: (warning) => warnings.push(warning) });
    expect(decisions.total).toBe(2);
    expect(warnings).toEqual(
      ["ADR-1-a.md", "DECISIONS.md", "spec.md"].map(
        (path) => `${path} is not UTF-8, so some of its letters are lost. Save it as UTF-8.`,
      ),
    );
  }
});

const MARKS = { chosen: "+", rejected: "-", considered: "?" };

test.each([
  [
    '## Considered Options\n* Use JSON\n* Use YAML\n## Decision Outcome\nChosen option: "JSON", because YAML is odd.',
    "+Use JSON -Use YAML",
  ],
  ["## Options\n1. A queue\n2. A cron job: simple\n## Decision\nOption 2.", "-A queue +A cron job"],
  [
    "## Options\n### Option A: Poll\n#### Consequences\nSlow.\n### Option B: Push (chosen)\n## Decision\nSo be it.",
    "-Poll +Push",
  ],
  ["## Options\n- Poll\n- Push\n## Decision\nWe met and agreed.", "+Messages ?Poll ?Push"],
  ["## Options\n| Name | Cost |\n|-|-|\n| Poll | low |\n| Push | high |\n## Decision\nPush.", "-Poll +Push"],
  ["## Options\n- Poll\n- Push\n- Mail\n## Decision\nChosen option: a mix of Poll and Push", "+Poll +Push -Mail"],
  [
    "## Decision\nPace the frames.\n## Alternatives\n**No pacing**: bursts.\n\n- Bad\n\n**Do nothing**",
    "+Messages -No pacing",
  ],
  [
    "## Decision\nWe use `Pool` instead of `Stack`. Never use `eval()`. It is to avoid `Overflow`.",
    "+Messages -Stack -eval()",
  ],
  [
    "## Options envisagées\n- Un ORM\n- Un query builder\n## Décision\nOption choisie : un query builder",
    "-Un ORM +Un query builder",
  ],
])("the options of %j", (body, expected) => {
  const [{ options }] = decisionsIn("adr/0001-a.md", `# Messages\n\n${body}\n`);
  expect(options.map(({ name, verdict }) => MARKS[verdict] + name).join(" ")).toBe(expected);
});

test("records outside a sparse checkout are read from git, and a partial clone says that it lacks them", async () => {
  const { root, git, commit } = project();
  commit("Start", {
    "app/a.py": "A = 1\n",
    "web/package.json": "{}",
    "web/adr/0001-cache.md": withStatus("Status", "Accepted"),
    "keps/12-taints/README.md": "# Taints\n",
    "keps/12-taints/kep.yaml": "status: withdrawn\n",
  });
  git("config", "uploadpack.allowFilter", "true");
  const partial = createFolder();
  git("clone", "--filter=blob:none", "--sparse", `file://${root}`, partial);
  git("sparse-checkout", "set", "app");
  expect(await withContext(root, readDecisions)).toMatchObject([
    { id: "12-taints", status: "rejected", scope: "" },
    { id: "0001-cache", status: "accepted", scope: "web" },
  ]);
  const warnings = [];
  expect(await withContext(partial, readDecisions, { onWarning: (text) => warnings.push(text) })).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining("not read: keps/12-taints/README.md, web/adr/0001-cache.md")]);
});

test("a note that gives a feature's name in one of its sections is no merged RFC", () => {
  expect(decisionsIn("agents/0057_handoff.md", "# Handoff\n\n## Context\n\n**Feature Name**: tangents\n")).toEqual([]);
});

test.each([
  [
    "### Server\n\n* Gunicorn\n* Waitress\n\n### Proxy\n\n* Nginx\n* Caddy",
    "### Server\n\nChosen option: Gunicorn, because it is usual.\n\n### Proxy\n\nChosen option: Caddy, because of TLS.",
    "chosen Gunicorn, rejected Waitress, rejected Nginx, chosen Caddy",
  ],
  [
    "### Pytest\n\n* Light\n\n### Coverage\n\n* Automatic\n\n### Nose\n\n* Old",
    "**Pytest**, because it is light.\n\n**Coverage**, because it runs with it.",
    "chosen Pytest, chosen Coverage, rejected Nose",
  ],
  ["1. Keep the tools\n2. Change them", "Option #2 is preferred.", "rejected Keep the tools, chosen Change them"],
  [
    "* Compare the times (polling)\n* Watch the folder",
    'Chosen option: "polling", because it is lazy.',
    "chosen Compare the times, rejected Watch the folder",
  ],
  [
    "* Metabase\n* Redash\n* Superset",
    "All three were tried. We will use Metabase. We also chose Redash for the analysts.",
    "chosen Metabase, considered Redash, rejected Superset",
  ],
  [
    "* [U.S. Web Design System](https://x.invalid)\n* **Styling:** [Bulma](https://x.invalid)&#x20;",
    "Chosen option: U.S. Web Design System",
    "chosen U.S. Web Design System, rejected Bulma",
  ],
])("of the options %j, %j decides each", (options, decision, verdicts) => {
  const [record] = decisionsIn("adr/1-a.md", `# A\n\n## Options\n\n${options}\n\n## Decision\n\n${decision}\n`);
  expect(record.options.map(({ verdict, name }) => `${verdict} ${name}`).join(", ")).toBe(verdicts);
});

test("a title loses a bare number only if it is the record's own", () => {
  const titleOf = (path) => decisionsIn(path, "# 12 Rules\n\n## Decision\n\nAll.\n")[0].title;
  expect([titleOf("adr/0012-a.md"), titleOf("adr/0003-a.md")]).toEqual(["Rules", "12 Rules"]);
});
