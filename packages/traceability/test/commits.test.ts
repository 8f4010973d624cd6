import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { createFolder } from "../../../test/support/repository.js";
import {
  getCommitContext,
  getSymbolHistory,
  getTicketImpact,
  readCommits,
  reindex,
  reindexAfter,
} from "../dist/index.js";
import { project, pythonFunction, withContext } from "./support.js";

const subjects = async (ticket_number, at) =>
  (await getTicketImpact({ ticket_number }, at)).commits.items.map((c) => c.subject);
const config = (text) => ({ ".workflow/config.yaml": `traceability:\n  ${text}\n` });

test("a ticket has its commits, symbols, files and title", async () => {
  const { commit, at } = project({ "tickets/0042_sum.md": "# Ticket 0042: Sum things\n" });
  commit("start");
  commit("impl: add the sum (0042)", { "-a ü.py": pythonFunction("total", "box") });
  const sha = commit("tune\n\nTicket: 0042\nPhase: review", { "-a ü.py": pythonFunction("total", "box", "log()") });
  const impact = await getTicketImpact({ ticket_number: "42" }, at);
  expect(impact).toMatchObject({
    ticket: "0042",
    title: "Sum things",
    files: { items: [{ path: "-a ü.py", change: "added" }] },
  });
  expect(impact.commits.items.map(({ phase }) => phase)).toEqual(["review", "implementation"]);
  expect(impact.symbols.items).toMatchObject([{ changes: ["added", "body"], file: "-a ü.py", line: 1 }]);
  expect(await getCommitContext({ commit_sha: sha.slice(0, 8) }, at)).toMatchObject({
    sha,
    tickets: [{ id: "0042", via: "trailer", title: "Sum things" }],
    symbols: { items: [{ changes: ["body"] }] },
  });
  await expect(getCommitContext({ commit_sha: "--all" }, at)).rejects.toMatchObject({ code: "commit_not_found" });
});

test("a merged branch gives its ticket to its commits, as long as the merge is in HEAD", async () => {
  const { commit, git, at } = project();
  commit("start");
  git("switch", "-c", "0007-cache");
  commit("work");
  commit("aside (0008)");
  git("switch", "trunk");
  commit("other");
  git("merge", "--no-ff", "0007-cache", "-m", "Merge pull request #7 from fork/0007-cache");
  expect(await subjects("0007", at)).toEqual(["Merge pull request #7 from fork/0007-cache", "work"]);
  expect(await subjects("#7", at)).toHaveLength(3);
  git("switch", "--detach", "0007-cache");
  expect(await subjects("0007", at)).toEqual([]);
});

test("a commit that names no ticket belongs to that of the comment that it writes", async () => {
  const { commit, at } = project();
  const sha = commit("write", { "a.py": "# Ticket: 0011_x\nx = 1\n" });
  commit("edit", { "a.py": "# Ticket: 0011_x\nx = 2\n" });
  expect(await subjects("0011", at)).toEqual(["write"]);
  expect((await getCommitContext({ commit_sha: sha }, at)).tickets).toMatchObject([{ id: "0011", via: "comment" }]);
});

test("rewritten and pruned history leaves nothing behind", async () => {
  const { commit, git, at } = project();
  commit("start");
  commit("first try (0001)");
  expect(await subjects("0001", at)).toEqual(["first try (0001)"]);
  git("commit", "--amend", "--allow-empty", "-m", "second try (0001)");
  git("reflog", "expire", "--expire=now", "--all");
  git("gc", "--prune=now");
  expect(await subjects("0001", at)).toEqual(["second try (0001)"]);
  expect((await reindex({}, at)).commits).toBe(2);
});

test("each worktree of a bare repository sees its own ancestry", async () => {
  const { commit, git, root } = project();
  commit("start (0001)");
  git("branch", "old");
  commit("more (0001)");
  const folder = createFolder();
  git("clone", "--bare", root, join(folder, "bare"));
  for (const branch of ["trunk", "old"]) git("-C", join(folder, "bare"), "worktree", "add", `../${branch}`, branch);
  const at = { cwd: join(folder, "trunk") };
  expect(await subjects("0001", at)).toHaveLength(2);
  expect((await getTicketImpact({ ticket_number: "0001", worktree: "../old" }, at)).commits.total).toBe(1);
});

test("a shallow clone says so, and gains its past when deepened", async () => {
  const { commit, git, root } = project();
  commit("one", { "a.py": pythonFunction("total", "box") });
  commit("two", { "a.py": pythonFunction("total", "box", "log()") });
  const cwd = createFolder();
  git("clone", "--depth=1", `file://${root}`, cwd);
  expect(await getSymbolHistory({ qualified_name: "total" }, { cwd })).toMatchObject({ total: 1, is_cut_off: true });
  git("-C", cwd, "fetch", "--unshallow");
  expect(await getSymbolHistory({ qualified_name: "total" }, { cwd })).toMatchObject({ total: 2, is_cut_off: false });
});

test("a lost blob costs only the edited move that needs it", async () => {
  const { commit, git, root, at } = project();
  const version = (extra) => pythonFunction("total", "box", extra);
  commit("one (0001)", { "a.py": version("") });
  commit("two", { "a.py": null, "b.py": version("log()") });
  commit("three", { "b.py": version("lost()") });
  const lost = git("rev-parse", "HEAD:b.py");
  commit("four", { "b.py": null, "c.py": version("note()") });
  commit("five", { "c.py": null, "d.py": version("tell()") });
  rmSync(join(root, ".git/objects", lost.slice(0, 2), lost.slice(2)));

  const commits = await withContext(root, readCommits);
  expect(commits.map(({ files }) => files.map(({ change, path }) => `${change} ${path}`).join())).toEqual([
    "moved d.py",
    "removed b.py,added c.py",
    "modified b.py",
    "moved b.py",
    "added a.py",
  ]);
  const onWarning = vi.fn();
  const history = await withContext(root, ({ session }) => getSymbolHistory({ qualified_name: "total" }, { session }), {
    onWarning,
  });
  expect(history.items[0].subject).toBe("five");
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("lacks files"));
  expect((await getCommitContext({ commit_sha: "HEAD~2" }, at)).subject).toBe("three");
});

test.each(["blob:none", "tree:0"])(
  "a clone with the filter %s has its commits while its remote is away",
  async (filter) => {
    const { commit, git, root } = project();
    commit("one (0001)", { "a.py": pythonFunction("total", "box") });
    commit("two", { "a.py": null, "b.py": pythonFunction("total", "box", "log()") });
    commit("three (0001)", { "b.py": pythonFunction("total", "box", "note()") });
    git("config", "uploadpack.allowFilter", "true");
    const cwd = createFolder();
    git("clone", `--filter=${filter}`, `file://${root}`, cwd);
    rmSync(root, { recursive: true });
    await withContext(
      cwd,
      async (context) => {
        expect((await readCommits(context)).map(({ subject }) => subject)).toEqual([
          "three (0001)",
          "two",
          "one (0001)",
        ]);
        expect(await subjects("0001", context)).toHaveLength(2);
        await expect(getSymbolHistory({ qualified_name: "gone" }, context)).rejects.toMatchObject({
          code: "symbol_not_found",
        });
        expect((await getSymbolHistory({ qualified_name: "total" }, context)).symbol.file).toBe("b.py");
      },
      { onWarning() {} },
    );
  },
);

test("the user's git config and a hook's environment change nothing", async () => {
  const { commit, git, root } = project();
  commit("one", { "src/é.py": pythonFunction("total", "box") });
  git("mv", "src/é.py", "src/b.py");
  commit("two");
  const settings = {
    "diff.renames": "copies",
    "log.showRoot": "false",
    "log.follow": "true",
    "color.diff": "always",
    "format.pretty": "oneline",
    "diff.orderFile": "none",
  };
  for (const setting of Object.entries(settings)) git("config", ...setting);
  vi.stubEnv("GIT_DIR", ".git").stubEnv("GIT_INDEX_FILE", ".git/index");
  const commits = await withContext(join(root, "src"), readCommits).finally(vi.unstubAllEnvs);
  expect(commits.map(({ files }) => files)).toEqual([
    [{ path: "src/b.py", old_path: "src/é.py", change: "moved", current_path: "src/b.py" }],
    [{ path: "src/é.py", change: "added", current_path: "src/b.py" }],
  ]);
});

test("a repository without commits is empty, not broken", async () => {
  const { at, history } = project({ "a.py": "def f(): pass\n" });
  expect(await reindex({}, at)).toMatchObject({ commits: 0 });
  expect(await history("f")).toEqual([]);
});

test("a change of patterns applies to old commits", async () => {
  const { commit, write, at } = project();
  commit("T77 done");
  expect(await subjects("77", at)).toEqual([]);
  write(config("ticket_patterns: ['T(\\d+)']"));
  expect(await subjects("77", at)).toEqual(["T77 done"]);
  write(config("ticket_patterns: ['(']"));
  await expect(reindex({}, at)).rejects.toMatchObject({ code: "invalid_config" });
});

test.each([
  ["phase_pattern", "phase_pattern: '^(a+)+$'\n  ticket_patterns: ['T(\\d+)']"],
  ["ticket_patterns", "phase_pattern: '^(\\w+):'\n  ticket_patterns: ['^(a+)+$']"],
])("a runaway %s is stopped and named", async (setting, settings) => {
  const { commit, at } = project(config(settings));
  commit(`${"a".repeat(60)}!`);
  await expect(reindex({}, at)).rejects.toThrow(`traceability.${setting} takes too long`);
});

test("phase_pattern replaces the default prefixes", async () => {
  const { commit, at } = project(config("phase_pattern: '^\\[(\\w+)\\]'"));
  const phases = [];
  for (const subject of ["[Spike] try", "fix: it"]) {
    commit(subject);
    phases.push((await getCommitContext({ commit_sha: "HEAD" }, at)).phase);
  }
  expect(phases).toEqual(["spike", null]);
});

test("a damaged index is rebuilt", async () => {
  const { commit, root, at } = project();
  commit("one (0001)");
  await reindex({}, at);
  writeFileSync(join(root, ".git/worklore/traceability.db"), "not a database, but long enough to be read as one");
  expect(await subjects("0001", at)).toEqual(["one (0001)"]);
});

test("db_path cannot leave the working tree or take another program's file", async () => {
  const { commit, root, write, at } = project(config("db_path: build/trace.db"));
  commit("one");
  await reindex({}, at);
  expect(existsSync(join(root, "build/trace.db"))).toBe(true);

  symlinkSync(createFolder(), join(root, "link"));
  for (const path of ["../out.db", "link/x.db", ".git/worklore/workflow.db"]) {
    write(config(`db_path: ${path}`));
    await expect(reindex({}, at)).rejects.toMatchObject({ code: "outside_project" });
  }

  const foreign = join(root, "theirs.db");
  new Sqlite(foreign).exec("CREATE TABLE commits (x)").close();
  const before = readFileSync(foreign);
  write(config("db_path: theirs.db"));
  const onWarning = vi.fn();
  await withContext(root, readCommits, { onWarning });
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("db_path is ignored"));
  await expect(reindex({ db_path: foreign }, at)).rejects.toMatchObject({ code: "foreign_file" });
  expect(readFileSync(foreign)).toEqual(before);
});

test("index_on_completion governs completions and not commits", async () => {
  const { commit, root } = project(config("index_on_completion: false"));
  commit("one");
  expect(await withContext(root, (context) => reindexAfter("completion", context))).toBeUndefined();
  expect(await withContext(root, (context) => reindexAfter("commit", context))).toMatchObject({ new_commits: 1 });
});
