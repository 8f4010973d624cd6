import { accessSync, constants, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join, sep } from "node:path";
import type Sqlite from "better-sqlite3";
import { copyDatabase } from "../databases/copy-database.js";
import { beginImmediate, openSqlite } from "../databases/sqlite.js";
import { isDamage } from "../errors.js";
import { formerHome, type Home, homeFile, homeOf, inodeOf, writeHome } from "../project/home.js";
import { dataFolderOf, type Project } from "../project/project.js";
import { backupFolder, backupFolderOf } from "./backup-folder.js";
import { Backups } from "./backups.js";
import { readIdentity, renewIdentity, renewToken } from "./file-store.js";
import { preciousFile } from "./precious-file.js";
import { CHECKOUT_COLUMNS } from "./section.js";

/** Has a moved repository's data and backups follow it. A copy gets a copy of the data, and backups of its own. */
export async function relocate(project: Project): Promise<void> {
  const { repository, inode } = homeOf(project);
  if (!isWritable(repository)) return;
  // A hook and a server start together. SQLite's lock ends with its holder, as a lock file would not.
  const lock = await openSqlite(`${homeFile(project)}.lock`);
  try {
    await beginImmediate(lock);
    const former = formerHome(project);
    if (!former) return;
    // In doubt it is a copy, which takes nothing away from what is at the old path.
    const isCopy = former.inode !== inode || (existsSync(former.repository) && inodeOf(former.repository) !== inode);
    if (process.env.WORKLORE_DATA_DIR) await bringData(dataFolderOf(former.repository), project, isCopy);
    if (!isCopy) moveBackups(backupFolderOf(former.repository), backupFolder(project));
    await adoptDatabase(project, former, isCopy).catch((error: unknown) => {
      // Whatever needs the file will report it.
      if (!isDamage(error)) throw error;
    });
    writeHome(project, { replace: true });
  } finally {
    lock.close();
  }
}

async function bringData(from: string, project: Project, isCopy: boolean): Promise<void> {
  const file = preciousFile(project);
  const original = join(from, basename(file));
  if (!existsSync(original)) return;
  const to = project.sharedDataFolder;
  // It was left by another repository that once had this path.
  if (existsSync(to)) renameSync(to, `${to}.replaced-${Date.now()}`);
  if (!isCopy) return renameSync(from, to);
  mkdirSync(to);
  await copyDatabase(original, file);
}

function moveBackups(from: string, to: string): void {
  if (!existsSync(from)) return;
  mkdirSync(to, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(from)) renameSync(join(from, name), join(to, name));
  rmSync(from, { recursive: true });
}

async function adoptDatabase(project: Project, former: Home, isCopy: boolean): Promise<void> {
  const file = preciousFile(project);
  if (!existsSync(file)) return;
  const connection = await openSqlite(file);
  try {
    await beginImmediate(connection);
    replacePaths(connection, former.root, homeOf(project).root);
    if (isCopy) renewIdentity(connection);
    const token = renewToken(connection);
    connection.exec("COMMIT");
    if (isCopy) new Backups(file, backupFolder(project), readIdentity(connection)).roll(token);
  } finally {
    connection.close();
  }
}

function replacePaths(connection: Sqlite.Database, from: string, to: string): void {
  const columns = connection.prepare<[], { owner: string; name: string }>(`
    select tables.name as owner, columns.name
    from sqlite_schema as tables, pragma_table_info(tables.name) as columns where tables.type = 'table'`);
  for (const { owner, name } of columns.all().filter((column) => CHECKOUT_COLUMNS.includes(column.name))) {
    const update = `update "${owner}" set ${name} = @to || substr(${name}, length(@from) + 1)
      where instr(${name} || @sep, @from || @sep) = 1`;
    connection.prepare(update).run({ from, to, sep });
  }
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
