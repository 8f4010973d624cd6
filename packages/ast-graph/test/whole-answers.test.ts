import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import { findCallers, getImpact, getOverview, index } from "../dist/index.js";

const library = { "lib.py": "def send_mail():\n    return 1\n" };
const user = "from lib import send_mail\nsend_mail()\n";
const callersIn = (cwd, symbol = "lib.send_mail") => findCallers({ symbol }, { cwd });
const places = (sites) => sites.map(({ file, line, reason }) => `${file}:${line}${reason ? ` ${reason}` : ""}`);

test.each([
  ["a language that is not read", { "job.rb": "x = 1\nsend_mail\n" }, "job.rb:2 unread_file"],
  ["a script in UTF-16", { "job.rb": Buffer.from("\ufeffx\nsend_mail\n", "utf16le") }, "job.rb:2 unread_file"],
  ["a template", { "page.html": "{{ send_mail() }}" }, "page.html:1 unread_file"],
  ["config", { "pyproject.toml": '[project.scripts]\nmail = "lib:send_mail"\n' }, "pyproject.toml:2 unread_file"],
  ["a string", { "job.py": 'import lib\ngetattr(lib, "send_mail")()\n' }, "job.py:2 text"],
  ["a name that is built", { "job.py": 'getattr(x, "send_" + kind)()\n' }, "job.py:1 built_name"],
  ["an import taken for a library's", { "job.py": "import elsewhere\nelsewhere.send_mail()\n" }, "job.py:2 library"],
  [
    "an excluded file",
    { "old/job.py": "send_mail()\n", ".workflow/config.yaml": "graph:\n  exclude: [old]\n" },
    "old/job.py:1 unread_file",
  ],
  [
    "a file that is too large to parse",
    { "big.py": `send_mail()\n${"x = 1\n".repeat(400)}`, ".workflow/config.yaml": "graph:\n  max_file_kb: 1\n" },
    "big.py:1 unread_file",
  ],
])("the name in %s is listed as possible", async (_, files, place) => {
  const cwd = createRepository({ ...library, ...files }).root;
  const answer = await callersIn(cwd);
  expect(answer).toMatchObject({ total: 0, lower_bound: true });
  expect(places(answer.possible.items)).toEqual([place]);
  expect(await getImpact({ symbol: "lib.send_mail" }, { cwd })).toMatchObject({ lower_bound: true });
});

test("comments, docstrings, prose and other symbols of the name leave an answer whole", async () => {
  const { root } = createRepository({
    ...library,
    "job.py": `"""Calls send_mail."""\n# send_mail is slow\n${user}`,
    "other.py": "def send_mail(): ...\nsend_mail()\n",
    "README.md": "Call `send_mail`.\n",
    "settings.json": '{ "pattern": "send_*.py" }',
    "picture.html": Buffer.from([0x89, 0x50, 0, 0, 0, 1]),
  });
  const answer = await callersIn(root);
  expect(answer).toMatchObject({ lower_bound: false, items: [{ file: "job.py", line: 4, source: "send_mail()" }] });
});

test("a name that looks like a built-in's may still be the project's", async () => {
  const files = {
    "server/utils/own.ts": "export function handleApiError() {}\nexport function btoa() {}\n",
    "server/api/item.ts": "handleApiError();\nbtoa();\n",
  };
  const inNuxt = createRepository({ ...files, "nuxt.config.ts": "export default {};\n" }).root;
  expect(places((await callersIn(inNuxt, "handleApiError")).items)).toEqual(["server/api/item.ts:1"]);
  const { root } = createRepository(files);
  expect(places((await callersIn(root, "handleApiError")).possible.items)).toEqual(["server/api/item.ts:1 same_name"]);
  expect(places((await callersIn(root, "btoa")).possible.items)).toEqual(["server/api/item.ts:2 library"]);
});

test("a getter may be used as a property, by a template or by a library that an annotation names", async () => {
  const { root } = createRepository({
    "User.java": "class User {\n  String getFullName() { return null; }\n  int getAge() { return 1; }\n}\n",
    "Pet.java": "@Entity\nclass Pet {\n  void setKind(String kind) {}\n}\n",
    "user.html": '<p th:text="${user.fullName}"></p>\n',
  });
  expect(places((await callersIn(root, "getFullName")).possible.items)).toEqual(["user.html:1 unread_file"]);
  expect(await callersIn(root, "setKind")).toMatchObject({ lower_bound: true });
  expect(await callersIn(root, "getAge")).toMatchObject({ lower_bound: false });
});

test.each([
  "export default function Page() {}\nexport const title = 1;",
  "const Page = () => {};\nexport default Page;\nexport const title = 1;",
  "export { Page as default };\nfunction Page() {}\nexport const title = 1;",
])("a default export may be used by what imports its module as a whole: %j", async (page) => {
  const { root, write } = createRepository({ "view.ts": page, "menu.ts": 'import { title } from "./view";\n' });
  expect(await callersIn(root, "view.Page")).toMatchObject({ lower_bound: false });
  write({ "app.ts": 'import { lazy } from "react";\nlazy(() => import("./view"));\n' });
  expect(places((await callersIn(root, "view.Page")).possible.items)).toEqual(["app.ts:2 path"]);
});

test("a function that passes itself on is its own possible caller", async () => {
  const { root } = createRepository({ "walk.ts": "export function walk(tree) {\n  return tree.map(walk);\n}\n" });
  expect(places((await callersIn(root, "walk.ts:1")).possible.items)).toEqual(["walk.ts:2 reference"]);
});

test("however a file is broken, a call in it is listed", async () => {
  const { root, write } = createRepository({ ...library, "lib.ts": "export function sendMail() {}\n" });
  const damage = fc.array(
    fc.constantFrom("(", ")", "{", "}", "[", "\n", " ", "def ", "class ", "=>", ":", "if ", "<", "@"),
  );
  for (const parts of fc.sample(damage, { seed: 3, numRuns: 25 })) {
    const text = parts.join("");
    write({
      "job.py": `from lib import *\n${text}\nsend_mail()\n`,
      "job.ts": `import * as lib from "./lib";\n${text}\nlib.sendMail();\n`,
    });
    for (const symbol of ["lib.send_mail", "sendMail"]) {
      const { items, possible } = await callersIn(root, symbol);
      const lines = [...items, ...possible.items].map(({ line }) => line);
      expect(lines, `${symbol} after ${JSON.stringify(text)}`).toContain(text.split("\n").length + 2);
    }
  }
});

test("files outside a sparse checkout are searched in git", async () => {
  const { root, git, commit } = createRepository({ ...library, "app/job.py": user });
  commit();
  git("sparse-checkout", "set", "none");
  expect(places((await callersIn(root)).possible.items)).toEqual([
    "app/job.py:1 unread_file",
    "app/job.py:2 unread_file",
  ]);
  git("sparse-checkout", "disable");
  expect(await callersIn(root)).toMatchObject({ total: 1, lower_bound: false });
});

test("a submodule is read, and one that is not checked out keeps answers from being whole", async () => {
  const inner = createRepository({ "job.py": user });
  inner.commit();
  const { root, git, commit } = createRepository(library);
  git("-c", "protocol.file.allow=always", "submodule", "add", inner.root, "jobs");
  commit();
  expect(places((await callersIn(root)).items)).toEqual(["jobs/job.py:2"]);
  git("submodule", "deinit", "--force", "jobs");
  expect(await callersIn(root)).toMatchObject({
    total: 0,
    reasons: ["1 submodule not searched, not checked out: jobs"],
  });
});

test("a nested clone, and a plain folder of clones, are read as one project", async () => {
  const inner = createRepository({ "job.py": user, "out/job.py": user, ".gitignore": "out/\n" });
  inner.commit();
  const outer = createRepository(library);
  cpSync(inner.root, join(outer.root, "jobs"), { recursive: true });
  expect(places((await callersIn(outer.root)).items)).toEqual(["jobs/job.py:2"]);

  rmSync(join(outer.root, "jobs"), { recursive: true });
  const workspace = createFolder();
  cpSync(inner.root, join(workspace, "jobs"), { recursive: true });
  cpSync(outer.root, join(workspace, "mail"), { recursive: true });
  const { items, possible } = await callersIn(workspace, "send_mail");
  expect([...items, ...possible.items].map(({ file, line }) => `${file}:${line}`)).toContain("jobs/job.py:2");
});

test("a script is known by its shebang", async () => {
  const { root } = createRepository({ ...library, mail: `#!/usr/bin/env python3\n${user}` });
  expect(await callersIn(root)).toMatchObject({ items: [{ file: "mail", line: 3 }], lower_bound: false });
});

test("the index and the overview say how much of the code is not read", async () => {
  const cwd = createRepository({ ...library, "a.rb": "x = 1\n".repeat(6), "notes.md": "text\n".repeat(50) }).root;
  const unread = { files: 1, lines: 6, share: 75, kinds: [{ reason: ".rb", files: 1, lines: 6 }] };
  expect(await index({}, { cwd })).toMatchObject({ unread });
  expect(await getOverview({}, { cwd })).toMatchObject({ unread });
});

test("the product's uses come first, a test file's are folded, and a constant's uses are not only possible", async () => {
  const { root } = createRepository({
    "zoo/lib.py": "LIMIT = 3\ndef cap(x):\n    return min(x, LIMIT)\ndef run():\n    cap(1)\n",
    "examples/lib.py": "def cap(x): ...\n",
    "a_test.py": `from zoo.lib import cap\ndef test_cap():\n${"    cap(1)\n".repeat(9)}`,
  });
  const answer = await callersIn(root, "cap");
  expect(answer).toMatchObject({ symbol: { file: "zoo/lib.py" }, total: 10, in_tests: 9 });
  expect(answer.items[0]).toMatchObject({ file: "zoo/lib.py", source: "cap(1)" });
  expect(answer.test_files.items).toEqual([{ file: "a_test.py", count: 9, lines: [3, 4, 5, 6] }]);
  expect(await callersIn(root, "LIMIT")).toMatchObject({ items: [{ line: 3, is_use: true }], lower_bound: false });
});
