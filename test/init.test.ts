import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { connect, connectTo, worklore, workloreBin } from "./support/command.js";
import { createFolder, createRepository, writeFiles } from "./support/repository.js";

const ALL = ["claude", "codex", "cursor", "vscode", "gemini"].flatMap((name) => ["--client", name]);

const USERS_FILES = {
  ".mcp.json":
    '\uFEFF{\r\n\t"mcpServers": {\r\n\t\t"other": { "command": "x", "env": { "KEY": "secret-1" } }\r\n\t}\r\n}',
  ".claude/settings.json": `{
    "permissions": { "allow": ["Bash(ls:*)"] },
    "hooks": {
        "SessionStart": [{ "hooks": [{ "type": "command", "command": "echo mine" }] }],
        "SessionEnd": []
    }
}
`,
  ".codex/config.toml": '# Mine\nmodel = "m" # why\n\n[mcp_servers.other]\ncommand = "x"\n',
  ".cursor/mcp.json": "",
  ".vscode/mcp.json": '{\n  // Mine\n  "servers": {\n    "other": {}, // why\n    // "old": {}\n  },\n}\n',
  ".gemini/settings.json": '{"theme":"dark"}',
};

const init = (root: string, ...flags: string[]) => worklore(root, ["init", ...flags], { HOME: createFolder() });
const read = (root: string, path: string) => readFileSync(join(root, path), "utf8");
const json = (root: string, path: string) => JSON.parse(read(root, path).trim());

/** Every folder and file outside git's own. */
function contents(root: string) {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => !/^\.git(\/|$)/.test(path));
  return Object.fromEntries(paths.map((path) => [path, statSync(join(root, path)).isFile() ? read(root, path) : null]));
}

describe.each([
  ["no settings", {}],
  ["the user's settings", USERS_FILES],
])("in a project with %s", (_, files) => {
  test("a dry run shows what the real one does, a repeat changes nothing, and undoing restores every byte", () => {
    const { root } = createRepository(files);
    const before = contents(root);
    const planned = JSON.parse(init(root, ...ALL, "--dry-run", "--json").stdout);
    expect(contents(root)).toEqual(before);
    expect(existsSync(join(root, ".git/worklore"))).toBe(false);

    expect(JSON.parse(init(root, ...ALL, "--json").stdout).changes).toEqual(planned.changes);
    expect(JSON.stringify(planned)).not.toContain("secret-1");
    const after = contents(root);
    expect(init(root, ...ALL).stdout).toContain("Already set up");
    expect(init(root, "--undo", "--dry-run").stdout).toContain("remove server in .mcp.json");
    expect(contents(root)).toEqual(after);

    init(root, "--undo");
    expect(contents(root)).toEqual(before);
  });
});

test("the user's comments stay beside what they describe, and a private file stays private", () => {
  const { root } = createRepository(USERS_FILES);
  chmodSync(join(root, ".mcp.json"), 0o600);
  init(root, ...ALL);
  expect(read(root, ".vscode/mcp.json")).toContain('"other": {}, // why\n    // "old": {}\n    "worklore": {\n');
  expect(read(root, ".codex/config.toml")).toContain(`${USERS_FILES[".codex/config.toml"]}\n[mcp_servers.worklore]\n`);
  expect(read(root, ".mcp.json")).not.toMatch(/[^\r]\n/);
  expect(statSync(join(root, ".mcp.json")).mode & 0o777).toBe(0o600);
  expect(json(root, ".claude/settings.json").hooks.SessionStart).toMatchObject([
    { hooks: [{ command: "echo mine" }] },
    { matcher: "startup|clear|compact", hooks: [{ type: "command", timeout: 10 }] },
  ]);
  expect(json(root, ".gemini/settings.json").hooks.SessionStart[0].hooks[0].timeout).toBe(10_000);
});

test("what it writes starts the copy that wrote it, wherever that is, and a later copy takes over", async () => {
  const { root } = createRepository({ "src/a.py": "def work(): ...\n" });
  const copy = join(createFolder(), "it's $HOME; `x`");
  cpSync(dirname(workloreBin), join(copy, "dist"), { recursive: true });
  writeFiles(copy, { "package.json": '{ "type": "module" }' });
  symlinkSync(join(workloreBin, "../../node_modules"), join(copy, "node_modules"));
  spawnSync(process.execPath, [join(copy, "dist/worklore.js"), "init", ...ALL], { cwd: join(root, "src") });

  const { command, args } = json(root, ".vscode/mcp.json").servers.worklore;
  const expanded = args.map((arg) => arg.replace(/^\$\{workspaceFolder\}$/, root));
  const { client, call } = await connectTo({ command, args: expanded, cwd: createFolder() });
  expect((await call("explore", { query: "work" }).finally(() => client.close())).text).toContain("# src/a.py");
  const hook = () => json(root, ".claude/settings.json").hooks.SessionStart[0].hooks[0].command;
  const { stdout } = spawnSync(hook(), { shell: true, cwd: root, input: '{"source":"startup"}', encoding: "utf8" });
  expect(JSON.parse(stdout).hookSpecificOutput.hookEventName).toBe("SessionStart");

  const withFlag = (path: string) => read(root, path).replace('"serve"', '"serve", "--read-only"');
  writeFiles(root, { ".mcp.json": withFlag(".mcp.json"), ".codex/config.toml": withFlag(".codex/config.toml") });
  expect(init(root, ...ALL).stdout).toContain("update server in .mcp.json");
  expect(json(root, ".mcp.json").mcpServers.worklore.args).toEqual([workloreBin, "serve", "--read-only"]);
  expect(read(root, ".codex/config.toml")).toContain(`args = ["${workloreBin}", "serve", "--read-only"]`);
  expect(JSON.stringify(contents(root))).not.toContain("$HOME");
  expect(hook()).toContain(workloreBin);
});

test("it finds the clients of the project and of the user, and asks when there is none", () => {
  const { root, write } = createRepository();
  expect(init(root)).toMatchObject({ status: 2, stderr: expect.stringContaining("--client") });
  write({ "GEMINI.md": "Mine" });
  const { stdout } = worklore(root, ["init", "--json"], { HOME: createFolder({ ".codex/auth.json": "" }) });
  expect(JSON.parse(stdout).clients).toEqual(["codex", "gemini"]);
  expect(read(root, "GEMINI.md")).toBe("Mine");
});

test("Cursor gets hooks only while Claude Code's, which it also runs, are absent; shared skills outlast one client", () => {
  const { root } = createRepository();
  const has = (path: string) => existsSync(join(root, path));
  init(root, "--client", "cursor", "--client", "codex");
  expect(json(root, ".cursor/hooks.json")).toMatchObject({
    version: 1,
    hooks: { sessionStart: [{ command: expect.stringMatching(/session-start --client cursor$/) }] },
  });
  init(root, "--client", "claude");
  expect(has(".cursor/hooks.json")).toBe(false);
  init(root, "--undo", "--client", "claude", "--client", "codex");
  expect([".cursor/hooks.json", ".agents/skills", ".claude", ".codex"].map(has)).toEqual([true, true, false, false]);
});

test("the user's own entries, edited skills and later settings survive both setting up and undoing", () => {
  const own = {
    ".mcp.json": '{"mcpServers": {"worklore": {"type": "http", "url": "https://team.invalid/mcp"}}}',
    ".codex/config.toml": '[mcp_servers]\nworklore = { command = "node", args = ["/old/worklore.js", "serve"] }\n',
  };
  const { root, write } = createRepository(own);
  expect(init(root, ...ALL).stdout).toContain('keep   server in .mcp.json: the entry "worklore" is your own');
  const [edited, checkedOut] = ["hand-off", "work-ticket"].map((name) => `.claude/skills/worklore-${name}/SKILL.md`);
  const later = { [edited]: read(root, edited).replace("1. ", "1. Say goodbye. ") };
  write({
    ...later,
    [checkedOut]: read(root, checkedOut).replaceAll("\n", "\r\n"),
    ".claude/settings.json": JSON.stringify({ ...json(root, ".claude/settings.json"), model: "m" }, null, 2),
  });
  init(root, ...ALL);
  init(root, "--undo");
  const files = Object.entries(contents(root)).filter(([, text]) => text !== null);
  expect(Object.fromEntries(files)).toEqual({ ...own, ...later, ".claude/settings.json": '{\n  "model": "m"\n}' });
});

test.each([
  [".gemini/settings.json", '{"a": ', "not valid JSON"],
  [".gemini/settings.json", "[".repeat(100_000), "not valid JSON"],
  [".gemini/settings.json", '{"hooks": {"SessionEnd": {}}}', "hooks.SessionEnd must be a list"],
  [".gemini/settings.json", '{"mcpServers": null}', "mcpServers must be an object"],
  [".gemini/settings.json", Buffer.from("\uFEFF{}", "utf16le"), "not UTF-8"],
  [".codex/config.toml", "a = 1\na = 2\n", "line 2"],
  [".codex/config.toml", "mcp_servers = {}\n", "no table can be added"],
])("a faulty %s is named and nothing is written (%#)", (path, content, cause) => {
  const { root } = createRepository({ [path]: content });
  const before = contents(root);
  const { status, stderr } = init(root, ...ALL);
  expect(status).toBe(2);
  expect(stderr).toContain(path);
  expect(stderr).toContain(cause);
  expect(contents(root)).toEqual(before);
  expect(init(root, "--client", "claude").status).toBe(0);
});

test("a link is followed within the project, and never out of it", () => {
  const { root } = createRepository({ ".agents/skills/mine/SKILL.md": "Mine", ".claude/settings.json": "{}" });
  symlinkSync("../.agents/skills", join(root, ".claude/skills"));
  const { changes } = JSON.parse(init(root, "--client", "claude", "--client", "codex", "--json").stdout);
  expect(changes.filter(({ part }) => part === "skill")).toHaveLength(5);

  const outside = createFolder();
  symlinkSync(outside, join(root, ".vscode"));
  expect(init(root, "--client", "vscode").stderr).toContain("outside_project");
  expect(readdirSync(outside)).toEqual([]);
});

test("the server gives the skills as prompts, and guidance names only tools that it serves", async () => {
  const { root } = createRepository();
  init(root, "--client", "claude");
  const { client } = await connect(root);
  const { tools } = await client.listTools();
  const words = new Set(JSON.stringify(tools).match(/\w+/g));
  const { prompts } = await client.listPrompts();
  expect(prompts).toHaveLength(5);
  for (const { name } of prompts) {
    const { messages } = await client.getPrompt({ name, arguments: { request: "Add refunds" } });
    const [steps, request] = messages.map(({ content }) => content.text);
    expect(read(root, `.claude/skills/worklore-${name}/SKILL.md`)).toContain(steps.slice(steps.indexOf("1. ")));
    expect(request).toBe("Add refunds");
    for (const [, word] of (steps + client.getInstructions()).matchAll(/`(\w+)/g)) expect(words).toContain(word);
  }
  expect(client.getInstructions()).toContain("get_briefing");
  expect(client.getInstructions()?.length).toBeLessThan(2_000);
  await client.close();

  const narrow = (await connect(root, "--toolsets", "graph")).client;
  expect(narrow.getInstructions()).not.toContain("get_briefing");
  expect((await narrow.listPrompts().finally(() => narrow.close())).prompts).toEqual([]);
});
