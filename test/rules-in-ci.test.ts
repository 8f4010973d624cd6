import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { worklore, workloreBin } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";

const page = readFileSync(new URL("../docs/rules.md", import.meta.url), "utf8");
const shown = (pattern: RegExp) => pattern.exec(page)?.[1] as string;

function projectOfThePage() {
  const project = createRepository();
  const record = shown(/^````markdown\n([\s\S]*?)^````/m);
  project.commit("Start", {
    "docs/adr/0001-http.md": record,
    "src/orders.py": "",
    "src/net/http.py": "import requests\n",
  });
  const bin = createFolder({ worklore: `#!/bin/sh\nexec "${process.execPath}" "${workloreBin}" "$@"\n` });
  chmodSync(join(bin, "worklore"), 0o755);
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, GITHUB_BASE_REF: "trunk" };
  const shell = (script: string) => spawnSync("sh", ["-c", script], { cwd: project.root, encoding: "utf8", env });
  return { ...project, shell };
}

test("the page's hook stops a commit with the reply that the page shows, and looks only at what is committed", () => {
  const { root, write, shell } = projectOfThePage();
  write({
    ".git/hooks/pre-commit": shown(/^(#!\/bin\/sh\n[^`]*)/m),
    "src/orders.py": "import requests\n",
    "a.txt": "a",
  });
  chmodSync(join(root, ".git/hooks/pre-commit"), 0o755);
  expect(shell("git add a.txt && git commit -m Other")).toMatchObject({ status: 0 });
  expect(shell("git commit -am Orders")).toMatchObject({ status: 1, stderr: shown(/^```text\n([^`]*)/m) });
});

test("the page's workflow annotates a pull request, with text that cannot start a command", () => {
  const { git, commit, shell } = projectOfThePage();
  git("update-ref", "refs/remotes/origin/trunk", "HEAD");
  commit("Orders", { "src/a,b: 100%.py": "\nimport requests\n" });
  expect(shell(shown(/- run: npx --no -- (.*)/))).toMatchObject({
    status: 1,
    stdout:
      "::error file=src/a%2Cb%3A 100%25.py,line=2,title=0001-http All HTTP goes through net::This imports requests. " +
      "Rule (docs/adr/0001-http.md:10): forbid import: requests%0ARetries and timeouts live in one place.\n",
  });
});

test("SARIF has every violation, however many pages they take, and what was not checked", () => {
  const { root, write } = projectOfThePage();
  write({ "src/ü #1.py": "import requests\n".repeat(120), "src/broken.py": "def f(:\n" });
  for (const command of ["check-change", "list-violations"]) {
    const { status, stdout } = worklore(root, [command, "--format", "sarif"]);
    const { version, runs } = JSON.parse(stdout);
    expect([status, version, runs[0].results.length]).toEqual([1, "2.1.0", 120]);
    expect(runs[0].tool.driver.rules).toMatchObject([{ id: "0001-http" }]);
    expect(runs[0].invocations[0].toolExecutionNotifications).toMatchObject([{ level: "warning" }]);
    expect(runs[0].results[0]).toMatchObject({
      ruleId: "0001-http",
      level: "error",
      locations: [
        { physicalLocation: { artifactLocation: { uri: "src/%C3%BC%20%231.py" }, region: { startLine: 1 } } },
      ],
    });
  }
  expect(worklore(root, ["check-change", "--format", "xml"]).status).toBe(2);
});

test("an intent's rules travel with an export", () => {
  const [{ root, git }, clone] = [projectOfThePage(), projectOfThePage()];
  const [linked, folder] = [join(createFolder(), "linked"), createFolder()];
  git("worktree", "add", linked);
  const rules = "{forbid: call, target: print}";
  worklore(linked, ["record-decision", "--title", "No prints", "--rationale", "We log", "--rules", rules]);
  expect(worklore(root, ["export", "--to", folder]).status).toBe(0);
  expect(worklore(clone.root, ["import", "--from", folder]).status).toBe(0);
  clone.write({ "src/orders.py": "print(1)\n" });
  const { violations } = JSON.parse(worklore(clone.root, ["check-change", "--json"]).stdout);
  expect(violations.items).toMatchObject([{ decision: "DR-001", file: "src/orders.py", line: 1 }]);
});

test("a title with brackets comes back as it was given, and a bad range gets one message", () => {
  const { root, write } = projectOfThePage();
  const title = "No [print](x) {0}";
  worklore(root, [
    "record-decision",
    "--title",
    title,
    "--rationale",
    "We log",
    "--rules",
    "{forbid: call, target: print}",
  ]);
  write({ "src/orders.py": "print(1)\n" });
  expect(JSON.parse(worklore(root, ["list-violations", "--added", "--json"]).stdout).items).toMatchObject([{ title }]);
  expect(worklore(root, ["list-violations", "--staged", "--range", "HEAD"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^invalid_input/),
  });
});
