import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { connect, worklore, workloreBin } from "./support/command.js";
import { createFolder, createRepository, writeFiles } from "./support/repository.js";
import { openProduct, QUERIES, stockedProject } from "./support/stocked-project.js";

const retyped = (bytes: Buffer, from: RegExp, to: string) =>
  Buffer.from(bytes.toString("latin1").replace(from, to), "latin1");
const DAMAGE = {
  "is overwritten": () => "junk".repeat(999),
  "is cut short": (bytes) => bytes.subarray(0, bytes.length / 2 + 7),
  "keeps only its first page": (bytes) => Buffer.from(bytes).fill(0, bytes.readUInt16BE(16)),
  "has a wrong header": (bytes) => Buffer.from(bytes).fill(9, 47, 48),
  "has values that no longer parse": (bytes) => retyped(bytes, /\{"|\[\]/g, "[?"),
};

test("each index is rebuilt unasked, whatever its damage", async () => {
  const { root, data } = await stockedProject();
  for (const [kind, damage] of Object.entries({ ...DAMAGE, "is emptied": () => "" })) {
    const indexes = readdirSync(data).filter((name) => name.endsWith(".db") && name !== "workflow.db");
    expect(indexes.length).toBeGreaterThanOrEqual(5);
    for (const name of indexes) writeFileSync(join(data, name), damage(readFileSync(join(data, name))));
    const { ask, close } = openProduct(root);
    const answers = await Promise.all(QUERIES.map(([name, input]) => ask(name, input).then(JSON.stringify, String)));
    expect(answers, kind).toEqual(QUERIES.map(([, , answer]) => expect.stringContaining(answer)));
    await close();
  }
});

test("a damaged workflow.db is named and left alone, and its backup brings all back under a running server", async () => {
  const { root, data } = await stockedProject();
  const file = join(data, "workflow.db");
  const whole = readFileSync(file);
  for (const [kind, damage] of Object.entries(DAMAGE)) {
    const damaged = Buffer.from(damage(whole));
    writeFileSync(file, damaged);
    const { ask, close } = openProduct(root);
    await expect(ask("list_tickets"), kind).rejects.toMatchObject({
      code: "data_damaged",
      message: expect.stringContaining(file),
    });
    await close();
    expect(readFileSync(file).equals(damaged), kind).toBe(true);
  }
  const { client, call } = await connect(root);
  expect(await call("list_tickets")).toEqual({ isError: true, text: expect.stringContaining("list-backups") });
  const [backup] = JSON.parse(worklore(root, ["list-backups", "--json"]).stdout).items;
  for (const suffix of ["", "-wal", "-shm"]) rmSync(file + suffix, { force: true });
  expect(worklore(root, ["import", "--from", backup.file]).status).toBe(0);
  expect((await call("list_tickets")).text).toContain("First ticket");
  expect((await call("recall", { query: "lighthouse" })).text).toContain("The lighthouse note");
  await client.close();
});

test("an emptied workflow.db offers its backup", async () => {
  const { root, data } = await stockedProject();
  writeFileSync(join(data, "workflow.db"), "");
  expect(worklore(root, ["list-tickets"]).stderr).toMatch(/was emptied.*worklore import --from/);
});

test("a session whose data folder is deleted writes where others read, and spares the old backup", async () => {
  const { root, data } = await stockedProject();
  const { ask, close } = openProduct(root);
  await ask("create_ticket", { title: "Second" });
  const [backup] = (await ask("list_backups")).items;
  rmSync(data, { recursive: true });
  await ask("create_ticket", { title: "After" });
  await close();
  await ask("import", { from: backup.file });
  expect((await ask("list_tickets")).items.map(({ title }) => title)).toEqual(
    expect.arrayContaining(["After", "First ticket"]),
  );
});

test("an export with a value that does not parse is refused whole", async () => {
  const { folder } = await openProduct((await stockedProject()).root).ask("export");
  const tickets = readFileSync(join(folder, "tickets.jsonl"), "utf8");
  writeFiles(folder, { "tickets.jsonl": tickets.replace('"labels":"[]"', '"labels":"bug"') });
  const { ask } = openProduct(createRepository().root);
  await expect(ask("import", { from: folder })).rejects.toMatchObject({
    code: "invalid_export",
    message: expect.stringContaining("labels"),
  });
  expect((await ask("list_tickets")).total).toBe(0);
});

test("a process killed in mid-migration leaves the data as it was", async () => {
  const { root } = await stockedProject();
  // It writes more than SQLite's cache holds, so that part of it is on the disk.
  const script = `
    import { openPrecious, Session } from "${new URL("../packages/kernel/dist/index.js", import.meta.url)}";
    import { workflowPackage } from "${new URL("../packages/workflow-core/dist/index.js", import.meta.url)}";
    const [workflowSection] = await workflowPackage.loadSections();
    const fatal = async (db) => {
      await db.schema.dropTable("audit").execute();
      await db.updateTable("tickets").set({ title: "x".repeat(30_000_000) }).execute();
      process.kill(process.pid, "SIGKILL");
    };
    const session = new Session();
    const migrations = [...workflowSection.migrations, fatal];
    await openPrecious({ session, project: await session.project() }, [{ ...workflowSection, migrations }]);`;
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root }).signal).toBe("SIGKILL");
  const { ask } = openProduct(root);
  expect((await ask("list_tickets")).items).toMatchObject([{ title: "First ticket" }]);
  expect((await ask("get_audit_log")).total).toBeGreaterThan(0);
  expect((await ask("list_backups")).items[0].file).toContain("before-migration");
});

test("an import that is killed stores all or nothing, and can be repeated", async () => {
  const TICKETS = 1_500;
  const issues = Array.from({ length: TICKETS }, (_, id) => JSON.stringify({ id: `a-${id}`, title: "T" }));
  const source = openProduct(createRepository({ "issues.jsonl": issues.join("\n") }).root).ask;
  await source("import_tickets");
  const { folder } = await source("export", { to: createFolder() });

  const { root } = await stockedProject();
  const { ask } = openProduct(root);
  const backups = dirname((await ask("list_backups")).items[0].file);
  const child = spawn(process.execPath, [workloreBin, "import", "--from", folder], { cwd: root, stdio: "ignore" });
  const ended = once(child, "exit");
  // This backup is the first thing that the import's transaction does.
  while (child.exitCode === null && !readdirSync(backups).some((name) => /before-import.*\.db$/.test(name)))
    await sleep(2);
  child.kill("SIGKILL");
  await ended;
  expect([1, TICKETS + 1]).toContain((await ask("list_tickets")).total);
  await ask("import", { from: folder });
  expect((await ask("list_available_work")).total).toBe(TICKETS + 1);
});
