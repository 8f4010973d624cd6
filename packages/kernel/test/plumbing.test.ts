import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import {
  blobId,
  currentBranch,
  diagnose,
  listFiles,
  listIndexEntries,
  listWorktrees,
  literalPath,
  locateProject,
  paginate,
  RebuildableDatabase,
  readBlobs,
  readReflog,
  readYamlFile,
  Session,
  splitWords,
  unfinishedOperation,
  worktreeRecords,
} from "../dist/index.js";

test("paging visits every item once, whatever their sizes", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(9_000), { maxLength: 120 }),
      fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined }),
      (sizes, limit) => {
        const items = sizes.map((size) => "x".repeat(size));
        const seen = [];
        for (let cursor = "0"; cursor !== null; ) {
          const page = paginate(items, { limit, cursor });
          if (limit === undefined) expect(JSON.stringify(page).length).toBeLessThan(12_000);
          seen.push(...page.items);
          cursor = page.next_cursor;
        }
        expect(seen).toEqual(items);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test("blobs stream in order, with git's own ids", async () => {
  const contents = [Buffer.alloc(0), Buffer.from("a\n1 blob 3\n"), Buffer.alloc(300_000, 10)];
  const { root, git, commit } = createRepository(Object.fromEntries(contents.entries()));
  commit();
  const ids = contents.map((_, at) => git("rev-parse", `HEAD:${at}`));
  expect(contents.map(blobId)).toEqual(ids);
  const read = [];
  for await (const { content } of readBlobs([...ids, "f".repeat(40), ids[1]], { cwd: root }))
    read.push(content?.toString("latin1"));
  expect(read).toEqual([...contents, undefined, contents[1]].map((content) => content?.toString("latin1")));
});

test("files are listed by kind, once each, also amid a merge", async () => {
  const { root: cwd, git, commit, write } = createRepository({ ".gitignore": "*.log", "a*": "", ab: "0" });
  commit();
  git("switch", "-c", "side");
  commit("side", { ab: "1" });
  git("switch", "trunk");
  commit("trunk", { ab: "2" });
  expect(await unfinishedOperation(join(cwd, ".git"), { cwd })).toBeUndefined();
  expect(() => git("cherry-pick", "side")).toThrow();
  expect(await unfinishedOperation(join(cwd, ".git"), { cwd })).toBe("a cherry-pick");
  write({ "new\nline": "", "x.log": "", "out/x": "" });
  expect(await listFiles({ cwd, only: "tracked" })).toEqual([".gitignore", "a*", "ab"]);
  expect(await listFiles({ cwd, only: "untracked", ignore: ["out"] })).toEqual(["new\nline"]);
  expect(await listFiles({ cwd, pathspecs: [literalPath("a*"), "out"] })).toEqual(["out/x", "a*"]);
  const unmerged = (await listIndexEntries({ cwd })).filter(({ isUnmerged }) => isUnmerged);
  expect(unmerged.map(({ path }) => path)).toEqual(["ab", "ab", "ab"]);
});

test("worktrees, branches and reflogs are told before the first commit, and whatever a folder is called", async () => {
  const { root, git, commit } = createRepository();
  const primary = { path: root, head: null, branch: "trunk", isLinked: false, isLocked: false };
  expect(await listWorktrees({ cwd: root })).toEqual([primary]);
  expect(await currentBranch({ cwd: root })).toBe("trunk");
  expect(await readReflog("HEAD", { cwd: root })).toEqual([]);
  const head = commit("first");
  const path = join(createFolder(), "a\n\nworktree é");
  git("worktree", "add", "--detach", path);
  git("worktree", "lock", "--reason=one\nbranch refs/heads/two", path);
  expect(await listWorktrees({ cwd: root })).toEqual([
    { ...primary, head },
    { path, head, branch: null, isLinked: true, isLocked: true },
  ]);
  expect(worktreeRecords(join(root, ".git"))).toMatchObject([{ path }]);
  expect(await currentBranch({ cwd: path })).toBeNull();
  const movedAtMs = Number(git("log", "-1", "--format=%ct")) * 1000;
  const moves = await readReflog("refs/heads/trunk", { cwd: path });
  expect(moves).toEqual([{ commit: head, movedAtMs, message: "commit (initial): first" }]);
});

test.each([
  ["2.9.5", "problem"],
  ["2.33.8", "problem"],
  ["2.34.1 (Apple Git-1)", "ok"],
  ["3.0.0.windows.1", "ok"],
])("doctor's verdict on git %s is %s", async (version, status) => {
  const session = new Session({ cwd: createRepository().root });
  const project = await session.project();
  const bin = createFolder();
  writeFileSync(join(bin, "git"), `#!/bin/sh\necho "git version ${version}"\n`, { mode: 0o755 });
  vi.stubEnv("PATH", bin);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await diagnose({ session, project })).toContainEqual({ check: "git", status, detail: expect.any(String) });
});

test("a rebuildable file of another version starts afresh, and a failed write leaves nothing", async () => {
  const file = join(createFolder(), "a.db");
  const open = (version) =>
    RebuildableDatabase.open(file, {
      version,
      create: (made) => made.run(made.build.schema.createTable("rows").addColumn("n", "integer")),
    });
  const rows = (database) => database.all(database.build.selectFrom("rows").selectAll());
  const first = await open(1);
  const insert = (n) => first.run(first.build.insertInto("rows").values({ n }));
  await first.write(() => insert(1));
  await expect(first.write(() => insert(2) && Promise.reject(new Error("stop")))).rejects.toThrow("stop");
  expect(rows(first)).toEqual([{ n: 1 }]);
  first.close();
  const second = await open(2);
  expect(rows(second)).toEqual([]);
  second.close();
});

test("a config that links out of the project is refused unread", async () => {
  const { root } = createRepository();
  symlinkSync(join(createFolder({ secret: "a: [" }), "secret"), join(root, "config.yaml"));
  await expect(readYamlFile(await locateProject(root), "config.yaml")).rejects.toMatchObject({
    code: "outside_project",
  });
});

test("identifiers split into words", () => {
  expect(splitWords("parseHTTP2_url")).toEqual(["parse", "http", "2", "url"]);
  expect(splitWords("parseHTTP2_größe 文件")).toEqual(["parse", "http", "2", "größe", "文", "件"]);
});
