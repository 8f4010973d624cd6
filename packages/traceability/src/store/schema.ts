import type { RebuildableSchema } from "@worklore/kernel";
import type { Generated } from "kysely";
import type { TicketLink } from "../tickets/read-message.js";

declare const BUILT_STORE_VERSION: number;

/** Marks a file as ours, so that no other is ever emptied. */
export const APPLICATION_ID = 0x574c5452;

export interface Tables {
  /** One row. `epoch` changes whenever the file is emptied, and with it the meaning of every id. */
  state: { epoch: string; settings: string };
  /** A commit is stored after its parents, so ids are in topological order and no ancestor is missing. */
  commits: {
    id: Generated<number>;
    sha: string;
    /** Ids, as JSON. */
    parents: string;
    /** The length of the longest path to a root. Unlike `id`, it does not depend on the order of indexing. */
    generation: number;
    time: number;
    author: string;
    subject: string;
    body: string;
    phase: string | null;
  };
  /** The stored commits that have no stored child. */
  tips: { sha: string };
  /** For a merge, only files that differ from every parent, with one row a parent. */
  file_changes: {
    commit_id: number;
    path: string;
    parent: number;
    old_path: string | null;
    old_blob: string | null;
    blob: string | null;
  };
  /** `source_id` is the commit whose message says so: this one, or the merge of its branch. */
  commit_tickets: { commit_id: number; ticket: string; via: TicketLink["via"]; source_id: number };
  commit_decisions: { commit_id: number; decision: string };
  /** The commits whose symbol changes are all in `symbol_changes`. */
  compared_commits: { commit_id: number };
  symbol_changes: {
    commit_id: number;
    path: string;
    key: string;
    parent: number;
    name: string;
    qualified_name: string;
    kind: string;
    line: number;
    signature: string;
    /** Change kinds, joined by commas; empty where a merge took the symbol from this parent as it was. */
    changes: string;
    old_path: string | null;
    old_blob: string | null;
    old_key: string | null;
    old_name: string | null;
    old_qualified_name: string | null;
  };
  /** The history, as deflated JSON, of the symbol `key` in the version of `path` that a commit made. */
  symbol_trails: { commit_id: number; path: string; key: string; trail: Buffer };
  /** The tickets, as JSON, in the comments that a commit adds. Only commits that a query needed are here. */
  comment_tickets: { sha: string; tickets: string };
  /** The decisions, as JSON, in each document of each worktree, and what kept it from being read well. */
  documents: { root: string; path: string; stamp: string; decisions: string; problem: string | null };
}

const DEFINITION = `
  PRAGMA application_id = ${APPLICATION_ID};
  CREATE TABLE state (epoch TEXT, settings TEXT);
  INSERT INTO state VALUES (hex(randomblob(8)), '');
  CREATE TABLE commits (id INTEGER PRIMARY KEY, sha TEXT UNIQUE, parents TEXT, generation INTEGER, time INTEGER,
    phase TEXT, author TEXT, subject TEXT, body TEXT);
  CREATE TABLE tips (sha TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE file_changes (commit_id INTEGER, path TEXT, parent INTEGER, old_path TEXT, old_blob TEXT, blob TEXT);
  CREATE INDEX file_changes_by_commit ON file_changes (commit_id);
  CREATE INDEX file_changes_by_path ON file_changes (path);
  CREATE INDEX file_moves ON file_changes (old_path) WHERE old_path <> path;
  CREATE TABLE commit_tickets (commit_id INTEGER, ticket TEXT COLLATE NOCASE, via TEXT, source_id INTEGER,
    PRIMARY KEY (commit_id, ticket, source_id)) WITHOUT ROWID;
  CREATE INDEX commit_tickets_by_ticket ON commit_tickets (ticket);
  CREATE TABLE commit_decisions (decision TEXT, commit_id INTEGER, PRIMARY KEY (decision, commit_id)) WITHOUT ROWID;
  CREATE TABLE compared_commits (commit_id INTEGER PRIMARY KEY);
  CREATE TABLE symbol_changes (commit_id INTEGER, path TEXT, key TEXT, parent INTEGER, name TEXT, qualified_name TEXT,
    kind TEXT, line INTEGER, signature TEXT, changes TEXT, old_path TEXT, old_blob TEXT, old_key TEXT, old_name TEXT,
    old_qualified_name TEXT);
  CREATE INDEX symbol_changes_by_commit ON symbol_changes (commit_id, path, key);
  CREATE INDEX symbol_changes_by_old_name ON symbol_changes (old_name) WHERE old_name IS NOT NULL;
  CREATE TABLE symbol_trails (commit_id INTEGER, path TEXT, key TEXT, trail BLOB, PRIMARY KEY (path, key, commit_id));
  CREATE TABLE comment_tickets (sha TEXT PRIMARY KEY, tickets TEXT) WITHOUT ROWID;
  CREATE TABLE documents (root TEXT, path TEXT, stamp TEXT, decisions TEXT, problem TEXT, PRIMARY KEY (root, path));
`;

export const storeSchema: RebuildableSchema<Tables> = {
  version: BUILT_STORE_VERSION,
  create: (database) => void database.connection.exec(DEFINITION),
};
