import { getOrInsert, groupBy } from "@worklore/kernel";
import type { Tables } from "../store/schema.js";
import type { History } from "./history.js";
import { MISSING_FILES } from "./search-commits.js";

export type FileRow = Tables["file_changes"];

/** The commit that made a version of a file, with the file in each of its parents. */
export interface FileEdit {
  commit: number;
  generation: number;
  sha: string;
  /** Its place among the edits of the file, the newest first. */
  rank: number;
  rows: [FileRow, ...FileRow[]];
}

/** A file in a commit. */
export interface StoredFile {
  path: string;
  blob: string;
}

/** How many edits before the one at hand git is asked for the files of. */
const READ_AHEAD = 12;
/** What an edit made was read for its child, which on a side branch may be many edits ago. */
const RECENT_VERSIONS = 96;

/** The file in the parent that a row is about, unless that parent lacks it. */
export function oldVersion({ old_path, old_blob }: FileRow): StoredFile | undefined {
  return old_path && old_blob ? { path: old_path, blob: old_blob } : undefined;
}

/** What a commit changed against one of its parents. */
export function rowsOfCommit({ store }: History, commit: number, parent: number): FileRow[] {
  const changes = store.build.selectFrom("file_changes").selectAll().where("commit_id", "=", commit);
  return store.all(changes.where("parent", "=", parent).orderBy("path"));
}

/** Sorts edits in the order in which a `FileLineage` reads their files: each before its ancestors. */
export function newestEditFirst(a: FileEdit, b: FileEdit): number {
  return b.generation - a.generation || Number(a.sha > b.sha) - Number(a.sha < b.sha);
}

/** Leads from a version of a file to the one before it. The index gives the way, and one git process the contents. */
export class FileLineage {
  readonly #history: History;
  readonly #edits = new Map<string, { all: FileEdit[]; byBlob: Map<string, FileEdit[]> }>();
  readonly #recent = new Map<string, Promise<Buffer | undefined>>();

  constructor(history: History) {
    this.#history = history;
  }

  /** How the file came to be as it is in the commit `at`. */
  editThatMade({ path, blob }: StoredFile, at: number): FileEdit | undefined {
    const edits = this.#editsOf(path).byBlob.get(blob) ?? [];
    const candidates = edits.filter(({ commit }) => commit <= at);
    if (candidates.length <= 1) return candidates[0];
    const isAncestor = this.#history.graph.ancestry(at);
    return candidates.find(({ commit }) => isAncestor(commit));
  }

  /** The contents of a version, unless this clone lacks them. */
  async bytes({ blob }: StoredFile): Promise<Buffer | undefined> {
    const content = await this.#request(blob);
    if (!content) this.#history.context.session.warn(MISSING_FILES);
    return content;
  }

  /** Has git read what an edit and the next older ones started from, while the caller works. */
  readAhead({ rank, rows }: FileEdit): void {
    const { all } = this.#editsOf(rows[0].path);
    // Half a window at a time, since each request costs a write.
    const isDue = all[rank + READ_AHEAD / 2]?.rows.some(({ old_blob }) => old_blob && !this.#recent.has(old_blob));
    for (const edit of all.slice(rank, rank + (isDue === false ? 1 : READ_AHEAD))) {
      for (const { old_blob } of edit.rows) if (old_blob) void this.#request(old_blob);
    }
  }

  #request(blob: string): Promise<Buffer | undefined> {
    const content = getOrInsert(this.#recent, blob, () => this.#history.blobs.read(blob));
    if (this.#recent.size > RECENT_VERSIONS) this.#recent.delete(this.#recent.keys().next().value as string);
    return content;
  }

  #editsOf(path: string): { all: FileEdit[]; byBlob: Map<string, FileEdit[]> } {
    return getOrInsert(this.#edits, path, () => {
      const { store } = this.#history;
      const changes = store.build.selectFrom("file_changes").innerJoin("commits", "commits.id", "commit_id");
      const own = changes.selectAll("file_changes").select(["generation", "sha"]).where("path", "=", path);
      const rows = store.all(own.where("blob", "is not", null).orderBy("parent"));
      const all = [...groupBy(rows, (row) => row.commit_id).values()].map((group): FileEdit => {
        const { commit_id: commit, generation, sha } = group[0] as (typeof rows)[number];
        return { commit, generation, sha, rank: 0, rows: group as FileRow[] as FileEdit["rows"] };
      });
      for (const [rank, edit] of all.sort(newestEditFirst).entries()) edit.rank = rank;
      return { all, byBlob: groupBy(all, (edit) => edit.rows[0].blob ?? "") };
    });
  }
}
