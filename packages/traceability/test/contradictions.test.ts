import { fileEdits } from "@worklore/ast-graph/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LONG_RUNS, mangled } from "../../../test/support/mangled-text.js";
import { contradictions } from "../dist/index.js";
import { project, withContext } from "./support.js";

const madr = (title, chosen, ...others) =>
  `# ${title}\n\n## Considered Options\n\n${[chosen, ...others].map((option) => `* ${option}\n`).join("")}\n## Decision Outcome\n\nChosen option: "${chosen}", because it is simple.\n`;
const START = {
  "adr/1-messages.md": madr("Use JSON for messages", "Use JSON", "Use YAML", "Use pickle"),
  "adr/2-templates.md": madr(
    "Templates",
    "Apache Velocity",
    "Apache FreeMarker",
    "Pebble",
    "[ICU4J](https://x.invalid)",
  ),
  "adr/3-engines.md": madr("One engine a connection", "One engine each", "Connection pool", "`asyncio.wait`"),
  "adr/4-types.md": "# Avoid `React.FC`\n\n## Decision\n\nType the props.\n",
  "adr/5-exports.md": "# Avoid default exports\n\n## Decision\n\nName them.\n",
  "adr/6-queries.md": "# Use Knex for queries\n\n## Decision\n\nIt is thin.\n",
  "adr/7-remote.md": "# Remote mempool\n\nStatus: rejected\n\n## Decision\n\nIt runs apart.\n",
  "adr/8-draft.md": `Status: draft\n\n${madr("Mail", "Postfix", "Sendgrid")}`,
  "adr/10-packages.md": madr("Package manager", "npm", "Yarn"),
  "adr/11-warehouse.md": madr("Warehouse", "Postgres", "Redshift", "Terraform"),
  "adr/12-charts.md": "# Charts\n\n## Options\n\n* Plotly\n* Bokeh\n\n## Decision\n\nThe first will do.\n",
  "adr/13-files.md":
    "# Store files on disk\n\n## Context\n\nWe kept them in MinIO before.\n\n## Decision\n\nOn disk.\n",
  "adr/15-monitoring.md": "# Monitoring\n\n## Decision\n\nOur host's own agent.\n",
  "adr/16-sign-in.md": "# Sign in\n\n## Decision\n\nWe tried passport, and passport was too large.\n",
  "adr/17-events.md": "# Events\n\n## Decision\n\nBoth Kafka and RabbitMQ would do, but the second is simpler.\n",
  "adr/18-tools.md": madr("Tools", "Shell scripts", "Apache Commons CLI", "Temporal", "SQLite", "Artillery.io"),
  "adr/20-flow.md": madr("Do not implement a state machine", "Smaller services", "Implement a state machine"),
  "adr/19-login.md": madr("Login", "Okta", "Auth0"),
  "adr/14-checks.md": madr("Null checks", "Annotations", "`Objects.requireNonNull`"),
  ...Object.fromEntries(
    [..."abcdef"].flatMap((name) => [
      [`infra/${name}.tf`, 'resource "aws_s3_bucket" "a" {}\n'],
      [`${name}/Old.java`, "class Old { Object a = Objects.requireNonNull(1); }\n"],
    ]),
  ),
  "web/adr/9-state.md": madr("State", "Zustand", "Redux"),
  "web/package.json": '{\n  "dependencies": {\n    "knex": "^3.0.0",\n    "left-pad": "1.0.0"\n  }\n}\n',
  "web/old.tsx": "export const Old: React.FC = () => null;\n",
  "web/pages/home.tsx": "export default function Home() {}\n",
  "store.py": "import json\n\n\ndef save(message):\n    return json.dumps(message)\n",
  "settings.py": "import yaml\n",
};
const describe = ({ decision, kind, term, file, line }) =>
  `${decision.id} ${kind} ${term}${file ? ` ${file}:${line}` : ""}`;

function started() {
  const repository = project();
  repository.commit("Start", START);
  return repository;
}

test.each([
  [
    { "store.py": START["store.py"].replaceAll("json", "pickle") },
    "1-messages rejected pickle store.py:1",
    "1-messages replaces_chosen json store.py:1",
  ],
  [{ "monitoring/agent.py": "import watchful\n" }, "15-monitoring same_subject watchful monitoring/agent.py:1"],
  [{ "monitoring/agent.py": "import json\n" }],
  [{ "artillery.yml": "config: {}\n" }, "18-tools rejected artillery artillery.yml:1"],
  [{ "flow.py": "class OrderStateMachine: ...\n" }, "20-flow rejected OrderStateMachine flow.py:1"],
  [{ "messages.py": "import yaml\n" }, "1-messages rejected yaml messages.py:1"],
  [{ "report.py": "import os, yaml as y\n" }, "1-messages spreads_rejected yaml report.py:1"],
  [{ "settings.py": "import yaml\n\nA = yaml.load('')\n" }],
  [{ "settings.py": "A = 1\n", "config.py": "import yaml\n" }],
  [
    { "A.java": "import freemarker.template.Template;\nclass A {}\n" },
    "2-templates rejected freemarker.template.Template A.java:1",
  ],
  [
    { "A.java": "import com.ibm.icu.Text;\nimport org.apache.Log;\nclass A {}\n" },
    "2-templates rejected com.ibm.icu.Text A.java:1",
  ],
  [
    { "a.go": 'package a\n\nimport (\n\t"example.invalid/pebble/v2"\n)\n' },
    "2-templates rejected example.invalid/pebble/v2 a.go:4",
  ],
  [{ "build.gradle": 'implementation "io.x:pebble:3.0"\n' }, "2-templates rejected io.x:pebble build.gradle:1"],
  [{ "requirements.txt": "cloudpickle>=2\n" }, "1-messages rejected cloudpickle requirements.txt:1"],
  [{ "a.py": "pebble = 'a pickle'\n" }],
  [{ "a.py": "class EnginePool:\n    pass\n" }, "3-engines rejected EnginePool a.py:1"],
  [{ "a.py": "class ThreadPool:\n    connection = pool = None\n" }],
  [{ "a.py": "def f(x):\n    asyncio.wait_for(x)\n    asyncio.wait(x)\n" }, "3-engines rejected asyncio.wait a.py:3"],
  [{ "web/new.tsx": "export const New: React.FC = () => null;\n" }, "4-types rejected React.FC web/new.tsx:1"],
  [{ "web/a.ts": "export default 1;\n" }, "5-exports rejected export default web/a.ts:1"],
  [{ "web/pages/about.tsx": "export default function About() {}\n" }],
  [{ "web/db.ts": 'import { DataSource } from "typeorm";\n' }, "6-queries replaces_chosen typeorm web/db.ts:1"],
  [
    { "web/package.json": START["web/package.json"].replace(/.*knex.*\n/, "") },
    "6-queries replaces_chosen knex web/package.json:3",
  ],
  [{ "web/package.json": START["web/package.json"].replace("^3", "^4") }],
  [{ "a.go": "package a\n\ntype RemoteMempool struct{}\n" }, "7-remote rejected RemoteMempool a.go:3"],
  [{ "a.py": "import sendgrid\n" }],
  [{ "web/yarn.lock": "# yarn lockfile v1\nleft-pad@1:\n" }, "10-packages rejected yarn web/yarn.lock:1"],
  [{ "infra/g.tf": 'resource "aws_s3_bucket" "g" {}\n' }],
  [
    { "infra/a.tf": 'resource "aws_redshift_cluster" "a" {}\n' },
    "11-warehouse rejected aws_redshift_cluster infra/a.tf:1",
  ],
  [{ "a.py": "import ddtrace\n" }, "15-monitoring replaces_chosen ddtrace a.py:1"],
  [{ "package.json": '"passport": "^1.0.0",\n' }, "16-sign-in weighed passport package.json:1"],
  [{ "package.json": '"tried": "^1.0.0",\n' }],
  [{ "a.py": "import aiokafka\n" }, "17-events weighed aiokafka a.py:1"],
  [{ "A.java": "import org.apache.commons.cli.Option;\n" }, "18-tools rejected org.apache.commons.cli.Option A.java:1"],
  [{ "a.py": "import temporalio\n" }, "18-tools rejected temporalio a.py:1"],
  [{ "package.json": '"artillery": "^2.0.0",\n' }, "18-tools rejected artillery package.json:1"],
  [{ "A.java": 'class A { String url = "jdbc:sqlite:a"; }\n' }, "18-tools rejected sqlite A.java:1"],
  [{ "a.py": "import auth0\nfrom django.contrib import auth\n" }, "19-login rejected auth0 a.py:1"],
  [{ "a.py": "import google.auth\n" }],
  [{ "a.py": "import bokeh\n" }, "12-charts weighed bokeh a.py:1"],
  [{ "a.py": "from minio import Minio\n" }, "13-files weighed minio a.py:1"],
  [{ "a.py": "from shore.pebble import size\n", "shore/pebble.py": "size = 1\n" }],
  [
    { "New.java": "class New { Object a = Objects.requireNonNull(2); }\n" },
    "14-checks spreads_rejected Objects.requireNonNull New.java:1",
  ],
  [{ "web/s.js": 'const { createStore } = require("redux");\n' }, "9-state rejected redux web/s.js:1"],
  [{ "other/s.js": 'const { createStore } = require("redux");\n' }],
  [
    {
      "store.py": `# import pickle\n${START["store.py"]}`,
      "NOTES.md": "import pickle\n",
      "vendor/a.py": "import pickle\n",
    },
  ],
])("the diff %j", async (files, ...expected) => {
  const { root, write } = started();
  write(files);
  const found = await withContext(root, async (context) =>
    contradictions(context, { edits: await fileEdits({}, context) }),
  );
  expect(found.map(describe)).toEqual(expected);
});

test("a proposal goes against a record only by a distinctive term that it asks for", async () => {
  const expected = {
    "Use a darker border on the form": [],
    "Store the sessions with pickle": ["1-messages rejected pickle"],
    "Send messages as YAML instead of JSON": ["1-messages rejected YAML", "1-messages replaces_chosen JSON"],
    "Read the feature flags from YAML": [],
    "Use JSON instead of pickle. Do not use FreeMarker": [],
    "Render mails with Pebble": ["2-templates rejected Pebble"],
    "Draw a pebble on the beach": [],
    "Keep a pool of connections": ["3-engines rejected pool connections"],
    "Log each connection": [],
    "Move the reports to Prisma": ["6-queries replaces_chosen Prisma"],
    "Let the mempool be remote": ["7-remote rejected mempool remote"],
  };
  await withContext(started().root, async (context) => {
    for (const [proposal, found] of Object.entries(expected)) {
      expect((await contradictions(context, { proposal })).map(describe), proposal).toEqual(found);
    }
  });
});

test("a line that is only moved raises nothing, and any text is read through", async () => {
  await withContext(started().root, async (context) => {
    const isQuiet = async (text) => {
      const lines = text.split("\n").map((each, at) => ({ line: at + 1, text: each }));
      const edits = [
        { file: "a.py", added: lines, removed: [] },
        { file: "b.py", added: [], removed: lines },
      ];
      expect(await contradictions(context, { edits })).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(mangled("import pickle, json\nclass EnginePool: ...\n"), isQuiet), { seed: 17 });
    for (const run of LONG_RUNS) expect(await contradictions(context, { proposal: run })).toEqual([]);
  });
});
