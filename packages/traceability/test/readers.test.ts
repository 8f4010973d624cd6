import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LONG_RUNS, mangled, phrase } from "../../../test/support/mangled-text.js";
import { DECISION_STATUSES } from "../src/decisions/decision.js";
import { linkToCode, matchesPath } from "../src/decisions/match-code.js";
import { readFieldType } from "../src/records/field-types.js";
import { readBindings } from "../src/records/read-bindings.js";
import { readTables } from "../src/records/read-tables.js";
import { readSpec } from "../src/requirements/read-spec.js";
import { readTags } from "../src/requirements/read-tags.js";
import { decisionsIn } from "./support.js";

const holds = (property) => fc.assert(property, { seed: 10, numRuns: 200 * Number(process.env.WORKLORE_FUZZ ?? 1) });
const lineOf = (text, { line }) => text.split("\n")[line - 1];
const trimmed = (decision) => ({ ...decision, text: decision.text.trimEnd() });

describe("decisions", () => {
  const sections = (heading) => (fields) => fields.map(([name, text]) => `${heading(name)}\n\n${text}\n`).join("\n");
  const labels = (label) => (fields) => fields.map(([name, text]) => `${label(name)} ${text}\n`).join("");
  const LABELS = [(name) => `- **${name}**:`, (name) => `**${name}:**`, (name) => `* ${name}:`].map(labels);
  const RECORDS = [
    ["md", (title, fields) => `# 7. ${title}\n\n${sections((name) => `## ${name}`)(fields)}`],
    ["md", (title, fields) => `${title}\n===\n\n${LABELS[0](fields)}`],
    [
      "md",
      (title, fields) =>
        `---\nstatus: ${Object.fromEntries(fields).Status}\n---\n# ${title}\n\n${sections((name) => `### ${name}`)(fields.filter(([name]) => name !== "Status"))}`,
    ],
    ["rst", (title, fields) => `${title}\n=========\n\n${sections((name) => `${name}\n------------`)(fields)}`],
    ["adoc", (title, fields) => `= ${title}\n\n${sections((name) => `== ${name}`)(fields)}`],
  ];
  const stated = fc.record({
    title: phrase,
    status: fc.constantFrom(...DECISION_STATUSES),
    context: phrase.map((text) => `Before: ${text}`),
    rationale: phrase,
    trade_offs: phrase,
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  });
  const fieldsOf = ({ status, context, rationale, trade_offs, order }) =>
    order.map(
      (at) =>
        [
          ["Status", status.replace("_", " ")],
          ["Context", context],
          ["Rationale", rationale],
          ["Consequences", trade_offs],
        ][at],
    );
  const meant = ({ order: _, ...fields }) => fields;

  test("a record reads the same in every format and order", () => {
    holds(
      fc.property(stated, fc.constantFrom(...RECORDS), (record, [extension, write]) => {
        const text = write(record.title, fieldsOf(record));
        expect(decisionsIn(`docs/adr/0007-x.${extension}`, text)).toMatchObject([meant(record)]);
      }),
    );
  });

  test("blocks keep their own fields, whatever stands between them", () => {
    const between = fc.constantFrom(
      "",
      "\n---\n",
      "\n# Aside\n\n```\n## DD-9-009: Example\nWhy: none\n```\n",
      "\n<!--\n## DD-9-009: Old\nWhy: none\n-->\n",
    );
    const block = fc.tuple(stated, fc.constantFrom(...LABELS), fc.constantFrom("##", "###", "####"), between);
    holds(
      fc.property(fc.array(block, { maxLength: 5 }), (blocks) => {
        const text = blocks
          .map(
            ([record, write, marks, after], at) =>
              `${marks} DD-0042-00${at}: ${record.title}\n${write(fieldsOf(record))}${after}`,
          )
          .join("\n");
        expect(decisionsIn("notes.md", text)).toMatchObject(
          blocks.map(([record], at) => ({ id: `DD-0042-00${at}`, ...meant(record) })),
        );
      }),
    );
  });

  const SAMPLE = `# 1. Cache\n\n## Status\n\nAccepted, supersedes [B](0002-b.md)\n\n## DD-7-001: Pool\n- **Affects**: \`a.py::f\`, src/**/*.{c,h}\n- **Rationale**: Opening takes a whole second.\n\n## DD-7-002: Retry\nStatus: superseded by DD-7-001\nWhy: Networks fail.\n\n| ID | Title |\n|---|---|\n| DR-1 | Tabs |\n`;
  const PATHS = ["adr/0001-a.md", "adr/0001-a.rst", "adr/0001-a.adoc", "designs/decisions.md"];

  test("in a mangled document each decision has a real place, and supersession has two sides", () => {
    holds(
      fc.property(fc.constantFrom(...PATHS), mangled(SAMPLE), (path, text) => {
        const decisions = decisionsIn(path, text);
        for (const decision of decisions) {
          expect(lineOf(text, decision)).toContain(decision.extraction_method === "structured" ? decision.id : "");
          expect(DECISION_STATUSES).toContain(decision.status);
          for (const id of decision.supersedes)
            expect(decisions.some((other) => other.id === id && other.superseded_by.includes(decision.id))).toBe(true);
          expect(linkToCode(decision, { names: [], paths: [] })).toBeUndefined();
          linkToCode(decision, { names: ["a.f"], paths: ["src/a.c"] });
        }
        const padded = decisions.map((each) => ({ ...each, text: each.text.replaceAll("\n", " \t\n") }));
        expect(decisionsIn(path, text.replaceAll("\n", " \t\n")).map(trimmed)).toEqual(padded.map(trimmed));
      }),
    );
  });

  test.each(["## §", "## Links\nSuperseded by §", "- **Affects**: §", "## Options\n- §", "## Decision\nNever use §"])(
    "a very long run in %j is read through",
    (frame) => {
      for (const run of LONG_RUNS) {
        const [decision] = decisionsIn("adr/0001-a.md", `# A\n\nStatus: rejected\n\n${frame.replace("§", run)}`);
        expect([decision.status, linkToCode(decision, { names: [], paths: ["b.c"] })]).toEqual(["rejected", undefined]);
      }
    },
  );
});

describe("records", () => {
  const names = fc.uniqueArray(
    fc.constantFrom("id", "key", "index_no", "check_in", "unitPrice", "note", "x2", "primary_mail", "größe", "checké"),
    { minLength: 1 },
  );
  const tablesIn = (text, file = "a.sql") => readTables([{ file, text }]);
  const fieldsOf = (shapes) => shapes.map(({ fields }) => fields.map(({ name }) => name));

  test("a table has its columns, whatever their quotes, constraints and comments", () => {
    const style = fc.record({
      quote: fc.constantFrom("§", '"§"', "`§`", "[§]"),
      type: fc.constantFrom("TEXT", "numeric(10, 2)", "double precision", "varchar(8)"),
      rest: fc.constantFrom(
        "",
        " NOT NULL",
        " DEFAULT 'a, (b'",
        " DEFAULT '--'",
        " DEFAULT 'it''s'",
        " DEFAULT '\\'",
        " CHECK (x IN (1, 2))",
        " -- it's, (odd\n",
        " /* a, b */",
        " REFERENCES t (id)",
      ),
      isAdded: fc.boolean(),
    });
    holds(
      fc.property(names, fc.infiniteStream(style), (columns, styles) => {
        const all = columns.map((name) => ({ name, ...styles.next().value }));
        const write = ({ name, quote, type, rest }) => `${quote.replace("§", name)} ${type}${rest}`;
        const [first, added] = [all.filter((each) => !each.isAdded), all.filter((each) => each.isAdded)];
        const text = `create table if not exists app.orders (\n${[...first.map(write), "PRIMARY KEY (id)"].join(",\n")});\n${added.map((each) => `ALTER TABLE orders ADD COLUMN ${write(each)};\n`).join("")}`;
        expect(tablesIn(text), text).toMatchObject([
          { name: "orders", fields: [...first, ...added].map(({ name, type }) => ({ name, type })) },
        ]);
      }),
    );
  });

  test("C++ member lists and bindings have their fields, chained or bound later", () => {
    const gap = fc.constantFrom("", " ", "\n  ", " /* a, (b */ ", ' // .def_readwrite("no", &A::no)\n');
    holds(
      fc.property(fc.array(fc.tuple(names, fc.nat(8), gap), { maxLength: 3 }), (classes) => {
        const text = classes.map(([fields, chained, space], at) => {
          const calls = fields.map(
            (name) => `${space}.def_readwrite("${name}",${space}&A${at}::${name}, "Its :-) \\"doc")`,
          );
          const later = calls.slice(chained).map((call) => `bound${call};\n`);
          return `BOOST_DESCRIBE_STRUCT(n::A${at}, (), (${fields.join(`,${space}`)}))\n{ auto bound = py::class_<A${at}>(m, "A${at}")${calls.slice(0, chained).join("")};\n${later.join("")}}\n`;
        });
        const fields = classes.map(([each]) => each);
        expect(fieldsOf(readBindings("a.cpp", text.join("")))).toEqual([...fields, ...fields]);
      }),
    );
  });

  const SQL =
    "-- first\nCREATE TABLE a (\n  id INTEGER PRIMARY KEY,\n  \"note\" TEXT DEFAULT 'x',\n  UNIQUE (note)\n);\nCREATE TABLE b (size numeric(4, 2));\n";
  const CPP =
    'BOOST_DESCRIBE_STRUCT(A, (Base), (x,\n y))\npy::class_<A> a(m, "A");\na.def_readwrite("x", &A::x)\n .def_property("y", [](A& s) { return s.y; });\n';

  test("in mangled source each field is on the line that it is said to be on", () => {
    holds(
      fc.property(mangled(SQL, CPP), (text) => {
        for (const shape of [...tablesIn(text), ...tablesIn(text, "a.py"), ...readBindings("a.cpp", text)])
          for (const field of shape.fields) expect(lineOf(text, field)).toContain(field.name.split(/\s/)[0]);
      }),
    );
  });

  test("a very long run is read through", () => {
    for (const run of [...LONG_RUNS, "class_<A>(".repeat(10_000), "BOOST_DESCRIBE_STRUCT(".repeat(5_000)]) {
      expect(fieldsOf(tablesIn(`${SQL}CREATE TABLE c (d e${run})`))[0]).toEqual(["id", "note"]);
      expect(fieldsOf(readBindings("a.cpp", CPP + run))).toEqual([
        ["x", "y"],
        ["x", "y"],
      ]);
      expect(readFieldType(run, "typescript").kind).toBe("unknown");
    }
  });
});

describe("requirements", () => {
  const ids = fc.uniqueArray(fc.constantFrom("REQ-1", "REQ-10", "FR-AUTH-002", "R3", "NFR2.1", "SYS_4a"), {
    minLength: 1,
  });

  test("a spec defines its requirements in any mix of forms, and mentions define none", () => {
    const form = fc.constantFrom("### §: ¶", "- **§**: ¶", "1. § — ¶", "- [ ] `§` ¶", "| § | ¶ |", "**§.** ¶", "[§] ¶");
    holds(
      fc.property(ids, fc.infiniteStream(fc.tuple(form, phrase)), (defined, forms) => {
        const all = defined.map((id) => [id, ...forms.next().value]);
        const text = all
          .map(([id, each, title]) => `${each.replace("§", id).replace("¶", title)}\n\nREQ-99 is elsewhere.\n\n`)
          .join("");
        expect(readSpec("spec.md", text)).toEqual(all.map(([id, , title], at) => ({ id, title, line: 4 * at + 1 })));
      }),
    );
  });

  test("a YAML spec reads the same in any layout", () => {
    const form = fc.constantFrom(
      "- id: § # checked\n\n  title: ¶",
      "- title: ¶\n  needs:\n  - REQ-99\n  id: '§'",
      '- { id: "§", text: ¶ }',
      "- id: §\n  description: >\n    ¶",
      "- §: ¶",
      "- §:\n    summary: ¶",
      "- § ¶",
    );
    holds(
      fc.property(ids, fc.infiniteStream(fc.tuple(form, phrase)), (defined, forms) => {
        const all = defined.map((id) => [id, ...forms.next().value]);
        const text = all.map(([id, each, title]) => `${each.replace("§", id).replace("¶", title)}\n`).join("");
        const found = readSpec("spec.yaml", `requirements:\n${text}`);
        expect(found).toMatchObject(all.map(([id, , title]) => ({ id, title })));
      }),
    );
    expect(readSpec("spec.yaml", `REQ-1: Kept\nnested: ${"[".repeat(20_000)}`)).toMatchObject([{ id: "REQ-1" }]);
  });

  test("a tag reads the same in every comment style", () => {
    const lead = fc.constantFrom("", "  # ", "// ", "/// ", " * ", "-- ");
    const [quote, gap] = [fc.constantFrom('"', "'", ""), fc.constantFrom("", " ", "\n")];
    holds(
      fc.property(ids, lead, quote, gap, (requirements, comment, mark, space) => {
        const list = requirements.map((id) => mark + id + mark).join(`,${space.replace("\n", `\n${comment}`)}`);
        const source = `x = 1\n${comment}@traces(spec=${mark}docs/a.md${mark}, reqs=[${list}])\n`;
        expect(readTags(source)).toMatchObject([{ spec: "docs/a.md", requirements, line: 2 }]);
      }),
    );
  });

  const SAMPLE =
    '## REQ-1: Counts\n\n- **REQ-2**: Stops\n\n| REQ-3 | Waits |\n\n# @traces("a.md", ["REQ-1",\n#   "REQ-2"])\n';

  test("in mangled text each requirement is found once, and each tag on its line", () => {
    holds(
      fc.property(mangled(SAMPLE), (text) => {
        const requirements = readSpec("spec.md", text);
        expect(new Set(requirements.map(({ id }) => id)).size).toBe(requirements.length);
        for (const requirement of requirements) expect(lineOf(text, requirement)).toMatch(/[A-Z]/);
        for (const tag of readTags(text)) expect(lineOf(text, tag)).toContain("traces");
      }),
    );
  });

  test("a very long run is read through", () => {
    for (const run of LONG_RUNS)
      expect([readSpec("spec.md", SAMPLE + run).length, readTags(SAMPLE + run).length]).toEqual([3, 1]);
  });
});

test.each([
  ["*.py", "src/deep/a.py", true],
  ["net/*.{c,h}", "src/net/.hidden.h", true],
  ["net/*.c", "src/net/deep/a.c", false],
  ["src/**/*.ts", "src/a.ts", true],
  ["app/[id]/*.tsx", "app/[id]/page.tsx", true],
  [`${"*a".repeat(40)}b`, "a".repeat(200), false],
  [`${"{a,b}".repeat(40)}*`, "c", false],
])("the glob %s of a decision on %s: %s", (glob, path, isMatch) => {
  expect(matchesPath(glob, path)).toBe(isMatch);
});

test("megabytes of spaces are read through", () => {
  const spaces = " ".repeat(2_000_000);
  expect(readTables([{ file: "a.py", text: `"${spaces}!\n"\n${spaces}! CREATE TABLE a (b)` }])).toHaveLength(1);
  expect(readSpec("spec.md", `- REQ-1\ntitle:${spaces}a\u2028b`)).toMatchObject([{ title: "a b" }]);
  expect(decisionsIn("adr/0001-a.md", `# A\n\n|${spaces}a\u2028b\n\nStatus: rejected`)).toHaveLength(1);
});

test.each(["[", "- ", "{a: "])("a YAML spec that nests %j without end is cut off with a warning", (opening) => {
  const warnings = [];
  expect(readSpec("spec.yaml", opening.repeat(100_000), (warning) => warnings.push(warning))).toEqual([]);
  expect(warnings[0]).toBe("spec.yaml is nested more than 100 levels deep, so the rest is skipped.");
});
