import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { worklore } from "../support/command.js";
import { startServer } from "../support/http-server.js";
import { createFolder, createRepository } from "../support/repository.js";

const SQLITE = { WORKLORE_DATABASE_URL: "" };
const url = new URL(process.env.WORKLORE_DATABASE_URL as string);

function json(cwd: string, args: string[], env = {}) {
  const { stdout, stderr, status } = worklore(cwd, [...args, "--json"], env);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const titles = (cwd: string, env = {}) => json(cwd, ["list-tickets"], env).items.map((ticket) => ticket.title);

/** A clone that has no name but its remote's, which is never contacted. */
function cloneOf(origin?: string) {
  const { root, git } = createRepository();
  git("config", "--unset", "worklore.project");
  if (origin) git("remote", "add", "origin", origin);
  return root;
}

test("clones of one remote share a queue, and other projects in the database stay apart", () => {
  const first = cloneOf("git@git.example:acme/shop.git");
  json(first, ["create-ticket", "--title", "Ours"]);
  expect(existsSync(join(first, ".git/worklore/workflow.db"))).toBe(false);
  expect(titles(cloneOf("https://user:secret@git.example/Acme/shop/"))).toEqual(["Ours"]);
  expect(titles(cloneOf("ssh://git@git.example:2222/acme/shop.git"))).toEqual(["Ours"]);
  expect(titles(cloneOf("git@git.example:acme-shop.git"))).toEqual([]);
  expect(titles(first, { WORKLORE_PROJECT: `"; drop schema public; -- ${"é".repeat(80)}` })).toEqual([]);
  for (const unnamed of [cloneOf(), cloneOf(first)]) {
    expect(worklore(unnamed, ["list-tickets"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^project_unnamed/),
    });
  }
});

test("a command is not taken for an agent that works at the same path on another machine", () => {
  const { root } = createRepository();
  json(root, ["create-ticket", "--title", "Theirs"]);
  json(root, ["claim-phase"]);
  const otherMachine = { WORKLORE_DATA_DIR: createFolder() };
  expect(worklore(root, ["complete-phase"], otherMachine).stderr).toMatch(/^no_claim/);
  expect(json(root, ["complete-phase"]).ticket_status).toBe("closed");
});

test("leases go by the database's clock, whatever a machine's says", () => {
  const { root } = createRepository();
  const preload = createFolder({
    "fast.cjs": `const ahead = 365 * 86400000, { now } = Date;
      Date = class extends Date {
        constructor(...parts) { parts.length ? super(...parts) : super(now() + ahead); }
        static now() { return now() + ahead; }
      };`,
  });
  const fast = { NODE_OPTIONS: `--require ${join(preload, "fast.cjs")}` };
  const steal = (env: object) => {
    json(root, ["create-ticket", "--title", "Held"], env);
    json(root, ["claim-phase", "--agent-id", "holder"], env);
    return json(root, ["claim-phase", "--agent-id", "hasty"], { ...env, ...fast }).claimed;
  };
  expect({ postgres: steal({}), sqlite: steal(SQLITE) }).toEqual({ postgres: false, sqlite: true });
});

test("export and import move a team from SQLite, and back", () => {
  const { root } = createRepository();
  for (const title of ["Größe", "b", "😀"]) json(root, ["create-ticket", "--title", title], SQLITE);
  for (const agent of ["a-2", "B", "a1"]) json(root, ["claim-phase", "--agent-id", agent], SQLITE);
  const { folder } = json(root, ["export"], SQLITE);
  expect(worklore(root, ["list-tickets"]).stderr).toContain("worklore import");
  json(root, ["import"]);
  const before = join(createFolder(), "export");
  renameSync(folder, before);
  json(root, ["export"]);
  expect(createRepository().git("diff", "--no-index", before, folder)).toBe("");
  expect(json(root, ["list-tickets", "--query", "GRÖß"]).total).toBe(1);
  json(root, ["complete-phase", "--agent-id", "B"]);
  json(root, ["export"]);
  json(root, ["import"], SQLITE);
  expect(json(root, ["list-tickets", "--status", "closed"], SQLITE).total).toBe(1);
});

test("a database that cannot be used is named as the cause, without the password, and code queries go on", async () => {
  const { root, commit } = createRepository({ "a.py": "def f(): pass\n" });
  commit("Add f\n\nTicket: wl-7k3m9x2qa");
  const changed = (parts: object) => Object.assign(new URL(url), parts).href;
  const stopped = await startServer(root);
  stopped.child.kill();
  await stopped.exited;
  const down = changed({ port: new URL(stopped.url).port });
  for (const [WORKLORE_DATABASE_URL, code] of [
    [changed({ password: `${url.password}x` }), "database_refused"],
    [changed({ pathname: "/absent" }), "database_refused"],
    [down, "database_unavailable"],
    [url.href.replace("postgres:", "mysql:"), "invalid_database_url"],
  ]) {
    const { status, stderr } = worklore(root, ["create-ticket", "--title", "No"], { WORKLORE_DATABASE_URL });
    expect([status, stderr.split(":")[0], stderr.includes(url.password)]).toEqual([2, code, false]);
  }
  expect(existsSync(join(root, ".git/worklore/workflow.db"))).toBe(false);
  await expect(startServer(root, [], { WORKLORE_DATABASE_URL: changed({ pathname: "/absent" }) })).rejects.toThrow(
    "database_refused",
  );
  const waiting = await startServer(root, [], { WORKLORE_DATABASE_URL: down });
  expect(await waiting.api("list_tickets")).toMatchObject({ status: 503, data: { code: "database_unavailable" } });
  const why = json(root, ["why-symbol", "--qualified-name", "f"], { WORKLORE_DATABASE_URL: down });
  expect(worklore(root, ["hook", "session-start"], { WORKLORE_DATABASE_URL: down }).status).toBe(0);
  expect(JSON.stringify(why)).toContain("wl-7k3m9x2qa");
});
