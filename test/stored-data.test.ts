import { cpSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect, worklore } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";
import { openProduct, SMALL_PROJECT } from "./support/stocked-project.js";

const UNIMPORTED = /not imported yet\. Run: worklore import/;
const titles = async ({ ask }) => (await ask("list_tickets")).items.map(({ title }) => title).sort();
const textOf = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("");

function repository() {
  const created = createRepository();
  created.commit("start", SMALL_PROJECT);
  return created;
}

test("a clone says in every reply from the store that an export is not imported, until it is", async () => {
  const [theirs, ours] = [repository(), repository()];
  const teammate = openProduct(theirs.root);
  const pull = async (title) => {
    await teammate.ask("create_ticket", { title });
    cpSync((await teammate.ask("export")).folder, join(ours.root, ".workflow/export"), { recursive: true });
  };
  await pull("One");
  const { client, call } = await connect(ours.root, "--toolsets", "all");
  const questions = {
    list_tickets: {},
    claim_phase: {},
    get_ticket_status: { ticket_id: "wl-1" },
    get_workflow_progress: { workflow_id: "wl-1" },
    recall: { query: "one" },
    get_briefing: {},
    check_change: { proposal: "one" },
    get_facts: { about: "shop.py" },
    list_decisions: {},
    doctor: {},
  };
  for (const [name, input] of Object.entries(questions))
    expect((await call(name, input)).text, name).toMatch(UNIMPORTED);
  expect((await call("find_callers", { symbol: "work" })).text).not.toMatch(UNIMPORTED);
  expect(JSON.parse(worklore(ours.root, ["hook", "session-start", "--event", "{}"]).stdout)).toEqual({
    hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: expect.stringMatching(UNIMPORTED) },
  });

  const { ask } = openProduct(ours.root);
  await ask("import");
  ours.commit("export");
  expect((await call("list_tickets")).text).not.toMatch(UNIMPORTED);
  await pull("Two");
  expect((await ask("list_tickets")).notices).toEqual([expect.stringMatching(UNIMPORTED)]);
  await ask("import");
  ours.git("checkout", ".workflow");
  expect(await ask("list_tickets")).not.toHaveProperty("notices");
  await client.close();
});

test("an export that links to a device holds up no query", async () => {
  const { root } = repository();
  const { folder } = await openProduct(root).ask("export");
  rmSync(join(folder, "tickets.jsonl"));
  symlinkSync("/dev/zero", join(folder, "tickets.jsonl"));
  expect(worklore(root, ["list-tickets"]).stdout).toMatch(UNIMPORTED);
});

test("neither an export nor the newest backup keeps a forgotten note, nor an export an old credential", async () => {
  const { root } = repository();
  const { ask } = openProduct(root);
  await ask("create_ticket", { title: "Deploy" });
  const { id } = await ask("remember", { text: "The lighthouse note" });
  const { folder } = await ask("export");
  await ask("forget", { id });
  expect(readFileSync((await ask("list_backups")).items[0].file, "latin1")).not.toContain("lighthouse");
  const token = `ghp_${"aB3dE6gH9jK2".repeat(3)}`;
  const database = new Sqlite(join(root, ".git/worklore/workflow.db"));
  database.prepare("update tickets set metadata = ?").run(JSON.stringify({ deploy: token }));
  database.close();

  await ask("export");
  const exported = textOf(folder);
  expect(exported).not.toMatch(new RegExp(`lighthouse|${token}`));
  expect(await ask("import")).toMatchObject({ added: 0, replaced: 0, kept: [] });
  await ask("export");
  expect(textOf(folder)).toBe(exported);
});

test("a re-clone is offered the last write of a server that was killed, until that is restored", async () => {
  const { root } = repository();
  const { client, call } = await connect(root);
  await call("create_ticket", { title: "Large", description: "words ".repeat(10_000) });
  await call("create_ticket", { title: "Last" });
  process.kill(client.transport.pid, "SIGKILL");
  await client.close();
  rmSync(join(root, ".git/worklore"), { recursive: true });

  const product = openProduct(root);
  const [{ file }] = (await product.ask("list_backups")).items;
  expect((await product.ask("list_tickets")).notices).toEqual([expect.stringContaining(file)]);
  expect((await product.ask("create_ticket", { title: "New" })).notices).toEqual([expect.stringContaining(file)]);
  expect(await product.ask("import", { from: file })).not.toHaveProperty("notices");
  expect(await titles(product)).toEqual(["Large", "Last", "New"]);
});

test.each(["in .git", "elsewhere"])("data %s follows a moved repository, and a copy gets its own", async (where) => {
  if (where === "elsewhere") vi.stubEnv("WORKLORE_DATA_DIR", createFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { root } = repository();
  const first = openProduct(root);
  await first.ask("create_ticket", { title: "One" });
  await first.ask("claim_phase");
  await first.close();

  const [moved, copied] = [join(createFolder(), "moved"), join(createFolder(), "copied")];
  renameSync(root, moved);
  const original = openProduct(moved);
  const backups = await original.ask("list_backups");
  expect(backups.total).toBe(1);
  expect(await titles(original)).toEqual(["One"]);
  await original.close();

  cpSync(moved, copied, { recursive: true });
  const copy = openProduct(copied);
  await copy.ask("create_ticket", { title: "Two" });
  expect(await titles(copy)).toEqual(["One", "Two"]);
  expect(await original.ask("list_backups")).toEqual(backups);
  expect(await titles(original)).toEqual(["One"]);
  expect((await original.ask("complete_phase")).ticket_status).toBe("closed");
});

test("a copy does not act on the original's worktrees, which git still lists", async () => {
  const { root, git } = repository();
  const [linked, copied] = [join(createFolder(), "linked"), join(createFolder(), "copied")];
  git("worktree", "add", linked);
  cpSync(root, copied, { recursive: true });
  const recording = openProduct(copied).ask("record_decision", { title: "T", rationale: "R", worktree: linked });
  await expect(recording).rejects.toMatchObject({ code: "unknown_worktree" });
});

test("the notes that are tied to a ticket are shown with it, and on claiming it", async () => {
  const { ask } = openProduct(repository().root);
  const { id: ticket_id } = await ask("create_ticket", { title: "One" });
  expect((await ask("get_ticket_status", { ticket_id })).notes).toEqual([]);
  await ask("remember", { text: "About nothing" });
  await ask("remember", { text: "Mind the cache", about: [ticket_id] });
  expect((await ask("claim_phase")).notes).toMatchObject([{ text: "Mind the cache" }]);
  await ask("remember", { text: "Found on the way" });
  expect((await ask("get_ticket_status")).notes).toMatchObject([
    { text: "Found on the way" },
    { text: "Mind the cache" },
  ]);
});
