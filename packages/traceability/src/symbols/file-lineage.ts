import { getOrInsert, groupBy, readBlobs } from "@worklore/kernel";
import type { History } from "../commits/history.js";
import type { FileRow } from "./compare-commits.js";
import type { FileVersion } from "./file-version.js";
import { readVersions, versionId } from "./read-versions.js";

/** The commit that made a version of a file, with the file in each of its parents. */
export interface FileEdit {
  commit: number;
  generation: number;
  rows: FileRow[];
}

const READ_AHEAD = 100;
const READ_AHEAD_BYTES = 32 * 1024 * 1024;

/** Leads from a version of a file to the one before it, using the index alone. */
export class FileLineage {
  readonly #history: History;
  /** For each path and blob, the commits that put it there, newest first. */
  readonly #edits = new Map<string, Map<string, FileEdit[]>>();
  readonly #contents = new Map<string, Buffer | undefined>();
  #heldBytes = 0;

  constructor(history: History) {
    this.#history = history;
  }

  /** How the file came to be as it is in the commit `at`. */
  editThatMade(path: string, blob: string, at: number): FileEdit | undefined {
    const edits = this.#versionsOf(path).get(blob) ?? [];
    const candidates = edits.filter(({ commit }) => commit <= at);
    if (candidates.length <= 1) return candidates[0];
    const isAncestor = this.#history.graph.ancestry(at);
    return candidates.find(({ commit }) => isAncestor(commit));
  }

  /** The text of a version, with the line ends that parsed source has. */
  async text(path: string, blob: string): Promise<string | undefined> {
    return (await this.#bytes(path, blob))?.toString().replaceAll("\r\n", "\n");
  }

  async parse({ path, blob }: { path: string; blob: string }): Promise<FileVersion | undefined> {
    const name = { path, blob, bytes: await this.#bytes(path, blob) };
    return (await readVersions(this.#history.context, [name])).get(versionId(name));
  }

  /** Older versions are read along with it, since they will be wanted next. */
  async #bytes(path: string, blob: string): Promise<Buffer | undefined> {
    if (this.#contents.has(blob)) return this.#contents.get(blob);
    // A merge leads to and fro between the versions of its two sides, so the newer ones stay a while.
    if (this.#heldBytes > READ_AHEAD_BYTES / 2) {
      this.#contents.clear();
      this.#heldBytes = 0;
    }
    const blobs = [...this.#versionsOf(path).keys()];
    const position = blobs.indexOf(blob);
    const older = blobs.slice(position + 1, position + READ_AHEAD).filter((id) => !this.#contents.has(id));
    for await (const { id, content } of readBlobs([blob, ...older], this.#history.git)) {
      this.#contents.set(id, content);
      this.#heldBytes += content?.length ?? 0;
      if (this.#heldBytes > READ_AHEAD_BYTES) break;
    }
    return this.#contents.get(blob);
  }

  #versionsOf(path: string): Map<string, FileEdit[]> {
    return getOrInsert(this.#edits, path, () => {
      const { store } = this.#history;
      const changes = store.build.selectFrom("file_changes").innerJoin("commits", "commits.id", "commit_id");
      const own = changes.selectAll("file_changes").select("generation").where("path", "=", path);
      const newestFirst = own.orderBy("generation", "desc").orderBy("sha").orderBy("parent");
      const byCommit = groupBy(store.all(newestFirst.where("blob", "is not", null)), (row) => row.commit_id);
      const edits = [...byCommit].map(([commit, rows]) => ({ commit, generation: rows[0]?.generation ?? 0, rows }));
      return groupBy(edits, ({ rows }) => rows[0]?.blob ?? "");
    });
  }
}
