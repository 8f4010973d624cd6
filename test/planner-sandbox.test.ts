import { chmodSync, cpSync, existsSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { applySandbox, createSandbox, listSandboxes, verifySandbox } from "../packages/planner/dist/index.js";
import { approveGate, listGates, rejectGate, updateTicket } from "../packages/workflow-core/dist/index.js";
import { connect, worklore } from "./support/command.js";
import { createFolder, createRepository, writeFiles } from "./support/repository.js";

const TASK = {
  title: "Port Counter",
  type: "creation",
  allowed_files: ["src/counter.mjs", "src/index.mjs"],
  commands: ["node check.mjs"],
  spec_text: "Port Counter from Python.",
  requirements: ["REQ-1: It counts up"],
  proposed_diagram: "classDiagram\n  class Counter",
};
const COUNTER = '// @traces(reqs=["REQ-1"])\nexport class Counter {\n  add(n) { return n + 1; }\n}\n';

function project() {
  const repository = createRepository();
  repository.commit("start", {
    "old/counter.py": "class Counter:\n    def add(self, n): return n + 1\n",
    "src/index.mjs": "export {};\n",
    "check.mjs":
      'import { Counter } from "./src/counter.mjs";\nconsole.log("got", new Counter().add(1));\nprocess.exitCode = new Counter().add(1) - 2;\n',
    "CONTRIBUTING.md": "Use two spaces.\n",
    "docs/adr/0001-modules.md":
      "# 1. Use modules\n\n## Status\n\nAccepted\n\n## Decision\n\nAll exports go through `src/index.mjs`.\n",
  });
  return repository;
}

/** Does the task as an agent would. */
function work(folder: string, editAudit = (text: string) => text) {
  const audit = readFileSync(join(folder, "AUDIT.md"), "utf8")
    .replace(/(## (Summary|Design comparison|Results)\n)/g, "$1\nAs planned.\n")
    .replace("| --- | --- | --- | --- |", "$&\n| `src/counter.mjs` | created | +4 -0 | REQ-1 |")
    .replace("| REQ-1 |  |", "| REQ-1 | src/counter.mjs |")
    .replaceAll("|  |", "| pass |");
  writeFiles(folder, { "work/src/counter.mjs": COUNTER, "AUDIT.md": editAudit(audit) });
}

async function sandbox(task = {}, editAudit?: (text: string) => string) {
  const repository = project();
  const options = { cwd: repository.root };
  const { id, folder } = await createSandbox({ ...TASK, ...task }, options);
  work(folder, editAudit);
  const verify = () => verifySandbox({ sandbox_id: id }, options);
  const approve = async () => approveGate({ gate_id: (await verify()).gate_id }, options);
  const apply = (input = {}) => applySandbox({ sandbox_id: id, ...input }, options);
  return { ...repository, folder, options, verify, approve, apply };
}

const codes = ({ findings }) => [...new Set(findings.map(({ code }) => code))];

test("a class is ported through the sandbox, over MCP, and a person approves it", async () => {
  const { root, git } = project();
  const remote = createFolder();
  git("init", "--bare", remote);
  git("remote", "add", "origin", remote);
  const { client, call } = await connect(root, "--toolsets", "sandbox,porting");
  const created = await call("create_sandbox", { ...TASK, symbols: ["Counter"], source: "old" });
  const [, sandbox_id, folder] = /Created (\S+) in (.+), with/.exec(created.text) ?? expect.fail(created.text);
  const context = (name: string) => readFileSync(join(folder, "context", name), "utf8");
  expect(readdirSync(join(folder, "work/src"))).toEqual(["index.mjs"]);
  expect(context("ast-context.md")).toContain("def add(self, n)");
  expect(context("source/counter.py")).toContain("return n + 1");
  expect(context("existing-diagram.mmd")).toContain('["Counter"]');
  expect(context("standards.md")).toContain("two spaces");
  expect(context("decisions.md")).toContain("Use modules");
  expect(statSync(join(folder, "context/spec.md")).mode & 0o222).toBe(0);

  work(folder);
  const verified = await call("verify_sandbox", { sandbox_id });
  const [, gate, output] = /approves (\S+),.*Output: (.*)/s.exec(verified.text) ?? expect.fail(verified.text);
  expect(readFileSync(join(output, "command-1.log"), "utf8")).toContain("got 2");
  expect((await call("apply_sandbox", { sandbox_id })).text).toContain("not_approved");
  expect(worklore(root, ["approve-gate", "--gate-id", gate]).status).toBe(0);
  expect((await call("apply_sandbox", { sandbox_id, branch: "port" })).text).toContain("Committed 1 file to port");
  expect((await call("apply_sandbox", { sandbox_id })).text).toContain("sandbox_applied");

  expect([git("status", "--short"), git("branch", "--show-current"), git("ls-remote", "origin")]).toEqual([
    "",
    "trunk",
    "",
  ]);
  expect(git("worktree", "list").split("\n")).toHaveLength(1);
  git("merge", "port");
  expect((await call("deep_compare", { source: "old", target: "src" })).text).toContain("1 of 1 (100%)");
  await client.close();
  expect(worklore(root, ["export", "--to", join(createFolder(), "out")]).stderr).toBe("");
});

test.each([
  ["file_not_allowed", (folder) => writeFiles(folder, { "work/check.mjs": "" })],
  ["link_refused", (folder, root) => symlinkSync(join(root, "old"), join(folder, "work/old"))],
  [
    "link_refused",
    (folder, root) => {
      writeFiles(folder, { "work/src/index.mjs": null });
      linkSync(join(root, "check.mjs"), join(folder, "work/src/index.mjs"));
    },
  ],
  [
    "context_changed",
    (folder) => {
      chmodSync(join(folder, "context/spec.md"), 0o644);
      writeFiles(folder, { "context/spec.md": "Anything goes." });
    },
  ],
  ["no_changes", (folder) => writeFiles(folder, { "work/src/counter.mjs": null })],
  ["wrong_type", (folder) => writeFiles(folder, { "work/src/index.mjs": null })],
])("%s is refused before any command runs", async (code, spoil) => {
  const { folder, root, verify } = await sandbox();
  spoil(folder, root);
  const verdict = await verify();
  expect([codes(verdict), verdict.commands, verdict.gate_id]).toEqual([[code], [], null]);
});

test("each fault of an audit is refused, and one saved with a BOM and CRLF is not", async () => {
  const cases: [string | undefined, (text: string) => string | null][] = [
    ["audit_missing", () => null],
    ["audit_incomplete", (text) => text.replace("As planned.", "")],
    ["changeset_mismatch", (text) => text.replace("+4 -0", "+3 -0")],
    ["changeset_mismatch", (text) => text.replace("| created |", "| modified |")],
    ["changeset_mismatch", (text) => text.replace(/\| `src.*/, "|  |  |  |  |\n\nNothing.")],
    ["requirement_mismatch", (text) => text.replace("-0 | REQ-1", "-0 | REQ-9")],
    [
      "requirement_mismatch",
      (text) => text.replace("| REQ-1 | src/counter.mjs |", "| REQ-1 | src/counter.mjs |\n| REQ-2 | src/counter.mjs |"),
    ],
    ["self_audit_failed", (text) => text.replace("| pass |", "| fail |")],
    ["self_audit_failed", (text) => text.replace(/\| No stub.*\n/, "")],
    [undefined, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ];
  const { root } = project();
  for (const [code, edit] of cases) {
    const { id, folder } = await createSandbox({ ...TASK, commands: ["true"] }, { cwd: root });
    work(folder);
    writeFiles(folder, { "AUDIT.md": edit(readFileSync(join(folder, "AUDIT.md"), "utf8")) });
    expect(codes(await verifySandbox({ sandbox_id: id }, { cwd: root }))).toEqual(code ? [code] : []);
  }
});

test("the tags in the code must agree with the matrix", async () => {
  const { folder, verify } = await sandbox();
  writeFiles(folder, { "work/src/counter.mjs": COUNTER.replace("REQ-1", "REQ-7") });
  expect((await verify()).findings.map(({ message }) => message)).toEqual([
    "AUDIT.md: no @traces tag in src/counter.mjs names REQ-1.",
    "AUDIT.md: src/counter.mjs is tagged with REQ-7, but the coverage does not list it there.",
  ]);
});

test("three failures end the task with the reason", async () => {
  const { folder, verify, apply, options } = await sandbox();
  writeFiles(folder, { "work/src/counter.mjs": COUNTER.replace("n + 1", "n + 4") });
  for (const left of [2, 1, 0])
    expect(await verify()).toMatchObject({ attempts_left: left, findings: [{ code: "command_failed" }] });
  writeFiles(folder, { "work/src/counter.mjs": COUNTER });
  await expect(verify()).rejects.toThrow(/3 failures: `node check.mjs` ended with 3/);
  await expect(apply()).rejects.toMatchObject({ code: "sandbox_failed" });
  expect((await listSandboxes({}, options)).items).toMatchObject([{ status: "failed" }]);
});

test("a command is stopped at the time limit, and what it writes is thrown away", async () => {
  const { root, verify, git } = await sandbox({ commands: ["touch stray; sleep 600 & sleep 600"], timeout_seconds: 1 });
  expect(codes(await verify())).toEqual(["command_timed_out"]);
  expect([existsSync(join(root, "stray")), git("worktree", "list").split("\n").length]).toEqual([false, 1]);
});

test("only an approved gate lets it be applied", async () => {
  const { verify, apply, options, folder } = await sandbox();
  await expect(apply()).rejects.toMatchObject({ code: "not_verified" });
  await rejectGate({ gate_id: (await verify()).gate_id, notes: "Too slow" }, options);
  await expect(apply()).rejects.toThrow(/rejected \(Too slow\)/);
  writeFiles(folder, { "work/src/counter.mjs": COUNTER.replace("n + 1", "1 + n") });
  await verify();
  const [{ ticket_id }] = (await listGates({}, options)).items;
  await updateTicket({ ticket_id, status: "closed" }, options).catch(() => {});
  await expect(apply()).rejects.toMatchObject({ code: "not_approved" });
});

test("a copy of the repository applies a sandbox to itself, also with data from the first release", async () => {
  const { root, git, verify } = await sandbox();
  const { id, gate_id } = await verify();
  const copy = { cwd: join(createFolder(), "copy") };
  cpSync(root, copy.cwd, { recursive: true, filter: (path) => !path.endsWith("worklore-home.json") });
  await approveGate({ gate_id }, copy);
  const { commit, branch } = await applySandbox({ sandbox_id: id }, copy);
  expect(git("-C", copy.cwd, "rev-parse", branch)).toBe(commit);
  expect(git("branch", "--list", branch)).toBe("");
});

test("a source that no symbol would be read from is refused", async () => {
  await expect(sandbox({ source: "old" })).rejects.toMatchObject({ code: "invalid_task" });
});

test("an approval does not carry over to changed work", async () => {
  const { approve, verify, apply, folder } = await sandbox();
  await approve();
  writeFiles(folder, { "work/src/counter.mjs": COUNTER.replace("n + 1", "1 + n") });
  await expect(apply()).rejects.toMatchObject({ code: "work_changed" });
  await verify();
  await expect(apply()).rejects.toMatchObject({ code: "not_approved" });
});

test("it is not applied over changed originals, or onto a branch that exists", async () => {
  const { approve, apply, write, commit, git } = await sandbox();
  await approve();
  await expect(apply({ branch: "trunk" })).rejects.toThrow(/already exists/);
  write({ "src/counter.mjs": "// mine\n" });
  await expect(apply()).rejects.toMatchObject({ code: "originals_changed" });
  commit("edit", { "src/counter.mjs": null, "src/index.mjs": "export const a = 1;\n" });
  await expect(apply()).rejects.toThrow(/src\/index.mjs/);
  expect(git("branch", "--list", "sandbox/*")).toBe("");
});

test("a faulty task is refused with its cause", async () => {
  const { root, write } = project();
  symlinkSync(createFolder(), join(root, "linked"));
  write({ "check.mjs": "// edited\n" });
  for (const [task, code] of [
    [{ allowed_files: ["../outside.js"] }, "outside_project"],
    [{ allowed_files: [".git/hooks/pre-commit"] }, "invalid_task"],
    [{ allowed_files: ["linked/new.js"] }, "invalid_task"],
    [{ allowed_files: ["src/index.mjs"] }, "invalid_task"],
    [{ allowed_files: ["check.mjs"], type: "refactor" }, "uncommitted_changes"],
    [{ requirements: ["It counts"] }, "invalid_task"],
    [{ spec: "absent.md", spec_text: undefined }, "invalid_task"],
    [{ spec: ".git/config", spec_text: undefined }, "outside_project"],
  ] as const) {
    await expect(createSandbox({ ...TASK, ...task }, { cwd: root })).rejects.toMatchObject({ code });
  }
  expect(existsSync(join(root, ".workflow"))).toBe(false);
});
