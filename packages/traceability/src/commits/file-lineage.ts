import { getOrInsert, groupBy, readBlobs } from "@worklore/kernel";
import type { Tables } from "../store/schema.js";
import type { History } from "./history.js";
import { MISSING_FILES } from "./search-commits.js";

export type FileRow = Tables["file_changes"];

/** The commit that made a version of a file, with the file in each of its parents. */
export interface FileEdit {
  commit: number;
  generation: number;
  sha: string;
  rows: [FileRow, ...FileRow[]];
}

/** A file in a commit. */
export interface StoredFile {
  path: string;
  blob: string;
}

interface Stream {
  blobs: string[];
  next: number;
  contents: ReturnType<typeof readBlobs>;
}

/** The file in the parent that a row is about, unless that parent lacks it. */
export function oldVersion({ old_path, old_blob }: FileRow): StoredFile | undefined {
  return old_path && old_blob ? { path: old_path, blob: old_blob } : undefined;
}

/** What a commit changed against one of its parents. */
export function rowsOfCommit({ store }: History, commit: number, parent: number): FileRow[] {
  const changes = store.build.selectFrom("file_changes").selectAll().where("commit_id", "=", commit);
  return store.all(changes.where("parent", "=", parent).orderBy("path"));
}

/** Sorts edits in the order in which a `FileLineage` streams their files: each before its ancestors. */
export function newestEditFirst(a: FileEdit, b: FileEdit): number {
  return b.generation - a.generation || Number(a.sha > b.sha) - Number(a.sha < b.sha);
}

/** Lends a lineage to `use`, and ends the git processes that it started. */
export async function withLineage<Result>(history: History, use: (lineage: FileLineage) => Promise<Result>) {
  const lineage = new FileLineage(history);
  try {
    return await use(lineage);
  } finally {
    await lineage.close();
  }
}

/** Leads from a version of a file to the one before it. The index gives the way, and one git process the contents. */
export class FileLineage {
  readonly #history: History;
  readonly #edits = new Map<string, { all: FileEdit[]; byBlob: Map<string, FileEdit[]> }>();
  readonly #streams = new Map<string, Stream>();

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

  /** The contents of a version, unless this clone lacks them. It is quickest when edits are taken newest first. */
  async bytes(file: StoredFile): Promise<Buffer | undefined> {
    let stream = this.#streams.get(file.path);
    if (!stream?.blobs.includes(file.blob, stream.next)) {
      await stream?.contents.return(undefined);
      stream = this.#startStream(file);
    }
    for (;;) {
      const { value } = await stream.contents.next();
      if (stream.blobs[stream.next++] !== file.blob) continue;
      if (!value?.content) this.#history.context.session.warn(MISSING_FILES);
      return value?.content;
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#streams.values()].map(({ contents }) => contents.return(undefined)));
  }

  /** A version, and then what each earlier edit of the file started from. */
  #startStream({ path, blob }: StoredFile): Stream {
    const { all, byBlob } = this.#editsOf(path);
    const earlier = all.slice(all.indexOf(byBlob.get(blob)?.[0] as FileEdit));
    const olds = earlier.flatMap(({ rows }) => rows.flatMap((row) => (row.old_path === path && row.old_blob) || []));
    const blobs = [blob, ...olds];
    const stream = { blobs, next: 0, contents: readBlobs(blobs, this.#history.git) };
    this.#streams.set(path, stream);
    return stream;
  }

  #editsOf(path: string): { all: FileEdit[]; byBlob: Map<string, FileEdit[]> } {
    return getOrInsert(this.#edits, path, () => {
      const { store } = this.#history;
      const changes = store.build.selectFrom("file_changes").innerJoin("commits", "commits.id", "commit_id");
      const own = changes.selectAll("file_changes").select(["generation", "sha"]).where("path", "=", path);
      const rows = store.all(own.where("blob", "is not", null).orderBy("parent"));
      const all = [...groupBy(rows, (row) => row.commit_id).values()].map((group): FileEdit => {
        const { commit_id: commit, generation, sha } = group[0] as (typeof rows)[number];
        return { commit, generation, sha, rows: group as FileRow[] as FileEdit["rows"] };
      });
      all.sort(newestEditFirst);
      return { all, byBlob: groupBy(all, (edit) => edit.rows[0].blob ?? "") };
    });
  }
}
