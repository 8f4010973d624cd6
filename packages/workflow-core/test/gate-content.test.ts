import { generateKeyPairSync } from "node:crypto";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { createFolder, writeFiles } from "../../../test/support/repository.js";
import { createProject, refusal } from "./support.js";

async function claimed(files = {}) {
  const project = createProject(files);
  project.commit();
  await project.create("Work");
  const { agent_id } = await project.api.claimPhase({});
  const review = async (result = {}) => {
    const { gate_id } = await project.api.requestHumanReview({ agent_id, question: "Good?", ...result });
    return Object.assign((input = {}) => project.api.getGateDiff({ gate_id, ...input }), { gate_id });
  };
  return { ...project, agent_id, review };
}

const listed = ({ items }) => items.map(({ part, change, path }) => `${part.split(" ")[0]} ${change} ${path}`);

test("a gate's diff is its branch and its worktree's edits, without what the default branch gained", async () => {
  const project = await claimed({ "a.txt": "one\n\ntwo\n", "old.txt": "kept\n", ".gitignore": ".env\n" });
  project.git("config", "diff.suppressBlankEmpty", "true");
  project.git("config", "diff.external", "false");
  const { worktree } = await project.api.setupBranch({ agent_id: project.agent_id, new_worktree: true });
  writeFiles(worktree, {
    "a.txt": "one\n\n2\n",
    "old.txt": null,
    "-né w*.txt": "kept\n",
    "b.bin": Buffer.from([0, 1]),
  });
  project.git("-C", worktree, "add", "--all");
  project.git("-C", worktree, "commit", "--message", "Work");
  const commit = project.git("-C", worktree, "rev-parse", "HEAD");
  project.commit("Elsewhere", { "other.txt": "other\n" });
  writeFiles(worktree, { "draft.md": "draft\n", ".env": "secret" });
  const diff = await (await project.review({ commit }))();
  expect(listed(diff)).toEqual([
    "Branch moved -né w*.txt",
    "Branch modified a.txt",
    "Branch added b.bin",
    "Not added draft.md",
  ]);
  expect(diff.items).toMatchObject([
    { old_path: "old.txt", patch: "" },
    { patch: "@@ -1,3 +1,3 @@\n one\n \n-two\n+2", added: 1, removed: 1 },
    { is_binary: true },
    { patch: "@@ -0,0 +1 @@\n+draft" },
  ]);
});

test("a gate shows the same after its branch is merged, deleted and collected, and in a clone", async () => {
  const { api, git, commit, review, root } = await claimed();
  git("switch", "--create", "work");
  commit("One", { "a.txt": "one\n" });
  commit("Two", { "b.txt": "two\n" });
  const diff = await review();
  const { items, revision } = await diff();
  expect(listed({ items })).toEqual(["Branch added a.txt", "Branch added b.txt"]);
  git("switch", "trunk");
  git("merge", "--squash", "work");
  commit("Merged", { "a.txt": "edited\n" });
  expect(await diff()).toMatchObject({ items, revision, has_moved: false });
  git("branch", "--delete", "--force", "work");
  git("reflog", "expire", "--expire=now", "--all");
  git("gc", "--prune=now");
  expect(await diff()).toMatchObject({ items, revision, missing: [] });
  await api.approveGate({ gate_id: diff.gate_id });
  await api.export();
  const clone = createProject();
  await clone.api.import({ from: join(root, ".workflow/export") });
  expect(await clone.api.getGateDiff({ gate_id: diff.gate_id })).toMatchObject({ items, revision, is_kept: true });
});

test("an approval is for the content that was read, and does not cover what follows", async () => {
  const { api, git, commit, write, review } = await claimed();
  git("switch", "--create", "work");
  write({ "a.txt": "one\n" });
  const diff = await review();
  const approve = (revision?: string) => refusal(api.approveGate({ gate_id: diff.gate_id, revision }));
  const first = await diff();
  commit("The same content");
  expect((await diff()).revision).toBe(first.revision);
  write({ "a.txt": "two\n" });
  const second = await diff();
  expect(second).toMatchObject({ has_moved: true });
  expect([await approve(), await approve(first.revision)]).toEqual(["work_moved", "work_moved"]);
  expect(await approve(second.revision)).toBe("accepted");
  commit("Later", { "a.txt": "three\n" });
  expect(await diff()).toMatchObject({ items: second.items, has_moved: true, is_kept: true });
});

test("a refusal keeps the content that was refused", async () => {
  const { api, write, review } = await claimed();
  write({ "design.md": "refused\n" });
  const diff = await review({ artifacts: ["design.md"] });
  write({ "design.md": "mended\n" });
  await api.rejectGate({ gate_id: diff.gate_id });
  expect((await diff()).items).toMatchObject([{ patch: "@@ -0,0 +1 @@\n+refused" }]);
});

const withUpstream =
  (name: string, bringIn: string[]) =>
  ({ git, commit }) => {
    git("branch", "--move", name);
    git("switch", "--create", "work");
    commit("One", { "a.txt": "one\n" });
    git("switch", name);
    commit("Elsewhere", { "other.txt": "other\n" });
    git("switch", "work");
    git(...bringIn, name);
  };

test.each<[string, (project) => unknown]>([
  ["that merged the default branch", withUpstream("trunk", ["merge", "--no-edit"])],
  ["that merged a default branch of an unusual name", withUpstream("stable", ["merge", "--no-edit"])],
  ["that was rebased onto a default branch of an unusual name", withUpstream("stable", ["rebase"])],
  [
    "that is stacked on another",
    ({ git, commit }) => {
      git("switch", "--create", "lower");
      commit("Lower", { "other.txt": "other\n" });
      git("switch", "--create", "work");
      commit("One", { "a.txt": "one\n" });
    },
  ],
  [
    "of which a copy was made half way",
    ({ git, commit }) => {
      git("switch", "--create", "work");
      commit("One", { "a.txt": "one\n" });
      git("branch", "backup");
    },
  ],
  [
    "that began at the remote's default branch, which is ahead of the local one",
    ({ git, commit, root }) => {
      git("remote", "add", "origin", root);
      git("switch", "--detach");
      git("update-ref", "refs/remotes/origin/trunk", commit("Elsewhere", { "other.txt": "other\n" }));
      git("switch", "--create", "work", "origin/trunk");
      commit("One", { "a.txt": "one\n" });
    },
  ],
  [
    "without a name",
    ({ git, commit }) => {
      git("switch", "--detach");
      commit("One", { "a.txt": "one\n" });
    },
  ],
])("a gate has all the work of a plain git branch %s, and no more", async (_, begin) => {
  const project = await claimed();
  begin(project);
  project.commit("Two", { "b.txt": "two\n" });
  const { items } = await (await project.review())();
  expect(items.map(({ path }) => path)).toEqual(["a.txt", "b.txt"]);
});

test("a commit from a worktree that Worklore was not told of brings its whole branch", async () => {
  const { git, commit, review } = await claimed();
  git("switch", "--create", "work");
  commit("One", { "a.txt": "one\n" });
  const last = commit("Two", { "b.txt": "two\n" });
  git("switch", "trunk");
  expect(listed(await (await review({ commit: last }))())).toEqual(["Branch added a.txt", "Branch added b.txt"]);
});

test("each file gets its own patch, whatever became of those before it", async () => {
  const { git, write, root, review } = await claimed({ a: "text\n", b: "text b\n", "c\nd": "diff --git a b\n" });
  git("switch", "--create", "work");
  write({ a: null, b: "text b\n", "c\nd": "diff --git c d\n", empty: "", long: "a line of text\n".repeat(20_000) });
  symlinkSync("b", join(root, "a"));
  expect((await (await review())({ limit: 10 })).items).toMatchObject([
    { path: "a", added: 1, removed: 1 },
    { path: "c\nd", patch: "@@ -1 +1 @@\n-diff --git a b\n+diff --git c d" },
    { path: "empty", patch: "" },
    { path: "long", added: 20_000, is_cut: true },
  ]);
  expect(git("status", "--porcelain")).toContain("?? empty");
});

test("a credential in the work reaches neither the kept copy nor an export", async () => {
  const { api, root, write, review } = await claimed();
  const key = String(generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }));
  write({ "notes.txt": `before\n${key}after\n` });
  const diff = await review({ artifacts: ["notes.txt"] });
  await api.approveGate({ gate_id: diff.gate_id });
  await api.export();
  expect((await diff()).items[0].patch).toMatch(/\+before\n.*\n\+after$/s);
  expect(readFileSync(join(root, ".workflow/export/gate_contents.jsonl"), "utf8")).not.toContain(key.split("\n")[1]);
});

test("without a branch only artifacts inside the project are read, and a long one is cut", async () => {
  const { root, write, review, api } = await claimed();
  const outside = join(createFolder({ "private.txt": "private words" }), "private.txt");
  write({ "design.md": "line\n".repeat(5_000), "unrelated.txt": "no" });
  symlinkSync(outside, join(root, "link"));
  const diff = await review({ artifacts: ["design.md", "link", outside], commit: "abcdef12" });
  const whole = await diff({ limit: 10 });
  expect(listed(whole)).toEqual(["Not added design.md", "Not added link"]);
  expect(whole).toMatchObject({ missing: ["abcdef12"], items: [{ added: 5_000, is_cut: false }, {}] });
  expect(JSON.stringify(whole)).not.toContain("private words");
  expect((await diff()).items[0].is_cut).toBe(true);
  expect(await refusal(api.getGateDiff({ gate_id: "none" }))).toBe("gate_not_found");
});

test("a stack that was rebased as a whole still leaves out the lower branch", async ({ skip }) => {
  const { git, commit, review } = await claimed();
  const [major, minor] = git("version").match(/\d+/g).map(Number);
  skip(major === 2 && minor < 38, "--update-refs came with git 2.38");
  git("switch", "--create", "lower");
  commit("Lower", { "lower.txt": "lower\n" });
  git("switch", "--create", "work");
  commit("One", { "a.txt": "one\n" });
  git("branch", "backup");
  commit("Two", { "b.txt": "two\n" });
  git("switch", "trunk");
  commit("Elsewhere", { "other.txt": "other\n" });
  git("rebase", "--update-refs", "trunk", "work");
  expect(listed(await (await review())())).toEqual(["Branch added a.txt", "Branch added b.txt"]);
});

test("a gate has what its holder committed on the default branch, and not another ticket's commits", async () => {
  const { commit, review } = await claimed();
  // A commit's time has whole seconds.
  await sleep(1_100);
  commit("One", { "a.txt": "one\n" });
  commit("Other\n\nTicket: wl-other", { "other.txt": "other\n" });
  commit("Two", { "b.txt": "two\n" });
  expect(listed(await (await review())())).toEqual(["Commit added a.txt", "Commit added b.txt"]);
});

test("a waiting gate says that its branch is gone", async () => {
  const { git, commit, review } = await claimed();
  git("switch", "--create", "work");
  commit("One", { "a.txt": "one\n" });
  const diff = await review();
  git("switch", "trunk");
  git("branch", "--delete", "--force", "work");
  expect((await diff()).notices).toEqual([expect.stringContaining("work no longer exists")]);
});
