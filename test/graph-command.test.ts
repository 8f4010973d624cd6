import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect, worklore, workloreBin } from "./support/command.js";
import { createRepository } from "./support/repository.js";

const small = { "lib.py": "def work(): ...\n", "sub/user.py": "from lib import work\ndef run():\n    work()\n" };
const CHAIN_FILES = 150;
const chain = Object.fromEntries(
  Array.from({ length: CHAIN_FILES }, (_, at) => [
    `m${at}.py`,
    `import m${at + 1}\nimport lib\n${Array.from({ length: 60 }, (_, f) => `def f${f}():\n    m${at + 1}.f${f}()\n`).join("")}lib.work()\n`,
  ]),
);
const start = (cwd, ...args) => spawn(process.execPath, [workloreBin, ...args], { cwd });

describe("the command", () => {
  test("prints text, JSON and JSON lines", () => {
    const { root } = createRepository(small);
    expect(worklore(root, ["find-callers", "--symbol", "work"]).stdout).toContain("sub/user.py:3 sub.user.run");
    expect(JSON.parse(worklore(root, ["find-callers", "--symbol", "run", "--json"]).stdout)).toMatchObject({
      items: [],
      total: 0,
      next_cursor: null,
    });
    expect(JSON.parse(worklore(root, ["export-edges", "--kind", "calls"]).stdout)).toMatchObject({
      file: "sub/user.py",
      line: 3,
      name: "work",
      target: "lib.work",
      target_file: "lib.py",
      target_line: 1,
      target_end_line: 1,
    });
    expect(
      worklore(root, ["search-symbols", "--query", "r", "--kind", "function", "--kind", "class", "--limit", "1"])
        .stdout,
    ).toContain("next cursor: 1");
    expect(worklore(root, ["--help"]).stdout).toContain("Commands (graph):");
  });

  test.each([
    [["find-callers", "--symbol", "nothing"], "symbol_not_found"],
    [["find-callers"], "symbol: is required"],
    [["get-impact", "--symbol", "work", "--depth", "deep"], "must be a number"],
    [["find-callers", "--symbol", "work", "--cursor", "x"], "invalid_cursor"],
    [["--cwd", "absent", "index"], "folder_not_found"],
    [["serve", "--toolsets", "nope"], "unknown_toolset"],
    [["no-such-command"], "unknown command"],
  ])("%j exits 2 and names the cause", (args, cause) => {
    expect(worklore(createRepository(small).root, args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test("warns of unknown config keys and refuses bad values", () => {
    const { root, write } = createRepository({
      ...small,
      ".workflow/config.yaml": "\ufeffgraph:\r\n  exlude: []\r\n  exclude: sub\r\nother: 1\r\n",
    });
    expect(worklore(root, ["index", "--only", "graph"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 file,"),
      stderr: expect.stringMatching(/: other\n.*: graph.exlude\n/),
    });
    write({ ".workflow/config.yaml": "graph:\n  max_file_kb: lots\n" });
    expect(worklore(root, ["get-overview"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("graph.max_file_kb"),
    });
  });

  test("is not misled by a hook's variables, the user's git config or a held index lock", () => {
    const repository = createRepository({ ...small, "é.py": "from lib import work\nwork()\n" });
    repository.commit();
    for (const setting of ["core.quotepath=true", "color.ui=always", "diff.renames=copies", "diff.relative=true"]) {
      repository.git("config", ...setting.split("="));
    }
    repository.write({ "lib.py": "def work(): return 1\n", ".git/index.lock": "" });
    const env = { GIT_DIR: ".git", GIT_INDEX_FILE: ".git/index", GIT_WORK_TREE: "." };
    expect(worklore(join(repository.root, "sub"), ["get-diff-impact"], env).stdout).toContain("é.py:1");
  });

  test("several processes index and query at once", async () => {
    const { root } = createRepository({ ...small, ...chain });
    const outputs = await Promise.all(
      Array.from({ length: 5 }, async () => {
        const child = start(root, "find-callers", "--symbol", "work", "--json");
        const [stdout, stderr] = await Promise.all([child.stdout.toArray(), child.stderr.toArray()]);
        return stderr.join("") || JSON.parse(stdout.join("")).total;
      }),
    );
    expect(outputs).toEqual(Array(5).fill(CHAIN_FILES + 1));
  });

  test("a kill at any moment leaves an index that the next run completes", async () => {
    const expected = worklore(createRepository({ ...small, ...chain }).root, [
      "export-edges",
      "--kind",
      "calls",
    ]).stdout;
    const { root } = createRepository({ ...small, ...chain });
    for (const delay of [0, 20, 100, 250, 450, 700]) {
      const child = start(root, "index", "--only", "graph");
      const exited = once(child, "exit");
      while (!existsSync(join(root, ".git/worklore/graph.db"))) await sleep(2);
      await sleep(delay);
      child.kill("SIGKILL");
      await exited;
    }
    expect(expected.length).toBeGreaterThan(100_000);
    expect(worklore(root, ["export-edges", "--kind", "calls"]).stdout).toBe(expected);
  });
});

describe("the server", () => {
  async function serve(root, ...flags) {
    const connection = await connect(root, ...flags);
    onTestFinished(() => connection.client.close());
    return connection;
  }
  const toolNames = async ({ client }) => (await client.listTools()).tools.map(({ name }) => name);

  test("answers parallel calls, reports errors, and sees a save", async () => {
    const { root, write } = createRepository(small);
    const { call } = await serve(root);
    const replies = await Promise.all(
      Array.from({ length: 8 }, () => call("find_callers", { symbol: "work", cursor: null })),
    );
    for (const reply of replies) expect(reply.text).toContain("sub/user.py:3");
    expect(await call("find_callers", { symbol: "nothing" })).toMatchObject({
      isError: true,
      text: expect.stringContaining("search_symbols"),
    });
    expect(await call("find_callers", { name: "work" })).toMatchObject({
      isError: true,
      text: expect.stringContaining("name: is not an argument"),
    });
    write({ "new.py": "import lib\nlib.work()\n" });
    expect((await call("find_callers", { symbol: "work" })).text).toContain("new.py:2");
  });

  test("serves the chosen toolsets, and nothing that writes when read-only", async () => {
    const { root } = createRepository(small);
    expect(await toolNames(await serve(root, "--toolsets", "graph-extras", "--read-only"))).toEqual(
      expect.not.arrayContaining(["serialize", "find_callers"]),
    );
    const all = await serve(root, "--toolsets", "all");
    expect(await toolNames(all)).toEqual(expect.arrayContaining(["serialize", "index", "find_callers"]));
    expect(await toolNames(all)).not.toContain("export_edges");
    expect(await all.call("serialize", { output: "../out.json" })).toMatchObject({
      isError: true,
      text: expect.stringContaining("outside_project"),
    });
  });

  test("lists tools, reports progress and honours cancellation while a first index is under way", async () => {
    const { root } = createRepository({ ...small, ...chain });
    const { client, call } = await serve(root, "--toolsets", "graph");
    const cancel = new AbortController();
    let onprogress: (value: unknown) => void = () => {};
    const reported = new Promise((resolve) => {
      onprogress = resolve;
    });
    const request = { name: "find_callers", arguments: { symbol: "work" } };
    const first = client.callTool(request, undefined, { signal: cancel.signal, onprogress });
    expect(await reported).toMatchObject({ progress: 1, message: expect.any(String) });
    cancel.abort();
    await expect(first).rejects.toThrow();
    expect((await client.listTools()).tools.length).toBeGreaterThan(5);
    expect((await call("find_callers", { symbol: "work" })).text).toContain(`${CHAIN_FILES + 1} calls`);
  });

  test("keeps answering while another process holds the graph, and drops a call that is cancelled meanwhile", async () => {
    const { root, write } = createRepository(small);
    worklore(root, ["index", "--only", "graph"]);
    const holder = new Sqlite(join(root, ".git/worklore/graph.db")).exec("BEGIN IMMEDIATE");
    write({ "new.py": "" });
    const { client } = await serve(root, "--toolsets", "graph");
    const cancel = new AbortController();
    const waiting = new Promise((onprogress) =>
      client.callTool({ name: "get_overview" }, undefined, { signal: cancel.signal, onprogress }).catch(() => {}),
    );
    expect(await waiting).toMatchObject({ message: expect.stringContaining("Waiting") });
    expect((await client.listTools()).tools.length).toBeGreaterThan(5);
    cancel.abort();
    await client.ping();
    holder.close();
    await sleep(300);
    expect(JSON.parse(worklore(root, ["index", "--only", "graph", "--json"]).stdout).changed_files).toBe(1);
  });

  test("writes only protocol to stdout, and exits with its client even in mid-index", async () => {
    const { root } = createRepository({ ...small, ...chain, ".workflow/config.yaml": "unknown: 1\n" });
    const child = start(root, "serve", "--toolsets", "graph");
    const stdout = child.stdout.toArray();
    const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    send({
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "0" } },
    });
    send({ id: 2, method: "tools/call", params: { name: "get_overview" } });
    await once(child.stderr, "data");
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
    for (const line of (await stdout).join("").trim().split("\n")) expect(JSON.parse(line).jsonrpc).toBe("2.0");
  });
});
