import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFolder, writeFiles } from "../../../test/support/repository.js";
import { createProject, refusal } from "./support.js";

test("each ticket is in one lane, and a search narrows all lanes", async () => {
  const { api, create } = createProject();
  const ready = await create("Ready one");
  const waiting = await create("Waiting", { depends_on: [ready] });
  const [held, failed, deferred, closed] = [
    await create("Held one"),
    await create("Failed"),
    await create("Later"),
    await create("Over"),
  ];
  const gated = await create("Gated", { phases: ["Review=human"] });
  await api.failPhase({ agent_id: (await api.claimPhase({ ticket_id: failed })).agent_id, reason: "No" });
  await api.claimPhase({ ticket_id: held });
  await api.updateTicket({ ticket_id: deferred, status: "deferred" });
  await api.updateTicket({ ticket_id: closed, status: "closed" });
  const ids = async (input) => Object.values(await api.getLanes(input)).map(({ items }) => items.map(({ id }) => id));
  expect(await ids({})).toEqual([[waiting, failed], [ready], [held], [gated], [deferred], [closed]]);
  expect(await ids({ query: "ONE" })).toEqual([[], [ready], [held], [], [], []]);
  expect((await api.getLanes({ limit: 1 })).blocked).toMatchObject({ total: 2, items: [{ blocked_by: [ready] }] });
});

test("a ticket's graph goes both ways, leaves out siblings, and keeps the nearest", async () => {
  const { api, create } = createProject();
  const first = await create("First");
  const second = await create("Second", { depends_on: [first] });
  const subject = await create("Subject", { depends_on: [second] });
  const later = await create("Later", { depends_on: [subject, first] });
  await create("Sibling", { depends_on: [second] });
  const graph = await api.getTicketGraph({ ticket_id: subject });
  expect(graph).toMatchObject({ is_cut: false, tickets: [subject, second, later, first].map((id) => ({ id })) });
  expect(graph.tickets[2].depends_on).toEqual([subject, first].sort());
  expect(await api.getTicketGraph({ ticket_id: subject, limit: 3 })).toMatchObject({
    is_cut: true,
    tickets: [{ id: subject }, { depends_on: [] }, { depends_on: [subject] }],
  });
});

async function claimed(files = {}) {
  const project = createProject(files);
  project.commit();
  await project.create("Work");
  const { agent_id } = await project.api.claimPhase({});
  const review = async (result = {}) => {
    const { gate_id } = await project.api.requestHumanReview({ agent_id, question: "Good?", ...result });
    return (input = {}) => project.api.getGateDiff({ gate_id, ...input });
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

test("a merged branch still shows its commits", async () => {
  const { api, agent_id, git, write, review } = await claimed();
  const { branch } = await api.setupBranch({ agent_id });
  for (const file of ["a.txt", "b.txt"]) {
    write({ [file]: "text\n" });
    await api.commitAndPush({ agent_id, files: [file], message: file, push: false });
  }
  const diff = await review();
  git("switch", "trunk");
  git("merge", branch);
  expect(listed(await diff())).toEqual(["Commit added a.txt", "Commit added b.txt"]);
});

test("a branch is compared with where it began when the default branch has an unusual name", async () => {
  const { api, agent_id, git, commit, review } = await claimed({ "a.txt": "text\n" });
  git("branch", "--move", "stable");
  const { branch } = await api.setupBranch({ agent_id });
  commit("Work", { "b.txt": "more\n" });
  const diff = await review();
  expect(listed(await diff())).toEqual(["Branch added b.txt"]);
  git("switch", "stable");
  git("branch", "--delete", "--force", branch);
  expect(await diff()).toMatchObject({ total: 0, missing: [branch] });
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
