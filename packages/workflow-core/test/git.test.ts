import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFolder, writeFiles } from "../../../test/support/repository.js";
import { createProject, refusal } from "./support.js";

const gitIn = (cwd: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

async function claimed(files = {}, sessionOptions = {}) {
  const project = createProject(
    { "old.txt": "old", "kept.txt": "kept", ".gitignore": "*.log", ...files },
    sessionOptions,
  );
  project.commit();
  const remote = createFolder();
  gitIn(remote, "init", "--bare");
  project.git("remote", "add", "origin", remote);
  const id = await project.create("Fix the café's login!");
  const agent = project.connect();
  await agent.claimPhase();
  return { ...project, remote, id, agent, branch: `${id}-fix-the-cafe-s-login` };
}

test("only the named files are committed, with the trailers, and pushed", async () => {
  const { agent, git, write, remote, id, branch, api } = await claimed();
  expect(await agent.setupBranch()).toMatchObject({ branch, created_branch: true });
  const files = ["-dash.txt", "a b/ü.txt", "st*r.txt", "old.txt"];
  write({
    "-dash.txt": "1",
    "a b/ü.txt": "2",
    "st*r.txt": "3",
    "old.txt": null,
    "star.txt": "not mine",
    "staged.txt": "not mine",
  });
  git("add", "staged.txt");
  const outcome = await agent.commitAndPush({ files: [...files, "kept.txt"], message: "--amend $(id)\n\n# Why" });
  expect(outcome).toMatchObject({ committed: true, pushed: true, files, commit: gitIn(remote, "rev-parse", branch) });
  expect(git("log", "-1", "--format=%B")).toBe(`--amend $(id)\n\n# Why\n\nTicket: ${id}\nPhase: Work`);
  expect(git("status", "--porcelain").split("\n")).toEqual(["A  staged.txt", "?? star.txt"]);
  await agent.completePhase();
  expect((await api.getTicketStatus({ ticket_id: id })).phases[0].commit).toBe(outcome.commit);
});

test("a commit is refused for a stranger, a folder, a missing or ignored file, and the wrong branch", async () => {
  const { agent, connect, git, write, id } = await claimed();
  await agent.setupBranch();
  write({ "src/a.txt": "a", "x.log": "secret" });
  const commit = (caller, files: string[], more = {}) =>
    refusal(caller.commitAndPush({ files, message: "m", ...more }));
  expect(await commit(connect(), ["src/a.txt"], { phase_id: `${id}/1` })).toBe("not_holder");
  expect(await commit(agent, ["src"])).toBe("not_a_file");
  expect(await commit(agent, ["."])).toBe("not_a_file");
  expect(await commit(agent, ["src/a.txt", "typo.txt"])).toBe("file_not_found");
  expect(await commit(agent, ["x.log"])).toBe("file_not_found");
  expect(await commit(agent, ["../a.txt"])).toBe("outside_project");
  expect(await commit(agent, ["kept.txt"])).toBe("nothing_to_commit");
  git("switch", "trunk");
  expect(await commit(agent, ["src/a.txt"])).toBe("wrong_branch");
  expect(git("rev-list", "--all", "--count")).toBe("1");
});

test("a rejected push keeps the commit, is never forced, and can be repeated", async () => {
  const { agent, git, write, commit, remote, branch } = await claimed();
  await agent.setupBranch();
  const theirs = commit("theirs");
  git("push", "origin", branch);
  git("reset", "--hard", "HEAD~1");
  git("config", "remote.origin.push", "+refs/heads/*:refs/heads/*");
  write({ "new.txt": "new", "old.txt": null });
  const input = { files: ["new.txt", "old.txt"], message: "mine" };
  expect(await agent.commitAndPush(input)).toMatchObject({
    commit: git("rev-parse", "HEAD"),
    pushed: false,
    push_error: expect.stringContaining("rejected"),
  });
  expect(gitIn(remote, "rev-parse", branch)).toBe(theirs);
  git("merge", "--no-edit", theirs);
  expect(await agent.commitAndPush(input)).toMatchObject({ committed: false, pushed: true });
});

test("a hook that fails in silence fails the commit", async () => {
  const { agent, root, write } = await claimed();
  write({ ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n", "kept.txt": "changed" });
  chmodSync(join(root, ".git/hooks/pre-commit"), 0o755);
  expect(await refusal(agent.commitAndPush({ files: ["kept.txt"], message: "m" }))).toBe("git_failed");
});

test("the user's editor, pager and SSH settings, and a hook's GIT_DIR, do no harm", async () => {
  const { agent, write, root } = await claimed();
  const settings = {
    EDITOR: "vi",
    GIT_PAGER: "less",
    GIT_SSH_COMMAND: "ssh -v",
    GIT_ASKPASS: "true",
    GIT_DIR: createFolder(),
    GIT_INDEX_FILE: "x",
  };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  write({ "kept.txt": "changed" });
  expect(await agent.commitAndPush({ files: [join(root, "kept.txt")], message: "m" })).toMatchObject({ pushed: true });
});

test("another agent's checkout is not switched, and a new worktree becomes the claim's own", async () => {
  const { agent, connect, create, git, commit, branch } = await claimed();
  await agent.setupBranch();
  commit("the first ticket's work");
  await create("second");
  const second = connect();
  await second.claimPhase();
  expect(await refusal(second.setupBranch())).toBe("checkout_in_use");
  expect(await refusal(second.setupBranch({ branch: "--force" }))).toBe("invalid_branch");
  const setup = await second.setupBranch({ new_worktree: true });
  expect(git("branch", "--show-current")).toBe(branch);
  expect(gitIn(setup.worktree, "rev-parse", "HEAD")).toBe(git("rev-parse", "trunk"));
  expect(await second.setupBranch({ new_worktree: true })).toMatchObject({
    worktree: setup.worktree,
    created_worktree: false,
  });
  writeFiles(setup.worktree, { "b.txt": "b" });
  expect(await second.commitAndPush({ files: ["b.txt"], message: "m" })).toMatchObject({
    branch: setup.branch,
    pushed: true,
  });
});

test("in blocking mode another agent's declared file cannot be committed", async () => {
  const { agent, api, create, write } = await claimed({ ".workflow/config.yaml": "file_conflicts: {mode: blocking}" });
  await api.claimPhase({ ticket_id: await create("other") });
  await api.declareFiles({ files: ["*.txt"] });
  write({ "kept.txt": "changed" });
  expect(await refusal(agent.commitAndPush({ files: ["kept.txt"], message: "m" }))).toBe("file_conflict");
});

test("a repository with no commit and no remote gets its first commit", async () => {
  const { api, create } = createProject({ "a.txt": "a" });
  await create("first");
  await api.claimPhase();
  await api.setupBranch();
  expect(await api.commitAndPush({ files: ["a.txt"], message: "m" })).toMatchObject({ committed: true, pushed: false });
});

test("a commit and a completion reindex, and a failure there undoes nothing", async () => {
  const afterWork = vi.fn().mockRejectedValue(new Error("index is broken"));
  const { agent, write } = await claimed({}, { afterWork });
  write({ "kept.txt": "changed" });
  expect(await agent.commitAndPush({ files: ["kept.txt"], message: "m" })).toMatchObject({
    pushed: true,
    reindex_error: "index is broken",
  });
  expect(await agent.completePhase()).toMatchObject({ ticket_status: "closed", reindex_error: "index is broken" });
  expect(afterWork.mock.calls.map(([event]) => event)).toEqual(["commit", "completion"]);
});
