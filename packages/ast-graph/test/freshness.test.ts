import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { RebuildableDatabase, Session } from "@worklore/kernel";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import { exportEdges, findCallers, getDiffImpact, index, searchSymbols } from "../dist/index.js";
import { projects } from "./projects/index.js";
import { servedProjects } from "./projects/served.js";
import { testedProjects } from "./projects/tested.js";

function openSession(cwd, longLived = true) {
  const session = new Session({ cwd, longLived });
  onTestFinished(() => session.close());
  return { session };
}

async function rebuiltEdges(root) {
  const copy = join(createFolder(), basename(root));
  cpSync(root, copy, { recursive: true, filter: (path) => !/graph\.db|-shm$/.test(path) });
  const edges = await exportEdges({}, { cwd: copy });
  rmSync(dirname(copy), { recursive: true });
  return edges;
}

const pick = (items, at) => items[at % items.length];

/** Each edit takes the current files, the original ones and two numbers, and gives the files to write. */
const EDITS = {
  deleteLine(files, _, a, b) {
    const [path, text] = pick(Object.entries(files), a);
    const lines = text.split("\n");
    return { [path]: lines.toSpliced(b % lines.length, 1).join("\n") };
  },
  replaceName(files, _, a, b) {
    const [path, text] = pick(Object.entries(files), a);
    const names = text.replace(/=> .*/g, "").match(/\b[A-Za-z]\w{2,}(?=[(<.:])|\b[A-Z]\w+/g) ?? ["none"];
    return { [path]: text.replace(new RegExp(`\\b${pick(names, b)}\\b`), pick([...names, "fresh"], a + b)) };
  },
  deleteFile: (files, _, a) => (Object.keys(files).length > 2 ? { [pick(Object.keys(files), a)]: null } : {}),
  moveFile(files, _, a, b) {
    const path = pick(Object.keys(files), a);
    return { [path]: null, [join(dirname(pick(Object.keys(files), b)), basename(path))]: files[path] };
  },
  copyFile(files, _, a) {
    const path = pick(Object.keys(files), a);
    return { [join(dirname(path), `copy_${basename(path)}`)]: files[path] };
  },
  restoreFile: (_, original, a) => Object.fromEntries([pick(Object.entries(original), a)]),
  restoreAll: (_, original) => original,
};

const inFolders = (...names) =>
  Object.fromEntries(
    names.flatMap((name, at) =>
      Object.entries(servedProjects[name].files).map(([path, text]) => [`a${at}/${path}`, text]),
    ),
  );
const applications = {
  routes: inFolders("FastAPI", "Django", "Hono", "gin and chi"),
  fixtures: testedProjects.pytest,
};

describe.each(Object.entries({ ...projects, ...applications }))("%s", (_, original) => {
  test("after any edits the graph equals a rebuilt one", async () => {
    // Enough other files that an update compares versions, and does not just resolve everything.
    const padding = Object.fromEntries(
      Array.from({ length: 12 }, (_, at) => [`pad/p${at}.js`, `export const p = ${at};`]),
    );
    const repository = createRepository({ ...original, ...padding });
    const options = openSession(repository.root);
    const files = { ...original };
    const kinds = fc.constantFrom(...Object.keys(EDITS), "deleteLine", "replaceName", "replaceName");
    const edits = fc.sample(fc.tuple(kinds, fc.nat(999), fc.nat(999)), {
      seed: Number(process.env.WORKLORE_SEED ?? 7),
      numRuns: Number(process.env.WORKLORE_EDITS ?? 30),
      unbiased: true,
    });
    for (const [kind, a, b] of edits) {
      const changes = EDITS[kind](files, original, a, b);
      repository.write(changes);
      for (const [path, text] of Object.entries(changes))
        text === null ? delete files[path] : Object.assign(files, { [path]: text });
      expect(await exportEdges({}, options), `${kind} ${Object.keys(changes)}`).toEqual(
        await rebuiltEdges(repository.root),
      );
    }
  }, 600_000);

  test("a first build that is large enough for a thread of its own gives the same graph, and updates as well", async () => {
    const large = createRepository({ ...original, "pad/long.py": `# ${"padding ".repeat(60_000)}\n` });
    expect(await exportEdges({}, { cwd: large.root })).toEqual(
      await exportEdges({}, { cwd: createRepository(original).root }),
    );
    large.write({ ...EDITS.moveFile(original, original, 1, 2), "pad/long.py": null });
    expect(await exportEdges({}, { cwd: large.root })).toEqual(await rebuiltEdges(large.root));
  });
});

const small = {
  "lib.py": "def work():\n    print(1)\n\ndef other(): ...\n",
  "user.py": "from lib import work\nfrom late import help\ndef run():\n    work()\n    help()\n",
  "bystander.py": "from lib import other\nother()\n",
  "alone.py": "x = 1\n",
};
const callers = async (symbol, options) => (await findCallers({ symbol }, options)).items.map(({ caller }) => caller);

test("only what an edit can affect is redone", async () => {
  const { root, write } = createRepository(small);
  const work = () => index({}, { cwd: root });
  await work();
  expect(await work()).toMatchObject({ changed_files: 0, parsed_files: 0, resolved_files: 0 });
  write({ "lib.py": `\n\n${small["lib.py"].replace("1", "2")}def added(): ...\n` });
  expect(await work()).toMatchObject({ parsed_files: 1, resolved_files: 1 });
  expect(await callers("work", { cwd: root })).toEqual(["user.run"]);
  write({ "lib.py": small["lib.py"].replace("work", "renamed") });
  expect(await work()).toMatchObject({ parsed_files: 1, resolved_files: 2 });
  write({ "late.py": "def help(): ...\n" });
  expect(await work()).toMatchObject({ parsed_files: 1, resolved_files: 2 });
  expect(await callers("help", { cwd: root })).toEqual(["user.run"]);
});

describe.each([
  ["a server", true],
  ["a command", false],
])("%s", (_, longLived) => {
  test("sees each change at once", async () => {
    const repository = createRepository({ ...small, ".gitignore": "out/\n" });
    const { root, git, write } = repository;
    mkdirSync(join(root, "empty/deep"), { recursive: true });
    repository.commit();
    const options = openSession(root, longLived);
    const expectCallers = async (...names) => {
      // The second answer comes from a server that trusts its watches.
      for (let round = 0; round < 3; round++) expect(await callers("work", options)).toEqual(names);
    };
    const use = "from lib import work\nwork()\n";
    await expectCallers("user.run");
    write({ "user.py": small["user.py"].replace("run", "nur") });
    await expectCallers("user.nur");
    write({ "empty/deep/a.py": use, "out/b.py": use });
    await expectCallers("empty.deep.a", "user.nur");
    renameSync(join(root, "empty"), join(root, "moved"));
    await expectCallers("moved.deep.a", "user.nur");
    write({ "moved/deep/a.py": "", ".gitignore": "" });
    await expectCallers("out.b", "user.nur");
    write({ out: null });
    write({ "out/c.py": use });
    await expectCallers("out.c", "user.nur");
    write({ "out/c.py": "" });
    await expectCallers("user.nur");

    git("checkout", "-b", "side");
    repository.commit("side", { "side.py": use });
    git("checkout", "trunk");
    await expectCallers("user.run");
    repository.commit("trunk", { "main.py": use });
    git("rebase", "trunk", "side");
    await expectCallers("main", "side", "user.nur");
    write({ ".workflow/config.yaml": "graph:\n  exclude: [side.py]\n" });
    await expectCallers("main", "user.nur");
  });
});

test("a new worktree parses only the files that differ, and has a graph of its own", async () => {
  const { root, git, commit } = createRepository(small);
  commit();
  await index({}, { cwd: root });
  const worktree = join(createFolder(), "other");
  git("worktree", "add", "--detach", worktree);
  writeFileSync(join(worktree, "alone.py"), "from lib import work\nwork()\n");
  expect(await index({}, { cwd: worktree })).toMatchObject({ files: 4, parsed_files: 1, resolved_files: 1 });
  expect((await findCallers({ symbol: "work", worktree }, { cwd: root })).total).toBe(2);
  expect(await callers("work", { cwd: root })).toEqual(["user.run"]);
  await expect(findCallers({ symbol: "work", worktree: createFolder() }, { cwd: root })).rejects.toMatchObject({
    code: "unknown_worktree",
  });
});

test.each([
  ["graph.db", "garbage"],
  ["facts.db", "garbage"],
  ["facts.db", null],
])("%s is rebuilt unasked after it becomes %s", async (name, content) => {
  const { root, write } = createRepository(small);
  await index({}, { cwd: root });
  write({ [`.git/worklore/${name}`]: content?.repeat(1000) ?? null, "alone.py": "from lib import work\nwork()\n" });
  expect(await callers("work", { cwd: root })).toEqual(["alone", "user.run"]);
  expect((await searchSymbols({ query: "work" }, { cwd: root })).total).toBe(1);
});

test("a server that sees no edit still rebuilds a graph that another version has taken over", async () => {
  const { root } = createRepository(small);
  const { session } = openSession(root);
  // The watcher trusts its silence only after a scan that found all its watches in place.
  for (let round = 0; round < 3; round++) await index({}, { session });
  (await RebuildableDatabase.open(join(root, ".git/worklore/graph.db"), { version: 1, create() {} })).close();
  expect(await callers("work", { session })).toEqual(["user.run"]);
});

test("damaged facts of an old version are parsed again", async () => {
  const { root, commit, write } = createRepository(small);
  commit();
  write({ "lib.py": "def work():\n    return 2\n" });
  await getDiffImpact({}, { cwd: root });
  const file = join(root, ".git/worklore/facts.db");
  writeFileSync(file, readFileSync(file, "latin1").replaceAll('{"', "[?"), "latin1");
  expect((await getDiffImpact({}, { cwd: root })).changed.items).toMatchObject([
    { qualified_name: "lib.work", change: "body" },
    { qualified_name: "lib.other", change: "removed" },
  ]);
});

test.each([
  ["another version left", () => "old 1"],
  ["no checkout uses", (key: string) => key],
])("facts that %s are dropped, and the file shrinks", async (_, keyLike) => {
  const { root, write } = createRepository(small);
  await index({}, { cwd: root });
  const file = join(root, ".git/worklore/facts.db");
  const database = new Sqlite(file);
  const key = database.prepare("SELECT key FROM facts").pluck().get();
  const insert = database.prepare("INSERT INTO facts (rowid, key, statements) VALUES (?, ?, zeroblob(1000000))");
  for (let row = -12; row < 0; row++) insert.run(row, `${row} ${keyLike(key)}`);
  database.close();
  write({ "alone.py": "from lib import work\nwork()\n" });
  expect(await callers("work", { cwd: root })).toEqual(["alone", "user.run"]);
  expect(statSync(file).size).toBeLessThan(8_000_000);
});

test("indexing writes nothing in the working tree, in git or outside it", async () => {
  const repository = createRepository(small);
  repository.commit();
  await index({}, { cwd: repository.root });
  expect(repository.git("status", "--porcelain", "--ignored")).toBe("");

  const folder = createFolder({ ...small, ".gitignore": "alone.py\n", "node_modules/x/index.js": "" });
  const before = readdirSync(folder);
  expect(await index({}, { cwd: folder })).toMatchObject({ files: 3 });
  expect(readdirSync(folder)).toEqual(before);
  expect(existsSync(join(folder, ".git"))).toBe(false);
});
