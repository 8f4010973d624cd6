import { describe, expect, test } from "vitest";
import { checkChange, doctor, listViolations } from "../dist/index.js";
import { places, project, record } from "./support.js";

const violations = async (rules: string, files) =>
  places(await listViolations({}, project({ ...record(rules), ...files }).at));

describe("forbid", () => {
  test("an import, through renames and re-exports, but not a namesake", async () => {
    const found = await violations("- forbid: import\n  target: requests\n  in: [app/]\n  except: [app/net/]", {
      "app/__init__.py": "",
      "app/net/__init__.py":
        "import requests\nfrom requests import get as fetch\n\ndef load():\n    return fetch('x')\n",
      "app/direct.py": "import requests as r\n\nr.get('x')\n",
      "app/lazy.py": "def run():\n    from requests.adapters import HTTPAdapter\n",
      "app/passed_on.py": "from app.net import fetch\n",
      "app/reached.py": "from app import net\n\nnet.requests.post('x')\n",
      "app/proper.py": "from app.net import load\n\nload().json()\n",
      "app/requests.py": "def own():\n    pass\n",
      "app/namesake.py": "import requests_mock\nfrom app.requests import own\n",
      "tool.py": "import requests\n",
    });
    expect(found).toEqual([
      "app/direct.py:1 imports requests",
      "app/lazy.py:2 imports requests.adapters.HTTPAdapter",
      "app/passed_on.py:1 imports requests.get",
      "app/reached.py:3 calls requests.post",
    ]);
  });

  test.each([
    ["node:fs", "a.ts", 'import { readFile } from "fs/promises";\n', 1],
    ["fs", "a.js", '\nconst fs = require("node:fs");\n', 2],
    ["lodash", "a.ts", 'import "lodash-es";\nawait import("lodash/fp");\n', 2],
    ['"@aws-sdk/*"', "a.ts", 'export { S3 } from "@aws-sdk/client-s3";\n', 1],
    ["net/http", "a.go", 'package a\n\nimport web "net/http"\n\nvar c = web.DefaultClient\n', 3],
    ["java.sql", "A.java", "import java.sql.Connection;\nclass A { Connection c; }\n", 1],
    ["java.sql", "A.java", 'class A {\n  void f() { java.sql.DriverManager.getConnection(""); }\n}\n', 2],
    ["std::fs", "src/lib.rs", 'use std::fs as disk;\nfn f() { disk::read("x"); }\n', 1],
    ["std::fs", "src/lib.rs", 'use std::io;\nfn f() { std::fs::read("x"); }\n', 2],
    ["boost", "a.cpp", "#include <vector>\n#include <boost/asio.hpp>\n", 2],
  ])("an import of %s in %s", async (target, file, source, line) => {
    const { at } = project({ ...record(`- forbid: import\n  target: ${target}`), [file]: source });
    expect((await listViolations({}, at)).items).toMatchObject([{ decision: "0001-apart", file, line }]);
  });

  test("a folder, whose own files may use each other, with allowances", async () => {
    const rules =
      "- forbid: import\n  target: src/store/\n  allow: [src/store/types.ts, src/boot.ts -> src/store/db.ts]";
    const found = await violations(rules, {
      "src/store/db.ts": 'import "./pool.js";\nexport function save() {}\n',
      "src/store/pool.ts": "",
      "src/store/types.ts": "export type Row = {};\n",
      "src/boot.ts": 'export { save } from "./store/db.js";\n',
      "src/view.ts":
        'import type { Row } from "./store/types.js";\nimport { save as keep } from "./boot.js";\nkeep();\n',
    });
    expect(found).toEqual(["src/view.ts:2 imports src.store.db.save"]);
  });

  test("what comes through an allowed module is allowed", async () => {
    const found = await violations("- forbid: import\n  target: store/\n  allow: store/__init__.py", {
      "store/__init__.py": "from store.db import save\n",
      "store/db.py": "def save(): pass\n",
      "a.py": "from store import save\n",
      "b.py": "import store\nstore.save()\n",
      "c.py": "from store.db import (\n    save,\n)\n",
    });
    expect(found).toEqual(["c.py:1 imports store.db.save"]);
  });

  test("a call, and says which calls it could not resolve", async () => {
    const { at } = project({
      ...record("- forbid: call\n  target: [print, Session.commit, time.sleep]\n  except: tests/"),
      "db.py": "class Session:\n    def commit(self): pass\n    def print(self): pass\n",
      "view.py":
        "from time import sleep as nap\nfrom db import Session\n\ndef show(s: Session, other):\n" +
        "    s.commit()\n    s.print()\n    print(1)\n    nap(1)\n    other.commit()\n",
      "tests/test_view.py": "print(1)\n",
    });
    const list = await listViolations({}, at);
    expect(places(list)).toEqual([
      "view.py:5 calls db.Session.commit",
      "view.py:7 calls print",
      "view.py:8 calls time.sleep as nap",
    ]);
    expect(list.unchecked).toEqual([expect.stringMatching(/^1 call by a forbidden name .*view.py:9/)]);
  });

  test("a base class", async () => {
    const found = await violations("- forbid: inherit\n  target: [threading.Thread, Legacy]", {
      "old.py": "class Legacy: pass\n",
      "new.py": "from threading import Thread as T\nimport old\nclass A(T): pass\nclass B(old.Legacy): pass\nT()\n",
    });
    expect(found).toEqual(["new.py:3 inherits from threading.Thread", "new.py:4 inherits from old.Legacy"]);
  });

  test("a statement, by its type or keyword and its text", async () => {
    const found = await violations("- forbid: statement\n  target: [assert, throw Error]", {
      "a.py": "def f(x):\n    assert x\n    raise Stop()\n",
      "b.ts": 'function g() {\n  throw new Error("x");\n}\n',
    });
    expect(found).toEqual([
      "a.py:2 has the statement Assert x",
      expect.stringMatching(/^b.ts:2 has the statement Raise/),
    ]);
  });

  test("text, in comments too, but not in documents", async () => {
    const found = await violations('- forbid: text\n  target: ["SELECT *", "type: ignore", "console.*("]', {
      "q.sql": "SELECT id FROM t;\r\nSELECT * FROM t;\r\n",
      "a.py": "x = 1  # type: ignore\n",
      "b.js": "console.log(1);\n",
      "guide.md": "Never SELECT *.\n",
    });
    expect(found).toEqual([
      'a.py:1 has the text "type: ignore"',
      'b.js:1 has the text "console.*("',
      'q.sql:2 has the text "SELECT *"',
    ]);
  });
});

const LAYERED = {
  "app/__init__.py": "",
  "app/ui.py": "from app import domain\n",
  "app/domain.py": "from app import store\n",
  "app/shared.py": "import app.ui\n",
  "app/store.py": "import os\nfrom app import shared\n",
};

test("layers, by path or by module, and through other files if asked", async () => {
  const upward = { ...LAYERED, "app/domain.py": "import app.ui\n" };
  expect(await violations("- layers: [app/ui.py, app.domain, app.store]", upward)).toEqual([
    "app/domain.py:1 imports app/ui.py",
  ]);
  expect(await violations("- layers: [[app.ui, app.domain], app.store]", upward)).toEqual([]);
  expect(await violations("- layers: [app.ui, app.domain, app.store]\n  indirect: true", LAYERED)).toEqual([
    "app/store.py:2 is part of the imports app/store.py -> app/shared.py -> app/ui.py",
  ]);
});

test("independent parts, each of which a glob stands for", async () => {
  const found = await violations("- independent: plugins/*", {
    "plugins/a/index.ts": 'import "./own.js";\nimport "../b/index.js";\nimport "../../core.js";\n',
    "plugins/a/own.ts": "",
    "plugins/b/index.ts": "",
    "core.ts": "",
  });
  expect(found).toEqual(["plugins/a/index.ts:2 imports plugins/b/index.ts"]);
});

test("cycles, of which a package that gathers its modules makes none", async () => {
  const gathered = { "app/__init__.py": "from app import a\n", "app/a.py": "from app import b\n", "app/b.py": "" };
  expect(await violations("- no_cycles: [app/]", gathered)).toEqual([]);
  expect(await violations("- no_cycles: [app/]", LAYERED)).toEqual([
    "app/domain.py:1 closes the cycle app/domain.py -> app/store.py -> app/shared.py -> app/ui.py -> app/domain.py",
  ]);
  expect(await violations("- no_cycles: [app/]\n  except: app/shared.py", LAYERED)).toEqual([]);
});

test("imports of types alone count, unless the rule allows them", async () => {
  const files = {
    "a.ts": 'import type { B } from "./b.js";\nexport let a: B;\n',
    "b.ts": 'import "./a.js";\nexport type B = 1;\n',
  };
  const rules = (more: string) => `- no_cycles: .\n  ${more}\n- layers: [b.ts, a.ts]\n  ${more}`;
  expect(await violations(rules("allow_types: false"), files)).toHaveLength(2);
  expect(await violations(rules("allow_types: true"), files)).toEqual([]);
});

test("a nested project's rules hold in that project, with paths from its folder", async () => {
  const [text] = Object.values(record("- forbid: import\n  target: os\n  in: src/"));
  const files = {
    "src/a.py": "import os\n",
    "apps/shop/src/a.py": "import os\n",
    "apps/shop/docs/adr/0001-a.md": text,
  };
  expect(places(await listViolations({}, project(files).at))).toEqual(["apps/shop/src/a.py:1 imports os"]);
});

test.each(["Proposed", "Superseded", "Mulling it over"])(
  "a record that is %s binds nothing, but can be tried",
  async (status) => {
    const { at } = project({ ...record("- forbid: import\n  target: os", status), "a.py": "import os\n" });
    expect(await listViolations({}, at)).toMatchObject({ total: 0, rules_checked: 0 });
    expect(await listViolations({ decision: "0001-apart" }, at)).toMatchObject({ total: 1, rules_checked: 1 });
  },
);

test("says what it could not read, and which patterns match nothing", async () => {
  const { at } = project({
    ...record("- forbid: import\n  target: reqests\n  in: [src/, scr/]"),
    "src/broken.py": "def f(:\n",
    "other/broken.py": "def f(:\n",
  });
  const { unchecked, unmatched } = await listViolations({}, at);
  expect(unchecked).toEqual([expect.stringMatching(/^1 file could not be read in full: src\/broken.py/)]);
  expect(unmatched).toMatchObject([
    { line: 11, problem: '"scr/" matches no file or module.' },
    { line: 11, problem: expect.stringContaining('"reqests" matches nothing') },
  ]);
});

test("nothing passes for clean that was not looked at: a mistyped path, or a record of unknown status", async () => {
  const { at, write } = project(record("- forbid: import\n  target: os", "Mulling it over"));
  await expect(listViolations({ path: "scr" }, at)).rejects.toMatchObject({ code: "file_not_found" });
  write({ "a.py": "import os\n" });
  expect((await checkChange({}, at)).unchecked).toEqual([expect.stringContaining("status is unknown: 0001-apart")]);
});

describe("blocks", () => {
  const GOOD = "- forbid: import\n  target: os";

  test.each([
    ["- forbid: imports\n  target: os", 13, "forbid must be one of: import, call, inherit, statement, text."],
    ["- forbid: import\n  target: os\n  exept: a/", 15, '"exept" is no key of this rule'],
    ["- forbid: import", 13, "target is required."],
    ["- layers: [ui]", 13, "layers needs at least 2 entries."],
    ["- forbid: statement\n  target: Yield", 14, '"Yield" is no type of statement.'],
    ["- no_cycles: a/\n  layers: [a, b]", 13, "One rule has both layers and no_cycles."],
    ["- forbid: import\n  target: requests, httpx", 14, "target has several values in one."],
    ["- forbid: call\n  target: “print”", 14, "target is in typographic quotes"],
    ["- keep it simple", 13, "A rule needs one of these keys"],
    ["- no_cycles: *.py", 13, "Put a value that starts with * or @ in quotes."],
  ])("%j is bad, and the rule before it still counts", async (bad, line, problem) => {
    const { at } = project({ ...record(`${GOOD}\n${bad}`), "a.py": "import os\n" });
    expect(await listViolations({}, at)).toMatchObject({
      total: 1,
      bad_rules: [
        { decision: "0001-apart", file: "docs/adr/0001-apart.md", line, problem: expect.stringContaining(problem) },
      ],
    });
  });

  test("a capital, an empty message, and commas in text and in braces are fine", async () => {
    const rules = '- forbid: Import\n  target: "{re, sys}"\n  message:\n- forbid: text\n  target: os, sys';
    const { at } = project({ ...record(rules), "a.py": "import os, sys\n" });
    expect(await listViolations({}, at)).toMatchObject({ total: 2, bad_rules: [] });
  });

  test("doctor names the line of what is not YAML", async () => {
    const { checks } = await doctor({}, project(record(`${GOOD}\n\tin: a/`)).at);
    expect(checks.find(({ check }) => check === "rules")).toMatchObject({
      status: "problem",
      detail: expect.stringContaining("0001-apart (docs/adr/0001-apart.md:13): It is not YAML"),
    });
  });

  const indented = (margin: string, text = GOOD) => text.replace(/^/gm, margin);
  test.each([
    ["md", `~~~ rules\n${GOOD}\n~~~`, 1],
    ["md", `- So:\n\n${indented("  ", `\`\`\`rules\n${GOOD}\n\`\`\``)}`, 1],
    ["md", indented("> ", `\`\`\`rules\n${GOOD}\n\`\`\``), 1],
    ["md", "```rules\nforbid: import\ntarget: os\n```", 1],
    ["md", `\`\`\`\`markdown\n\`\`\`rules\n${GOOD}\n\`\`\`\n\`\`\`\``, 0],
    ["md", `<!--\n\`\`\`rules\n${GOOD}\n\`\`\`\n-->`, 0],
    ["rst", `Why\n~~~\n\n.. code-block:: rules\n\n${indented("   ")}\n\nThat is all.`, 1],
    ["adoc", `[source,rules]\n----\n${GOOD}\n----`, 1],
  ])("in %s, %j holds %d", async (extension, block, rules) => {
    const text = `\ufeffStatus: accepted\n\n${block}\n`.replaceAll("\n", "\r\n");
    const { at } = project({ [`docs/adr/0001-a.${extension}`]: text, "a.py": "import os\n" });
    expect(await listViolations({}, at)).toMatchObject({ total: rules, rules_checked: rules, bad_rules: [] });
  });
});
