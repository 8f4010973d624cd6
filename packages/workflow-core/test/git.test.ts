import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFolder, createRepository, writeFiles } from "../../../test/support/repository.js";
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
  project.git("push", "origin", "trunk");
  const id = await project.create("Fix the café's login!");
  const agent = project.connect();
  await agent.claimPhase();
  const hook = (name: string, script: string) =>
    writeFileSync(join(project.root, ".git/hooks", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const commitKept = (more = {}) => {
    project.write({ "kept.txt": "changed" });
    return agent.commitAndPush({ files: ["kept.txt"], message: "m", ...more });
  };
  const published = () => gitIn(remote, "for-each-ref");
  return { ...project, hook, commitKept, published, remote, id, agent, branch: `${id}-fix-the-cafe-s-login` };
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
  const { hook, commitKept } = await claimed();
  hook("pre-commit", "exit 1");
  expect(await refusal(commitKept())).toBe("git_failed");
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

type Scene = Awaited<ReturnType<typeof claimed>>;

test("a staged removal is committed as one, and the file stays on disk", async () => {
  const { agent, git, write, root, remote } = await claimed({ ".env": "A=old" });
  git("rm", "--cached", ".env");
  write({ ".env": "A=new" });
  const input = { files: [".env", ".gitignore"], message: "m" };
  expect(await refusal(agent.commitAndPush(input))).toBe("ambiguous_file");
  write({ ".gitignore": ".env" });
  expect(await agent.commitAndPush({ ...input, push: false })).toMatchObject({ files: input.files, uncommitted: [] });
  expect(await agent.commitAndPush(input)).toMatchObject({ committed: false, pushed: true });
  expect(gitIn(remote, "ls-tree", "--name-only", "trunk")).toBe(".gitignore\nkept.txt\nold.txt");
  expect(readFileSync(join(root, ".env"), "utf8")).toBe("A=new");
  expect(git("status", "--porcelain")).toBe("");
});

test("conflicts, and operations that are under way, stop a commit", async () => {
  const example = "<<<<<<< ours\n=======\n>>>>>>> theirs\n";
  const { agent, git, write, commit } = await claimed({ "guide.md": example });
  const attempt = (file: string) => refusal(agent.commitAndPush({ files: [file], message: "m", push: false }));
  git("switch", "-c", "side");
  commit("side", { "kept.txt": "side" });
  git("switch", "trunk");
  write({ "kept.txt": "stashed" });
  git("stash");
  const head = commit("trunk", { "kept.txt": "trunk" });
  for (const command of ["merge", "rebase", "cherry-pick", "revert"]) {
    expect(() => git(command, "side")).toThrow();
    write({ "old.txt": "edited" });
    expect(await attempt("old.txt")).toBe("operation_in_progress");
    git("checkout", "old.txt");
    git(command, "--abort");
  }
  expect(() => git("stash", "pop")).toThrow();
  expect(await attempt("kept.txt")).toBe("unresolved_conflict");
  write({ "guide.md": `Title\n=======\n${example}` });
  expect(git("rev-parse", "HEAD")).toBe(head);
  expect(await attempt("guide.md")).toBe("accepted");
  expect(git("status", "--porcelain")).toBe("UU kept.txt");
  git("add", "kept.txt");
  expect(await attempt("kept.txt")).toBe("unresolved_conflict");
});

test("a deleted folder, a nested repository and a file that git overlooks are refused; a file may become a folder", async () => {
  const { agent, git, write, hook } = await claimed({ "gone/a.txt": "a" });
  const attempt = (...files: string[]) => refusal(agent.commitAndPush({ files, message: "m" }));
  write({ gone: null, "kept.txt": "local only", "old.txt": null });
  write({ "old.txt/new.txt": "new", "old.txt/x.log": "ignored" });
  git("clone", ".", "nested");
  git("update-index", "--assume-unchanged", "kept.txt");
  expect(await attempt("gone")).toBe("not_a_file");
  expect(await attempt("nested")).toBe("not_a_file");
  expect(await attempt("nested/kept.txt")).toBe("file_not_found");
  expect(await attempt("kept.txt")).toBe("file_not_found");
  hook("pre-commit", "git add --force old.txt/x.log");
  expect(await attempt("old.txt", "old.txt/new.txt")).toBe("accepted");
  expect(git("show", "--format=", "--name-status", "--no-renames")).toBe("D\told.txt\nA\told.txt/new.txt");
});

test("what a hook adds is left out, and what it changes is told", async () => {
  const { agent, git, write, hook, remote, id } = await claimed();
  hook("pre-commit", "echo formatted > kept.txt; git add --all; echo later > new.txt");
  hook("commit-msg", 'echo "Checked: yes" >> "$1"');
  write({ "kept.txt": "changed", "new.txt": "new", "old.txt": "another agent's" });
  const outcome = await agent.commitAndPush({ files: ["kept.txt", "new.txt"], message: "m" });
  expect(outcome).toMatchObject({
    commit: gitIn(remote, "rev-parse", "trunk"),
    changed_by_hook: ["kept.txt"],
    left_out: ["old.txt"],
    uncommitted: ["new.txt"],
    pushed: true,
  });
  expect(git("show", "--format=%B", "--name-only")).toBe(
    `m\n\nTicket: ${id}\nPhase: Work\nChecked: yes\n\n\nkept.txt\nnew.txt`,
  );
  expect(git("show", "HEAD:kept.txt")).toBe("formatted");
  expect(git("status", "--porcelain")).toBe("M new.txt\n M old.txt");
});

test("two agents who commit at once in one checkout each commit their own file", async () => {
  const { agent, connect, create, git, write, hook } = await claimed();
  await create("second");
  const second = connect();
  await second.claimPhase();
  hook("pre-commit", "sleep 0.2");
  write({ a: "a", b: "b" });
  const commit = (caller, file: string) => caller.commitAndPush({ files: [file], message: file, push: false });
  const outcomes = await Promise.all([commit(agent, "a"), commit(second, "b")]);
  expect(outcomes.map(({ commit }) => git("show", "--format=", "--name-only", commit))).toEqual(["a", "b"]);
  expect([git("rev-list", "--count", "HEAD"), git("status", "--porcelain")]).toEqual(["3", ""]);
});

test("a command's lease is renewed while a hook runs, and a claim that is lost meanwhile commits nothing", async () => {
  const { api, connect, create, git, write, hook, root } = await claimed();
  const ticket_id = await create("slow");
  const { agent_id } = await api.registerAgent({ lease_minutes: 0.02 });
  await api.claimPhase({ agent_id, ticket_id });
  hook("pre-commit", "touch .git/started; while [ -d .git ] && [ ! -e .git/go ]; do sleep 0.05; done");
  write({ "kept.txt": "changed" });
  const committing = refusal(api.commitAndPush({ agent_id, files: ["kept.txt"], message: "m" }));
  const expiry = async () => (await api.listAgents()).items.find((each) => each.agent_id === agent_id).lease_expires_at;
  await expect.poll(() => existsSync(join(root, ".git/started")), { timeout: 30_000 }).toBe(true);
  await expect.poll(expiry, { timeout: 30_000 }).not.toBe(await expiry());
  await connect().updateTicket({ ticket_id, status: "cancelled" });
  write({ ".git/go": "" });
  expect(await committing).toBe("claim_lost");
  expect([git("rev-list", "--count", "HEAD"), git("status", "--porcelain")]).toEqual(["1", "M  kept.txt"]);
});

test.each<[string, string, (scene: Scene) => unknown]>([
  ["a person's commit below it", "WIP", ({ commit }) => commit("WIP")],
  [
    "a person's commit below the ticket's branch",
    "WIP",
    async ({ commit, agent }) => [commit("WIP"), await agent.setupBranch()],
  ],
  [
    "a person's branch that became the ticket's",
    "WIP",
    async ({ git, commit, agent }) => [
      git("switch", "-c", "mine"),
      commit("WIP"),
      await agent.setupBranch({ branch: "mine" }),
    ],
  ],
  [
    "a person's branch merged in",
    "WIP",
    async ({ git, commit, agent, branch }) => {
      await agent.setupBranch();
      git("switch", "-c", "mine");
      commit("WIP");
      git("switch", branch);
      git("merge", "mine");
    },
  ],
  [
    "an upstream of another name",
    "origin/feature",
    ({ git }) => [git("push", "origin", "trunk:feature"), git("switch", "-c", "local", "--track", "origin/feature")],
  ],
  [
    "a refspec that renames",
    "refs/for/trunk",
    ({ git }) => git("config", "remote.origin.push", "refs/heads/*:refs/for/*"),
  ],
  ["a mirror", "mirror", ({ git }) => git("config", "remote.origin.mirror", "true")],
  ["a pushRemote that is no remote", "not a named", ({ git }) => git("config", "branch.trunk.pushRemote", "never")],
])("with %s, the commit is made and not pushed", async (_, reason, arrange) => {
  const scene = await claimed();
  await arrange(scene);
  const before = scene.published();
  expect(await scene.commitKept()).toMatchObject({
    committed: true,
    pushed: false,
    push_withheld: true,
    push_error: expect.stringContaining(reason),
  });
  expect(scene.published()).toBe(before);
});

test("a branch that tracks the default one is pushed as itself, with its plain commits and without tags", async () => {
  const { agent, git, commit, commitKept, remote, branch } = await claimed();
  git("switch", "-c", branch, "--track", "origin/trunk");
  await agent.setupBranch();
  commit("made with git");
  git("tag", "--annotate", "--message=private", "v1");
  git("config", "push.followTags", "true");
  expect(await commitKept()).toMatchObject({ pushed: true });
  expect(gitIn(remote, "for-each-ref", "--format=%(refname:short) %(subject)")).toBe(`trunk change\n${branch} m`);
});

test("a push goes to the fork that pushDefault names, with what was pulled from the original", async () => {
  const { git, commitKept, published } = await claimed();
  const fork = createFolder();
  git("init", "--bare", fork);
  git("remote", "add", "fork", fork);
  git("branch", "--set-upstream-to=origin/trunk");
  git("config", "remote.pushDefault", "fork");
  const before = published();
  const { commit } = await commitKept();
  expect([gitIn(fork, "rev-parse", "trunk"), published()]).toEqual([commit, before]);
});

test("a submodule's commits are never pushed along", async () => {
  const { agent, git, root } = await claimed();
  const library = createRepository();
  library.commit();
  library.git("config", "receive.denyCurrentBranch", "ignore");
  git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "library");
  gitIn(join(root, "library"), "commit", "--allow-empty", "--message=private");
  git("config", "push.recurseSubmodules", "on-demand");
  expect(await agent.commitAndPush({ files: ["library", ".gitmodules"], message: "m" })).toMatchObject({
    files: ["library", ".gitmodules"],
    pushed: false,
    push_error: expect.stringContaining("submodule"),
  });
  expect(library.git("rev-list", "--count", "--all")).toBe("1");
});

test("setup_branch does not write over an ignored file", async () => {
  const { agent, git, write, root } = await claimed();
  git("switch", "-c", "other");
  write({ "x.log": "theirs" });
  git("add", "--force", "x.log");
  git("commit", "--message=log");
  git("switch", "trunk");
  write({ "x.log": "mine" });
  expect(await refusal(agent.setupBranch({ branch: "other" }))).toBe("git_failed");
  expect(readFileSync(join(root, "x.log"), "utf8")).toBe("mine");
});

test("setup_branch says when it cannot follow base or new_worktree", async () => {
  const { agent, git, commit } = await claimed();
  const { branch } = await agent.setupBranch({ base: "trunk" });
  expect((await agent.setupBranch({ base: "trunk", new_worktree: true })).notices).toHaveLength(1);
  git("switch", "trunk");
  commit("Later", { "later.txt": "later" });
  expect(await refusal(agent.setupBranch({ branch, base: "trunk" }))).toBe("invalid_input");
  expect(await refusal(agent.setupBranch({ base: "missing" }))).toBe("revision_not_found");
});
