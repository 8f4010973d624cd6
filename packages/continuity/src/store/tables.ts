type Json = string;

export interface MemoryRow {
  id: string;
  /** A forgotten one stays as an empty row, so that an import does not bring it back. */
  kind: "note" | "retro" | "handoff" | "forgotten";
  text: string;
  details: Json | null;
  branch: string | null;
  worktree: string;
  ticket_id: string | null;
  written_at: string;
  /** Rises with each write to the table, which lets the search index catch up. */
  revision: number;
}

/** What a note or retro is about. Code is described as it was when the note was written. */
export interface LinkRow {
  memory_id: string;
  kind: "symbol" | "file" | "folder" | "ticket";
  /** The qualified name, path or id. */
  name: string;
  path: string | null;
  local_name: string | null;
  symbol_hash: string | null;
  file_hash: string | null;
  commit_sha: string | null;
}

export interface RulingRow {
  /** Random, since two clones may give out the same `id`. */
  key: string;
  id: string;
  number: number;
  /** `declined` is also one that was written, and then confirmed as deleted on purpose. */
  status: "pending" | "written" | "declined";
  ruling: Json;
  /** Where it was filed, and once it is written, where that was. */
  worktree: string;
  branch: string | null;
  file: string | null;
  reason: string | null;
  created_at: string;
  updated_at: string;
}

export interface ContinuityTables {
  memories: MemoryRow;
  memory_links: LinkRow;
  rulings: RulingRow;
  /** One row, which changes when revisions can no longer be trusted: in a new database, and after an import. */
  memory_epoch: { epoch: string };
}
