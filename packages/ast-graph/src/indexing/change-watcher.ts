import { existsSync, type FSWatcher, readdirSync, statfsSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { errorCode, gitFields, type Project } from "@worklore/kernel";
import { foldersAbove, inFolder } from "../languages/paths.js";
import { gitArguments } from "./scan-files.js";

// ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS. On network and VM mounts, other machines write unannounced.
const LOCAL_FILE_SYSTEMS = new Set([0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010]);
const MAX_WATCHES = 20_000;
// For what no watch covers, such as the user's global ignore file.
const LONGEST_TRUST_MS = 30_000;

/**
 * Lets a server skip the scan when nothing has happened. It is used only where silence proves that: Linux queues an
 * event before the write returns. Elsewhere, and when watches run out, every query scans.
 */
export class ChangeWatcher {
  readonly #project: Project;
  readonly #watches = new Map<string, { watcher: FSWatcher; identity: string }>();
  #isUsable: boolean;
  #hasChanged = true;
  #foldersMayHaveChanged = true;
  #scannedAt = 0;

  constructor(project: Project) {
    this.#project = project;
    this.#isUsable = process.platform === "linux" && LOCAL_FILE_SYSTEMS.has(statfsSync(project.root).type);
  }

  /** Whether the last scan is sure to be current. */
  async isQuiet(): Promise<boolean> {
    if (!this.#isUsable) return false;
    // Two turns of the event loop take in one whole poll, which delivers every event that was queued before now.
    await nextTurn();
    await nextTurn();
    return !this.#hasChanged && performance.now() - this.#scannedAt < LONGEST_TRUST_MS;
  }

  /** Call before a scan: what happens from now on is not covered by it. */
  scanStarts(): void {
    this.#hasChanged = false;
    this.#scannedAt = performance.now();
  }

  /** Makes the next query scan. */
  distrust(): void {
    this.#hasChanged = true;
  }

  /** Watches every folder that git does not ignore, empty ones too. */
  async cover(list: () => string[] | Promise<string[]>): Promise<void> {
    if (!this.#isUsable || !this.#foldersMayHaveChanged) return;
    this.#foldersMayHaveChanged = false;
    const { root, git } = this.#project;
    const wanted = new Set<string>();
    try {
      const tracked = new Set(["", ".workflow", ...(await list()).flatMap(foldersAbove)]);
      for (const folder of git ? [git.directory, join(git.commonDirectory, "info")] : []) this.#watch(folder, wanted);
      for (let level = [""]; level.length > 0; ) {
        const children = level.flatMap((folder) =>
          this.#watch(join(root, folder), wanted).map((name) => inFolder(folder, name)),
        );
        const ignored = await this.#ignored(children.filter((folder) => !tracked.has(folder)));
        level = children.filter((folder) => !ignored.has(folder));
      }
    } catch {
      this.close();
    }
    for (const [folder, { watcher }] of this.#watches) {
      if (wanted.has(folder)) continue;
      watcher.close();
      this.#watches.delete(folder);
    }
  }

  /** Ends all watches. It is never quiet afterwards. */
  close(): void {
    this.#isUsable = false;
    for (const { watcher } of this.#watches.values()) watcher.close();
    this.#watches.clear();
  }

  /** Returns the names of the folders inside. */
  #watch(folder: string, wanted: Set<string>): string[] {
    try {
      const { ino, birthtimeMs } = statSync(folder);
      const identity = `${ino} ${birthtimeMs}`;
      if (this.#watches.get(folder)?.identity !== identity) {
        if (!this.#isUsable || this.#watches.size >= MAX_WATCHES) throw new Error("too many folders to watch");
        this.#watches.get(folder)?.watcher.close();
        const watcher = watch(folder, { persistent: false }, (event, name) => this.#notice(folder, event, name));
        this.#watches.set(folder, { watcher: watcher.on("error", () => this.close()), identity });
        // It may have changed between the scan and now.
        this.#hasChanged = true;
      }
      wanted.add(folder);
      const entries = readdirSync(folder, { withFileTypes: true });
      return entries
        .filter((entry) => entry.isDirectory() && entry.name !== ".git" && entry.name !== "node_modules")
        .map(({ name }) => name);
    } catch (error) {
      if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return [];
      throw error;
    }
  }

  #notice(folder: string, event: string, name: string | null): void {
    this.#hasChanged = true;
    const changesIgnores = name === null || name === ".gitignore" || name === "exclude" || name === "index";
    // With its slash, a path exists only if it is a folder.
    this.#foldersMayHaveChanged ||= changesIgnores || (event === "rename" && existsSync(`${join(folder, name)}/`));
  }

  async #ignored(folders: string[]): Promise<Set<string>> {
    if (folders.length === 0) return new Set();
    const args = [...(await gitArguments(this.#project)), "check-ignore", "-z", "--stdin", "--no-index"];
    const input = folders.map((folder) => `./${folder}\0`).join("");
    const ignored = await gitFields(args, { cwd: this.#project.root, input, allowedExitCodes: [1] });
    return new Set(ignored.map((folder) => folder.slice("./".length)));
  }
}
