import { rmSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { Session } from "@worklore/kernel";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { getSnapshotSymbols, getSymbolHistory, reindex, whySymbol } from "../dist/index.js";
import { whySymbolOperation } from "../src/operations/symbol-operations.js";
import { project, pythonFunction } from "./support.js";

const other = pythonFunction("other", "pebble");

test("each kind of change is told apart, and other commits are left out", async () => {
  const { commit, history, git } = project();
  const version = (head, doc, tail) =>
    `${head}\n    """${doc}"""\n    total = 0\n    for item in items:\n        total += item.size\n${tail}\n`;
  commit("add", { "a.py": version("def size(items):", "Old.", "    return total") });
  commit("neighbour", { "a.py": other + version("def size(items):", "Old.", "    return total") });
  commit("doc", { "a.py": other + version("def size(items):", "New.", "    return total") });
  commit("space", { "a.py": other + version("def size( items ):", "New.", "    return  total") });
  commit("nest", { "a.py": other + version("def size( items ):", "New.", "        return  total") });
  commit("decorate", { "a.py": other + version("@cache\ndef size(items):", "New.", "        return total") });
  commit("undecorate", { "a.py": other + version("def size(items):", "New.", "        return total") });
  commit("rename", { "a.py": other + version("def bulk(items):", "New.", "        return total") });
  commit("extract", { "a.py": other, "b.py": version("def bulk(items, strict):", "New.", "        return total") });
  git("mv", "b.py", "c.py");
  commit("move file");
  expect(await history("bulk")).toEqual([
    "move file: moved",
    "extract: moved signature",
    "rename: renamed",
    "undecorate: signature",
    "decorate: signature",
    "nest: body",
    "space: formatting",
    "doc: documentation",
    "add: added",
  ]);
});

test("a method is followed through the renaming of its class and a move to another", async () => {
  const { commit, history } = project();
  const method = "  area(scale: number) { return this.width * this.height * scale + margin(this); }\n";
  const rest = "  width = 1;\n  height = 2;\n  name() { return describe(this.width, this.height); }\n";
  commit("add", { "a.ts": `export class Box {\n${rest}${method}}\n` });
  commit("rename class", { "a.ts": `export class Crate {\n${rest}${method}}\n` });
  commit("pull up", {
    "a.ts": `export class Crate {\n${rest}}\n`,
    "b.ts": `export class Shape {\n  id = 0;\n${method}}\n`,
  });
  expect(await history("Shape.area")).toEqual(["pull up: moved", "rename class: moved", "add: added"]);
  expect(await history("Crate.width")).toEqual(["rename class: moved", "add: added"]);
});

test("a new function is not the past of an unrelated one that left with it", async () => {
  const { commit, history } = project();
  commit("add", { "a.py": other });
  commit("swap", {
    "a.py": "def load(path):\n    with open(path) as file:\n        return parse(file.read(), strict=True)\n",
  });
  expect(await history("load")).toEqual(["swap: added"]);
  expect(await history("other")).toEqual(["swap: removed", "add: added"]);
  await expect(history("never")).rejects.toMatchObject({ code: "symbol_not_found" });
});

test("code that leaves a wrapper behind keeps its past", async () => {
  const { commit, history } = project();
  commit("add", { "a.py": pythonFunction("total", "box") });
  commit("wrap", { "a.py": `def total(items):\n    return weigh(items)\n${pythonFunction("weigh", "box")}` });
  expect(await history("weigh")).toEqual(["wrap: renamed", "add: added"]);
  expect(await history("total")).toEqual(["wrap: body", "add: added"]);
});

test("overloads are kept apart, and a declaration goes with its definition", async () => {
  const { commit, history, at } = project();
  const header = (doc) =>
    `namespace geo {\nclass Box {\npublic:\n  /// ${doc}\n  int grow(int by);\n  int grow(double by);\n};\n}\n`;
  const source = (a, b) =>
    `#include "box.hpp"\nnamespace geo {\nint Box::grow(int by) { return ${a}; }\nint Box::grow(double by) { return ${b}; }\n}\n`;
  commit("add", { "box.hpp": header("Old."), "box.cpp": source(1, 2) });
  commit("int", { "box.cpp": source(3, 2) });
  commit("double", { "box.cpp": source(3, 4) });
  commit("doc", { "box.hpp": header("New.") });
  expect(await history("box.cpp:3")).toEqual(["doc: documentation", "int: body", "add: added"]);
  expect(await history("box.cpp:4")).toEqual(["double: body", "add: added"]);
  const { items } = await getSymbolHistory({ qualified_name: "geo::Box::grow", changes: ["body"] }, at);
  expect(items.map(({ subject, overload }) => [subject, /\((\w+)/.exec(overload)[1]])).toEqual([
    ["int", "int"],
    ["double", "double"],
  ]);
});

test("both sides of a merge count, and the merge only when it edits", async () => {
  const { commit, git, history } = project();
  const version = (a, b, c) => ({
    "a.py": `def f():\n    a = ${a}\n    x()\n    y()\n    b = ${b}\n    z()\n    c = ${c}\n`,
  });
  commit("add", version(0, 0, 0));
  git("switch", "-c", "side");
  commit("side", version(1, 0, 0));
  git("switch", "trunk");
  commit("main", version(0, 1, 0));
  git("merge", "side", "-m", "clean merge");
  expect((await history("f")).sort()).toEqual(["add: added", "main: body", "side: body"]);
  git("switch", "side");
  commit("side again", version(2, 0, 0));
  expect(await history("f")).toEqual(["side again: body", "side: body", "add: added"]);
  git("switch", "trunk");
  git("merge", "--no-commit", "side");
  commit("edited merge", version(2, 1, 9));
  expect((await history("f"))[0]).toBe("edited merge: body");
});

test("history runs through a revert, a change of line ends and a syntax error", async () => {
  const { commit, history } = project();
  const body = "export function f(a: number) {\n  return a + 1;\n}\n";
  commit("add", { "a.ts": body });
  commit("edit", { "a.ts": body.replace("1", "2") });
  commit("revert", { "a.ts": body });
  commit("break", { "a.ts": `const x = (((;\n${body}` });
  commit("mend", { "a.ts": `${body}\n` });
  commit("crlf", { "a.ts": body.replaceAll("\n", "\r\n") });
  expect(await history("f")).toEqual(["revert: body", "edit: body", "add: added"]);
});

test("a symbol that is renamed or moved but not committed has its past", async () => {
  const { commit, write, history } = project();
  commit("add", { "a.py": pythonFunction("total", "box") });
  write({ "a.py": null, "b.py": `\n\n${pythonFunction("sum_up", "box")}def fresh(): pass\n` });
  expect(await history("sum_up")).toEqual(["add: added"]);
  expect(await history("fresh")).toEqual([]);
});

test("a snapshot lists the symbols of a past commit", async () => {
  const { commit, at } = project();
  const commit_sha = commit("add", { "src/a.py": other, "b.py": "x = 1\n" });
  commit("drop", { "src/a.py": null });
  const { items } = await getSnapshotSymbols({ commit_sha, file_path: "src" }, at);
  expect(items).toMatchObject([{ kind: "function", file: "src/a.py", line: 1, end_line: 5 }]);
  await expect(getSnapshotSymbols({ commit_sha: "HEAD", file_path: "src" }, at)).rejects.toMatchObject({
    code: "file_not_found",
  });
});

test("tree_sitter: false and source_directories skip symbols", async () => {
  const { commit, write, history, at } = project({ ".workflow/config.yaml": "traceability:\n  tree_sitter: false\n" });
  commit("add", { "lib/a.py": other });
  expect(await reindex({ full: true }, at)).toMatchObject({ commits: 1, compared_commits: 0 });
  await expect(history("other")).rejects.toMatchObject({ code: "symbols_disabled" });
  write({ ".workflow/config.yaml": "traceability:\n  source_directories: [src]\n" });
  await expect(history("other")).rejects.toMatchObject({ code: "symbols_disabled" });
  write({ ".workflow/config.yaml": "traceability:\n  source_directories: ./lib/\n" });
  expect(await history("other")).toEqual(["add: added"]);
});

test("after any edits, asking along the way and indexing in full both give the true history", async () => {
  const words = ["apple", "birch", "cedar", "daisy"];
  const edit = fc.record({ action: fc.constantFrom("body", "renamed", "moved"), which: fc.nat(3), ask: fc.boolean() });
  const property = fc.asyncProperty(fc.array(edit, { minLength: 5, maxLength: 8 }), async (edits) => {
    const { commit, root } = project();
    const functions = words.map((word, index) => ({
      word,
      name: word,
      file: index % 2,
      extra: "",
      truth: ["start: added"],
    }));
    const file = (number) =>
      `KEEP_${number} = ${number}\n${functions.flatMap((f) => (f.file === number ? pythonFunction(f.name, f.word, f.extra) : [])).join("\n")}`;
    const save = (subject) => commit(subject, { "m0.py": file(0), "m1.py": file(1) });
    const ask = async (prepare?) => {
      const session = new Session({ cwd: root });
      await prepare?.({ session });
      const answers = [];
      for (const { name } of functions)
        answers.push((await getSymbolHistory({ qualified_name: name }, { session })).items);
      await session.close();
      return answers;
    };
    save("start");
    for (const [step, { action, which, ask: isAsked }] of edits.entries()) {
      const target = functions[which];
      if (action === "body") target.extra = `log(${step})`;
      if (action === "renamed") target.name = `${target.word}_${step}`;
      if (action === "moved") target.file = 1 - target.file;
      target.truth.unshift(`step ${step}: ${action}`);
      save(`step ${step}`);
      if (isAsked) await ask();
    }
    const incremental = await ask();
    expect(incremental.map((items) => items.map((e) => `${e.subject}: ${e.changes}`))).toEqual(
      functions.map(({ truth }) => truth),
    );
    expect(await ask((options) => reindex({ full: true }, options))).toEqual(incremental);
    rmSync(join(root, ".git/worklore/traceability.db"));
    expect(await ask()).toEqual(incremental);
  });
  await fc.assert(property, { seed: 4, numRuns: 3 });
});

function longHistory() {
  const repository = project({ ".workflow/config.yaml": "traceability:\n  history_seconds: 0\n" });
  const { commit, git } = repository;
  const version = (a, b) => ({ "a.py": `def f():\n    a = ${a}\n    x()\n    y()\n    b = ${b}\n` });
  commit("add", version(0, 0));
  commit("first", version(1, 0));
  git("switch", "-c", "side");
  commit("side", version(2, 0));
  git("switch", "trunk");
  commit("main", version(1, 1));
  git("merge", "side", "-m", "merge");
  commit("neighbour", { "a.py": version(2, 1)["a.py"] + other });
  return { ...repository, version };
}

test("a history that takes too long is given in part, says so, and goes on at each call", async () => {
  const { at, history, commit, version } = longHistory();
  const ask = () => whySymbol({ qualified_name: "f" }, at);
  const first = await ask();
  expect(first).toMatchObject({ is_partial: true, commits: [] });
  expect(whySymbolOperation.render(first)).toBe(
    "function a.f (a.py:1)\nOnly the recent part of this history has been read so far. Ask again for the rest.",
  );
  await ask();
  commit("meanwhile", version(2, 2));
  for (let answer = await ask(); answer.is_partial; answer = await ask()) {
    expect(answer.commits.flatMap(({ changes }) => changes)).not.toContain("added");
  }
  expect((await history("f")).sort()).toEqual([
    "add: added",
    "first: body",
    "main: body",
    "meanwhile: body",
    "side: body",
  ]);
});

test("a server finishes such a history unasked", async () => {
  const { root } = longHistory();
  const session = new Session({ cwd: root, longLived: true });
  onTestFinished(() => session.close());
  expect(await getSymbolHistory({ qualified_name: "f" }, { session })).toMatchObject({ is_partial: true, total: 0 });
  const index = new Sqlite(join(root, ".git/worklore/traceability.db"));
  onTestFinished(() => void index.close());
  const pending = () =>
    JSON.parse(inflateRawSync(index.prepare("SELECT trail FROM symbol_trails").pluck().get()).toString()).pending;
  await expect.poll(pending, { timeout: 30_000 }).toEqual([]);
  expect(await getSymbolHistory({ qualified_name: "f" }, { session })).toMatchObject({ is_partial: false, total: 4 });
});

test("no past version is stored, and a symbol keeps only its latest histories", async () => {
  const { commit, history, root, at } = project();
  for (let step = 0; step < 6; step++) commit(`${step}`, { "a.py": pythonFunction("total", "box", `log(${step})`) });
  const count = (file: string, table: string) => {
    const database = new Sqlite(join(root, ".git/worklore", file));
    onTestFinished(() => void database.close());
    return database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  };
  await whySymbol({ qualified_name: "a.py" }, at);
  const ofCheckout = count("facts.db", "facts");
  await reindex({ full: true }, at);
  expect(await history("total")).toHaveLength(6);
  expect(count("facts.db", "facts")).toBe(ofCheckout);
  for (let step = 6; step < 11; step++) {
    commit(`${step}`, { "a.py": pythonFunction("total", "box", `log(${step})`) });
    expect(await history("total")).toHaveLength(step + 1);
  }
  expect(count("traceability.db", "symbol_trails")).toBe(3);
});

test("an edit of a comment that holds a glob, and a semicolon that is a statement, are not passed over", async () => {
  const version = (note: string, end: string) => ({
    "Match.java": `class Match {
  /**
   * ${note}
   * As in "a/b/*".
   */
  static void run(boolean ready) {
    if (ready)${end}
      start();
  }
}
`,
  });
  const { write, commit, history } = project(version("Matches.", ""));
  commit("start");
  write(version("Matches in any case.", ""));
  commit("note");
  write(version("Matches in any case.", ";"));
  commit("slip");
  expect((await history("Match.run")).slice(0, 2)).toEqual(["slip: body", "note: documentation"]);
});

test("dropping the semicolons of a script is formatting", async () => {
  const { write, commit, history } = project({
    "swap.js": "function swap(a, b) {\n  [a, b] = [b, a];\n  do {\n    log(a);\n  } while (more(b));\n  return a;\n}\n",
  });
  commit("start");
  write({
    "swap.js": "function swap(a, b) {\n  ;[a, b] = [b, a]\n  do {\n    log(a)\n  } while (more(b))\n  return a\n}\n",
  });
  commit("style");
  expect((await history("swap"))[0]).toBe("style: formatting");
});
