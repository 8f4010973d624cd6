import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import { findCallers, getOutline, getOverview, getSymbol, index, serialize } from "../dist/index.js";

const names = async (cwd, path) =>
  (await getOutline({ path }, { cwd })).items.map(({ name, line }) => `${name}:${line}`);

test("odd paths are indexed; so are submodules, but not links", async () => {
  const paths = ["with space/a b.py", "ünï/文件.py", "-dash.py", 'quo"te.py', "[x]*.py"];
  const repository = createRepository(Object.fromEntries(paths.map((path) => [path, "def f(): ...\n"])));
  symlinkSync("nowhere.py", join(repository.root, "dangling.py"));
  symlinkSync(
    join(createFolder({ "secret.py": "def secret(): ...\n" }), "secret.py"),
    join(repository.root, "outside.py"),
  );
  const inner = createRepository({ "inner.py": "def g(): ...\n" });
  inner.commit();
  repository.git("-c", "protocol.file.allow=always", "submodule", "add", inner.root, "sub.js");
  repository.commit("all", { "gone.py": "" });
  repository.write({ "gone.py": null });
  expect(await index({}, { cwd: repository.root })).toMatchObject({ files: paths.length + 1, problems: { total: 0 } });
  for (const path of paths) expect(await names(repository.root, path)).toEqual(["f:1"]);
  expect(await names(repository.root, "sub.js/inner.py")).toEqual(["g:1"]);
});

test("a BOM, line ends and declared encodings change nothing", async () => {
  const source = '# comment\ndef café():\n    """Déjà."""\n';
  const { root } = createRepository({
    "bom.py": `\ufeff${source}`,
    "crlf.py": source.replaceAll("\n", "\r\n"),
    "cr.py": source.replaceAll("\n", "\r"),
    "latin.py": Buffer.from(source.replace("comment", "-*- coding: latin-1 -*-"), "latin1"),
    "alias.py": source.replace("comment", "coding: utf"),
    "stray.ts": Buffer.from("// \xe9\r\nexport function ok() {}\r\n", "latin1"),
  });
  for (const name of ["bom", "crlf", "cr", "latin", "alias"]) {
    const symbol = await getSymbol({ symbol: `${name}.café`, source: true }, { cwd: root });
    expect(symbol).toMatchObject({
      line: 2,
      end_line: 3,
      docstring: "Déjà.",
      source: { text: 'def café():\n    """Déjà."""' },
    });
  }
  expect(await names(root, "stray.ts")).toEqual(["ok:2"]);
});

test("files past a limit are skipped quickly, and reported with the cause", async () => {
  const deep = 100_000;
  const { root } = createRepository({
    "huge.py": "x = 1\n".repeat(400_000),
    "bundle.js": "var a=1;".repeat(5_000),
    "utf16.py": Buffer.from("\ufeffdef f(): ...\n", "utf16le"),
    "coding.py": "# coding: martian\n",
    "brackets.ts": `x = ${"(".repeat(deep)}1${")".repeat(deep)}`,
    "negations.ts": `x = ${"!".repeat(deep)}1`,
    "chain.ts": `x = a${".b".repeat(deep)}`,
    "lists.py": `x = ${"[".repeat(deep)}${"]".repeat(deep)}`,
    "sum.py": `def f(): ...\nx = ${Array(2_000).fill("f()").join(" + ")}`,
  });
  const report = await index({}, { cwd: root });
  expect(Object.fromEntries(report.problems.items.map(({ file, message }) => [file, message]))).toEqual({
    "huge.py": expect.stringContaining("larger than 2048 KB"),
    "bundle.js": expect.stringContaining("minified"),
    "utf16.py": expect.stringContaining("UTF-16"),
    "coding.py": expect.stringContaining("martian"),
    "brackets.ts": expect.stringContaining("nested more than"),
    "negations.ts": expect.stringContaining("nested more than"),
    "chain.ts": expect.stringContaining("nested more than"),
    "lists.py": expect.stringContaining("nested more than"),
  });
  expect(await findCallers({ symbol: "f" }, { cwd: root })).toMatchObject({ total: 1, lower_bound: true });
  await expect(getOutline({ path: "huge.py" }, { cwd: root })).rejects.toMatchObject({ code: "file_skipped" });
});

test("code that breaks a rule but is read whole is no problem, unlike a comment that never ends", async () => {
  const { root } = createRepository({
    "types.d.ts": 'declare module "a" { declare const x: number; }\n',
    "script.js": "function f() {}\nreturn f();\n",
    "open.ts": "function a() {}\n/* and\nfunction b() {}\n",
  });
  expect((await index({}, { cwd: root })).problems.items).toMatchObject([{ file: "open.ts", problem: "broken" }]);
  expect(await getOutline({ path: "open.ts" }, { cwd: root })).toMatchObject({ total: 1, parse_error: { line: 2 } });
  await expect(findCallers({ symbol: "b" }, { cwd: root })).rejects.toThrow("text that was not parsed, at open.ts:3");
});

test("a lone file that is nested almost to the limit is read, whatever the stack of the thread that asks", async () => {
  const { root } = createRepository({ "deep.py": `def f(x): ...\nf(${"lambda: ".repeat(2_400)}f(0))\n` });
  expect((await index({}, { cwd: root })).problems.items).toEqual([]);
  expect(await findCallers({ symbol: "f" }, { cwd: root })).toMatchObject({ total: 1 });
});

test.each([
  ["a.py", "def before(): ...\ndef broken():\n    x = 1 +* 2\ndef after(): ...\n", ["before:1", "broken:2", "after:4"]],
  [
    "a.ts",
    "function before() {}\nfunction broken() {\n  const x = ;\n}\nfunction after() {}\n",
    ["before:1", "broken:2", "after:5"],
  ],
  ["open.ts", "function before() {}\nfunction broken() {\n  call(\n\nfunction after() {}\n", ["before:1", "after:5"]],
  [
    "a.go",
    "package a\nfunc before() {}\nfunc broken() { x := }\nfunc after() {}\n",
    ["before:2", "broken:3", "after:4"],
  ],
])("%s in mid-edit keeps what can be read, and says so", async (path, source, expected) => {
  const { root } = createRepository({ [path]: source });
  expect((await index({}, { cwd: root })).problems.items).toMatchObject([{ file: path, problem: "broken" }]);
  expect(await names(root, path)).toEqual(expect.arrayContaining(expected));
});

test("packages are found unaided", async () => {
  const { root } = createRepository({
    "services/api/pyproject.toml": "",
    "services/api/src/api/__init__.py": "def serve(): ...\n",
    "tools/run.py": "import api\napi.serve()\n",
    "web/package.json": '\ufeff{ "name": "@acme/web" }',
    "web/src/a.ts": "export {}\n",
    "broken/package.json": "{",
  });
  expect((await getOverview({}, { cwd: root })).packages.items.map(({ name }) => name).sort()).toEqual([
    "@acme/web",
    "api",
    "tools",
  ]);
  expect((await findCallers({ symbol: "api.serve" }, { cwd: join(root, "web/src") })).total).toBe(1);
});

test("shallow clones and worktrees of a bare repository work", async () => {
  const origin = createRepository({ "a.py": "def f(): ...\n" });
  origin.commit();
  origin.commit("second", { "b.py": "" });
  const folder = createFolder();
  origin.git("clone", "--depth=1", `file://${origin.root}`, join(folder, "shallow"));
  origin.git("clone", "--bare", origin.root, join(folder, "bare.git"));
  origin.git("-C", join(folder, "bare.git"), "worktree", "add", join(folder, "linked"));
  for (const name of ["shallow", "linked"])
    expect(await index({}, { cwd: join(folder, name) })).toMatchObject({ files: 2 });
  await expect(index({}, { cwd: join(folder, "bare.git") })).rejects.toMatchObject({ code: "no_working_tree" });
});

test("serialize reads a subfolder or an ignored one, and replaces only its own output", async () => {
  const { root } = createRepository({
    ".gitignore": "env/\n",
    "env/lib/a.py": "x = 1\n",
    "src/b.py": "",
    "notes.json": "{}",
  });
  for (const source of ["src", "env/lib"]) {
    expect(await serialize({ source, output: "ast.json" }, { cwd: root })).toMatchObject({ total_modules: 1 });
  }
  await expect(serialize({ output: "notes.json" }, { cwd: root })).rejects.toMatchObject({ code: "output_exists" });
});

test("generated code is indexed like any other, up to the limit of size", async () => {
  const header = "// Code generated by protoc. DO NOT EDIT.\n";
  const { root } = createRepository({
    ".workflow/config.yaml": "graph: { max_file_kb: 1 }",
    "api.pb.ts": `${header}export function encode() {}\n`,
    "all.pb.ts": header + "export function decode() {}\n".repeat(100),
    "use.ts": 'import { encode } from "./api.pb";\nencode();\n',
  });
  expect((await index({}, { cwd: root })).problems.items).toMatchObject([{ file: "all.pb.ts", problem: "skipped" }]);
  expect(await findCallers({ symbol: "encode" }, { cwd: root })).toMatchObject({ total: 1 });
});
