import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { claimPhase, createTicket } from "@worklore/workflow-core";
import { expect, test } from "vitest";
import { auditWorktrees, pruneWorktrees } from "../dist/index.js";
import { project } from "./support.js";

const LINES = Array.from({ length: 12 }, (_, index) => `line ${index}\n`).join("");

/** A branch of two commits, and a trunk that has moved on. */
function diverged() {
  const main = project({ "a.py": LINES, ".gitignore": ".env\nnode_modules/\n" });
  const side = main.addWorktree("side");
  const commits = [
    side.commit("one", { "a.py": `${LINES}    end\n` }),
    side.commit("two", { "b.bin": Buffer.from([0, 1, 2]) }),
  ];
  main.commit("meanwhile", { "c.txt": "c" });
  const merge = () => main.git("merge", "--no-edit", "side");
  const squash = (changes = {}) => {
    main.git("merge", "--squash", "side");
    main.commit("squashed", changes);
  };
  return { main, side, commits, merge, squash };
}

type Scene = ReturnType<typeof diverged>;

test.each<[string, string, (scene: Scene) => unknown]>([
  ["merged", "merged", ({ merge }) => merge()],
  ["cherry-picked", "replayed", ({ main, commits }) => main.git("cherry-pick", ...commits.toReversed())],
  [
    "rebased",
    "replayed",
    ({ main, commits }) => {
      main.git("rebase", "trunk", commits[1]);
      main.git("checkout", "-B", "trunk");
    },
  ],
  ["squashed", "squashed", ({ squash }) => squash()],
  [
    "squashed and then rewritten",
    "squashed",
    ({ main, squash }) => {
      squash();
      main.commit("later", { "a.py": "new\n" });
    },
  ],
  [
    "squashed beside a nearby edit",
    "squashed",
    ({ main, squash }) => {
      main.commit("nearby", { "a.py": LINES.replace("line 9", "nine") });
      squash();
    },
  ],
  [
    "merged on the server only",
    "merged",
    ({ main, merge }) => {
      merge();
      main.git("update-ref", "refs/remotes/origin/trunk", "HEAD");
      main.git("reset", "--hard", "HEAD^");
    },
  ],
])("a worktree that was %s is pruned, and its branch stays", async (_, landed_by, land) => {
  const scene = diverged();
  const { main, side, commits } = scene;
  land(scene);
  expect(await pruneWorktrees({}, main.at)).toMatchObject({ dry_run: true, removed: [{ landed_by }] });
  expect(existsSync(side.root)).toBe(true);
  await pruneWorktrees({ confirm: true }, main.at);
  expect(existsSync(side.root)).toBe(false);
  expect(main.git("rev-parse", "side")).toBe(commits[1]);
});

const afterMerge = (change: (scene: Scene) => unknown) => (scene: Scene) => {
  scene.merge();
  return change(scene);
};

test.each<[string, string, (scene: Scene) => unknown]>([
  ["never landed", "unlanded", () => {}],
  ["landed in part", "unlanded", ({ main, commits }) => main.git("cherry-pick", commits[0])],
  ["a commit after the squash", "unlanded", ({ side, squash }) => [squash(), side.commit("three", { "d.txt": "d" })]],
  ["other indentation than what landed", "unlanded", ({ squash }) => squash({ "a.py": `${LINES}end\n` })],
  ["other bytes than what landed", "unlanded", ({ squash }) => squash({ "b.bin": Buffer.from([0, 1, 3]) })],
  [
    "commits that undo each other",
    "unlanded",
    ({ side, commits }) => side.git("revert", "--no-edit", ...commits.toReversed()),
  ],
  [
    "a change inside a merge",
    "unlanded",
    ({ main, side, commits }) => {
      main.git("cherry-pick", ...commits);
      side.git("merge", "--no-commit", "trunk");
      side.commit("merge", { "hidden.txt": "work" });
    },
  ],
  [
    "a detached commit",
    "unlanded",
    afterMerge(({ side }) => [side.git("switch", "--detach"), side.commit("loose", { e: "e" })]),
  ],
  [
    "a detached commit that was left",
    "dirty",
    afterMerge(({ side }) => [
      side.git("switch", "--detach"),
      side.commit("loose", { e: "e" }),
      side.git("switch", "side"),
    ]),
  ],
  [
    "a detached commit that was reset away",
    "dirty",
    afterMerge(({ side }) => [
      side.git("switch", "--detach"),
      side.commit("loose", { e: "e" }),
      side.git("reset", "--hard", "HEAD~"),
    ]),
  ],
  [
    "the only way to commits that were squashed",
    "dirty",
    ({ main, side, squash }) => [squash(), side.git("switch", "--detach"), main.git("branch", "-D", "side")],
  ],
  [
    "a commit that only the start of its reflog names",
    "dirty",
    afterMerge(({ side }) => {
      side.git("switch", "--detach");
      side.commit("loose", { e: "e" });
      side.git("reflog", "expire", "--expire=all", "HEAD");
      side.git("switch", "side");
    }),
  ],
  ["a ref of its own", "dirty", afterMerge(({ side }) => side.git("update-ref", "refs/worktree/keep", "HEAD"))],
  ["a clone in a disposable folder", "dirty", afterMerge(({ side }) => side.git("init", "node_modules/a/b"))],
  ["a bare clone there", "dirty", afterMerge(({ side }) => side.git("init", "--bare", "node_modules/a.git"))],
  [
    "a repository in a tracked folder",
    "dirty",
    ({ side, merge }) => [side.commit("more", { "lib/a": "a" }), merge(), side.git("init", "lib")],
  ],
  ["a revert that is not finished", "in_use", afterMerge(({ side }) => side.git("revert", "--no-commit", "HEAD"))],
  ["an edit", "dirty", afterMerge(({ side }) => side.write({ "a.py": "edit" }))],
  ["a staged file", "dirty", afterMerge(({ side }) => [side.write({ e: "e" }), side.git("add", "e")])],
  [
    "an untracked file that the config hides",
    "dirty",
    afterMerge(({ side }) => [side.git("config", "status.showUntrackedFiles", "no"), side.write({ e: "e" })]),
  ],
  ["an ignored file", "dirty", afterMerge(({ side }) => side.write({ ".env": "A=1" }))],
  [
    "an edit that git is told to overlook",
    "dirty",
    afterMerge(({ side }) => [side.git("update-index", "--assume-unchanged", "a.py"), side.write({ "a.py": "edit" })]),
  ],
  ["a lock", "in_use", afterMerge(({ main, side }) => main.git("worktree", "lock", side.root))],
  ["a bisection", "in_use", afterMerge(({ side }) => side.git("bisect", "start"))],
  [
    "a claim",
    "in_use",
    afterMerge(async ({ side }) => [await createTicket({ title: "t" }, side.at), await claimPhase({}, side.at)]),
  ],
])("a worktree with %s is kept", async (_, state, arrange) => {
  const scene = diverged();
  await arrange(scene);
  const input = { confirm: true, disposable: ["node_modules"] };
  expect(await pruneWorktrees(input, scene.main.at)).toMatchObject({ removed: [], kept: [{ state }] });
  expect(existsSync(join(scene.side.root, "a.py"))).toBe(true);
});

test("commits that the branch's reflog or the stash leads to do not keep a worktree, and outlive it", async () => {
  const { main, side, merge } = diverged();
  const dropped = side.commit("dropped", { e: "e" });
  side.git("reset", "--hard", "HEAD~");
  side.write({ "a.py": "stashed" });
  side.git("stash");
  merge();
  expect((await pruneWorktrees({ confirm: true }, main.at)).removed).toHaveLength(1);
  main.git("prune", "--expire=now");
  expect([main.git("show", `${dropped}:e`), main.git("show", "stash:a.py")]).toEqual(["e", "stashed"]);
});

test("new, current and missing worktrees are kept, and ignored files go only when named", async () => {
  const { main, side, merge } = diverged();
  merge();
  side.write({ "node_modules/x/index.js": "" });
  main.addWorktree("fresh");
  rmSync(main.addWorktree("gone").root, { recursive: true });
  const states = async (input, at) =>
    Object.fromEntries((await auditWorktrees(input, at)).items.map(({ branch, state }) => [branch, state]));
  expect(await states({}, main.at)).toEqual({ side: "dirty", fresh: "in_use", gone: "missing" });
  expect(await states({ disposable: ["node_modules"] }, side.at)).toMatchObject({ side: "in_use" });
  expect((await pruneWorktrees({ confirm: true, disposable: ["node_modules"] }, main.at)).removed).toMatchObject([
    { branch: "side" },
  ]);
});
