import fs, { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import {
  backupFolder,
  exportPrecious,
  hasPreciousData,
  importPrecious,
  listBackups,
  openPrecious,
  preciousFile,
  readPrecious,
  Session,
} from "../dist/index.js";

const run = (statement: string) => async (db) => void (await sql.raw(statement).execute(db));
const first = {
  name: "notes",
  migrations: [run("create table notes (id text primary key, body text not null)")],
  tables: [{ name: "notes", key: ["id"] }],
};
const second = {
  ...first,
  migrations: [...first.migrations, run("alter table notes add column stars integer default 3")],
};
const add =
  (id: string, body = "text") =>
  (db) =>
    db.insertInto("notes").values({ id, body }).execute();
const all = (db) => db.selectFrom("notes").selectAll().orderBy("id").execute();

async function enter(cwd = createRepository().root) {
  const warnings: string[] = [];
  const session = new Session({ cwd, onWarning: (message) => warnings.push(message) });
  onTestFinished(() => session.close());
  return { session, project: await session.project(), warnings };
}

async function withNote() {
  const place = await enter();
  const database = await openPrecious(place, [first]);
  await database.write(add("a"));
  return { ...place, database };
}

test("a session has one handle, and reading creates no file", async () => {
  const place = await enter();
  expect(await (await readPrecious(place, [first])).read(all)).toEqual([]);
  expect(await (await readPrecious({ ...place, mustNotWait: true }, [first])).read(all)).toEqual([]);
  expect(hasPreciousData(place.project)).toBe(false);
  expect(await openPrecious(place, [first])).toBe(await readPrecious(place, [first]));
});

test("writers that read first never fail on each other, and migrate once", async () => {
  const { root } = createRepository();
  const counting = async () => {
    const database = await openPrecious(await enter(root), [first]);
    const next = () => database.write(async (db) => add(`n${(await all(db)).length}`)(db));
    await Promise.all(Array.from({ length: 20 }, next));
    return database;
  };
  const [database] = await Promise.all([counting(), counting(), counting()]);
  expect(await database.read(all)).toHaveLength(60);
});

test("a write or a migration that fails leaves nothing behind", async () => {
  const place = await withNote();
  await expect(place.database.write(async (db) => [await add("b")(db), await add("a")(db)])).rejects.toThrow("UNIQUE");
  const broken = { ...second, migrations: [...second.migrations, run("not sql")] };
  await expect(openPrecious(place, [broken])).rejects.toThrow("syntax");
  expect(await place.database.read(all)).toEqual([{ id: "a", body: "text" }]);
});

test("a migration is preceded by a backup, and the older program then refuses the file", async () => {
  const old = await withNote();
  const newer = await enter(old.project.root);
  await expect(readPrecious({ ...newer, mustNotWait: true }, [second])).rejects.toMatchObject({ code: "data_too_old" });
  expect(await (await openPrecious(newer, [second])).read(all)).toEqual([{ id: "a", body: "text", stars: 3 }]);
  const [backup] = listBackups(backupFolder(old.project));
  expect(new Sqlite(readFileSync(backup.file)).prepare("select * from notes").all()).toEqual([
    { id: "a", body: "text" },
  ]);
  await expect(old.database.write(add("b"))).rejects.toMatchObject({ code: "data_too_new" });
  await expect(openPrecious(await enter(old.project.root), [first])).rejects.toMatchObject({ code: "data_too_new" });
});

test("readers do not wait for a writer that holds the lock", async () => {
  const { project } = await withNote();
  const writer = new Sqlite(preciousFile(project));
  writer.exec("begin immediate; delete from notes");
  const place = await enter(project.root);
  expect(await (await readPrecious({ ...place, mustNotWait: true }, [first])).read(all)).toHaveLength(1);
  expect(await (await readPrecious(place, [first])).read(all)).toHaveLength(1);
  writer.close();
});

test("a damaged file is reported and left as it is", async () => {
  const { project, session } = await withNote();
  await session.close();
  const junk = "not a database ".repeat(100);
  writeFileSync(preciousFile(project), junk);
  await expect(openPrecious(await enter(project.root), [first])).rejects.toMatchObject({ code: "data_damaged" });
  expect(readFileSync(preciousFile(project), "utf8")).toBe(junk);
});

test("the data outlasts its clone, even when a new one is used at the same path", async () => {
  const { project, session } = await withNote();
  await session.close();
  rmSync(project.sharedDataFolder, { recursive: true });
  const again = await enter(project.root);
  await (await openPrecious(again, [first])).write(add("b"));
  await again.session.close();
  const last = await enter(project.root);
  await importPrecious(last, [second], /"(.*)"/.exec(again.warnings[0])[1]);
  expect(await (await openPrecious(last, [second])).read(all)).toMatchObject([{ id: "a", stars: 3 }, { id: "b" }]);
});

test("rolling backups do not pile up", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { root } = createRepository();
  for (let hour = 0; hour < 12; hour++) {
    vi.setSystemTime(Date.now() + 3_600_000);
    const place = await enter(root);
    await (await openPrecious(place, [first])).write(add(`n${hour}`));
    await place.session.close();
  }
  expect(listBackups(backupFolder((await enter(root)).project))).toHaveLength(8);
});

test("an export refuses to leave a table out, or to replace a file that is not its own", async () => {
  const place = await withNote();
  const folder = createFolder({ "notes.jsonl": "mine" });
  await expect(exportPrecious(place, [first], folder)).rejects.toMatchObject({ code: "file_exists" });
  await place.database.write(run("create table extra (id text); "));
  await place.database.write(run("create virtual table search using fts5(body)"));
  await expect(exportPrecious(place, [{ ...first, derivedTables: ["search"] }], createFolder())).rejects.toThrow(
    "know extra, and",
  );
});

test("an import migrates an older export, keeps what differs here, and refuses a faulty one whole", async () => {
  const source = await withNote();
  await source.database.write(add("b"));
  const folder = createFolder();
  await exportPrecious(source, [first], folder);
  const target = await enter();
  const database = await openPrecious(target, [second]);
  await database.write(add("a", "local"));
  expect(await importPrecious(target, [second], folder)).toEqual({
    added: 1,
    replaced: 0,
    unchanged: 0,
    kept: ["notes a"],
  });
  expect(await importPrecious(target, [second], folder, { overwrite: true })).toMatchObject({
    replaced: 1,
    unchanged: 1,
  });

  for (const [line, cause] of [
    ["<<<<<<< HEAD", "notes.jsonl:2"],
    ['{"id":"d"}', "notes.body"],
    ['{"id":"c","body":""}', "notes.id"],
  ]) {
    writeFileSync(join(folder, "notes.jsonl"), `{"id":"c","body":"new"}\n${line}\n`);
    await expect(importPrecious(target, [second], folder)).rejects.toThrow(cause);
  }
  expect(await database.read(all)).toHaveLength(2);
  const later = createFolder();
  await exportPrecious(target, [second], later);
  for (const transfer of [importPrecious, exportPrecious])
    await expect(transfer(source, [first], later)).rejects.toMatchObject({ code: "data_too_new" });
});

test("the first backup holds every write that has returned, and no other, whichever process made it", async () => {
  const step = fc.record({
    writer: fc.nat(1),
    action: fc.constantFrom("put", "put", "delete", "fail", "tear"),
    id: fc.constantFrom("a", "b", "c"),
    body: fc.string({ unit: "grapheme" }),
  });
  const { root } = createRepository();
  const places = [await enter(root), await enter(root)];
  const newest = () => listBackups(backupFolder(places[0].project))[0].file;
  await (await openPrecious(places[0], [first])).write(add("z"));
  for (const steps of fc.sample(fc.array(step, { minLength: 4, maxLength: 12 }), { seed: 14, numRuns: 8 })) {
    for (const { writer, action, id, body } of steps) {
      // As a process leaves it that is killed while it appends.
      if (action === "tear") appendFileSync(newest(), '[["delete from');
      const writing = (await openPrecious(places[writer], [first])).write(async (db) => {
        await db.deleteFrom("notes").where("id", "=", id).execute();
        if (action !== "delete") await add(id, `${body}\n`)(db);
        if (action === "fail") throw new Error("refused");
      });
      await (action === "fail" ? expect(writing).rejects.toThrow("refused") : writing);
    }
    const restored = await enter();
    await importPrecious(restored, [first], newest());
    const rows = async (place) => (await openPrecious(place, [first])).read(all);
    expect(await rows(restored)).toEqual(await rows(places[0]));
  }
});

test("a write returns only once the database's log and the backup are flushed", async () => {
  const place = await enter();
  const database = await openPrecious(place, [first]);
  await database.write(add("a"));
  const flushed: number[] = [];
  const flush = fs.fdatasyncSync;
  const spy = vi.spyOn(fs, "fdatasyncSync").mockImplementation((descriptor) => {
    flush(descriptor);
    flushed.push(fs.fstatSync(descriptor).ino);
  });
  syncBuiltinESMExports();
  await database.write(add("b")).finally(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  const files = [`${preciousFile(place.project)}-wal`, listBackups(backupFolder(place.project))[0].file];
  expect(flushed.sort()).toEqual(files.map((file) => fs.statSync(file).ino).sort());
});

test("a backup from elsewhere can change rows, and run nothing else", async () => {
  const [place, restored] = [await enter(), await enter()];
  await (await openPrecious(place, [first])).write(add("a"));
  const [{ file }] = listBackups(backupFolder(place.project));
  const outside = join(createFolder(), "made.db");
  appendFileSync(
    file,
    `${JSON.stringify([
      ["attach ? as other", [outside]],
      ["create table other.t (a)", []],
    ])}${" ".repeat(10)}\n`,
  );
  await importPrecious(restored, [first], file);
  expect(await (await openPrecious(restored, [first])).read(all)).toHaveLength(1);
  expect(existsSync(outside)).toBe(false);
});

test("a write that only sets times touches no backup", async () => {
  const { database, project } = await withNote();
  await database.write(run("alter table notes add column seen_at text"));
  const backups = listBackups(backupFolder(project));
  await database.write((db) => db.updateTable("notes").set({ seen_at: "now" }).where("id", "=", "a").execute());
  expect(listBackups(backupFolder(project))).toEqual(backups);
});
