import { ftsTerm, type RebuildableSchema } from "@worklore/kernel";
import type Sqlite from "better-sqlite3";
import type { QueryTerm } from "./scoring.js";
import { termsOf } from "./terms.js";

export interface Document {
  /** The memory or ticket that it is made from. Several documents may have one owner. */
  owner: string;
  part: number;
  kind: string;
  text: string;
}

export interface IndexedDocument extends Omit<Document, "text"> {
  /** Higher is newer. */
  rowid: number;
  terms: string;
}

/** How far the index has followed the precious rows. */
export interface Position {
  epoch: string;
  revision: number;
  audit: number;
}

// Terms are made here and not by the tokenizer, so that ranking sees the same ones. `_kind` is a term too, for filters.
export const textIndexSchema: RebuildableSchema<object> = {
  version: 1,
  create: ({ connection }) =>
    connection.exec(`
      CREATE TABLE documents (rowid INTEGER PRIMARY KEY, owner TEXT, part INTEGER, kind TEXT, terms TEXT);
      CREATE INDEX documents_by_owner ON documents (owner);
      CREATE VIRTUAL TABLE texts USING fts5(terms, content = documents, tokenize = "ascii tokenchars '_'");
      CREATE TABLE vocabulary (term TEXT PRIMARY KEY, documents INTEGER) WITHOUT ROWID;
      CREATE TABLE state (epoch TEXT, revision INTEGER, audit INTEGER, documents INTEGER, length INTEGER);
      INSERT INTO state VALUES ('', 0, 0, 0, 0)`),
};

/** FTS5 scores every match before it can give the best, so it is asked to score no more than these. */
const MAX_SCORED_MATCHES = 2_500;
const MAX_LONGER_FORMS = 8;
const MAX_REQUIRED_TERMS = 6;
const COLUMNS = "documents.rowid, owner, part, kind, documents.terms";

/** The full-text index: a SQLite file of its own, whatever server holds the precious rows. */
export class TextIndex {
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(connection: Sqlite.Database) {
    this.#connection = connection;
  }

  state(): Position & { documents: number; length: number } {
    return this.#prepare("SELECT * FROM state").get() as ReturnType<TextIndex["state"]>;
  }

  /** Replaces all documents of the owners. Call it in a write transaction. */
  replace(owners: readonly string[], documents: readonly Document[]): void {
    const changes = new Map<string, number>();
    const totals = { documents: 0, length: 0 };
    const tally = (terms: string[], change: number): void => {
      for (const term of new Set(terms)) changes.set(term, (changes.get(term) ?? 0) + change);
      totals.documents += change;
      totals.length += change * terms.length;
    };
    const remove = this.#prepare("DELETE FROM documents WHERE owner = ? RETURNING rowid, terms");
    for (const { rowid, terms } of owners.flatMap((owner) => remove.all(owner) as IndexedDocument[])) {
      this.#prepare("INSERT INTO texts (texts, rowid, terms) VALUES ('delete', ?, ?)").run(BigInt(rowid), terms);
      tally(terms.split(" "), -1);
    }
    const insert = this.#prepare("INSERT INTO documents (owner, part, kind, terms) VALUES (?, ?, ?, ?)");
    for (const { owner, part, kind, text } of documents) {
      const terms = [...termsOf(text), `_${kind}`];
      const { lastInsertRowid } = insert.run(owner, part, kind, terms.join(" "));
      this.#prepare("INSERT INTO texts (rowid, terms) VALUES (?, ?)").run(BigInt(lastInsertRowid), terms.join(" "));
      tally(terms, 1);
    }
    const add =
      "INSERT INTO vocabulary VALUES (?, ?) ON CONFLICT DO UPDATE SET documents = documents + excluded.documents";
    for (const [term, change] of changes) {
      this.#prepare(add).run(term, change);
      if (change < 0) this.#prepare("DELETE FROM vocabulary WHERE term = ? AND documents = 0").run(term);
    }
    this.#prepare("UPDATE state SET documents = documents + @documents, length = length + @length").run(totals);
  }

  moveTo(position: Position): void {
    this.#prepare("UPDATE state SET epoch = @epoch, revision = @revision, audit = @audit").run(position);
  }

  frequency(term: string): number {
    return (this.#prepare("SELECT documents FROM vocabulary WHERE term = ?").pluck().get(term) as number) ?? 0;
  }

  longerForms(term: string): string[] {
    const query = `SELECT term FROM vocabulary WHERE term > ? AND term < ? LIMIT ${MAX_LONGER_FORMS}`;
    return this.#prepare(query).pluck().all(`${term}9`, `${term}~`) as string[];
  }

  /** About `count` documents that are worth ranking: the best by the rarer terms, and the newest with the most terms. */
  candidates(terms: readonly QueryTerm[], kinds: readonly string[] | undefined, count: number): IndexedDocument[] {
    const rarestFirst = terms.filter(({ documents }) => documents > 0).sort((a, b) => a.documents - b.documents);
    const found = new Map<number, IndexedDocument>();
    const collect = (chosen: QueryTerm[], operator: string, order: string): void => {
      const words = chosen.map(({ term }) => ftsTerm(term)).join(` ${operator} `);
      const match = kinds ? `(${words}) AND (${kinds.map((kind) => `_${kind}`).join(" OR ")})` : words;
      const best = `SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY ${order} LIMIT ?`;
      const query = this.#prepare(`SELECT ${COLUMNS} FROM documents WHERE rowid IN (${best})`);
      for (const row of query.all(match, count) as IndexedDocument[]) found.set(row.rowid, row);
    };
    const ofKinds = kinds?.reduce((sum, kind) => sum + this.frequency(`_${kind}`), 0) ?? Number.POSITIVE_INFINITY;
    if (ofKinds === 0) return [];
    let matches = 0;
    const rare = rarestFirst.filter(({ documents }) => {
      matches += documents;
      return Math.min(matches, ofKinds) <= MAX_SCORED_MATCHES;
    });
    if (rare.length > 0) collect(rare, "OR", "bm25(texts), rowid DESC");
    if (rare.length === rarestFirst.length) return [...found.values()];

    const commonest = new Map(rarestFirst.map((each) => [each.word, each]));
    const required = rarestFirst.filter((each) => commonest.get(each.word) === each).slice(0, MAX_REQUIRED_TERMS);
    const enough = found.size + count;
    for (let size = required.length; size > 0 && found.size < enough; size--) {
      collect(required.slice(0, size), "AND", "rowid DESC");
      // One word of the query may be in no document that has the others.
      if (size === required.length && size > 2 && found.size < enough) collect(required.slice(1), "AND", "rowid DESC");
    }
    if (found.size < count) collect(rarestFirst, "OR", "rowid DESC");
    return [...found.values()];
  }

  /** Throws a `SQLITE_CORRUPT` error unless FTS5's data agrees with the documents. Call it in a write transaction. */
  verify(): void {
    this.#prepare("INSERT INTO texts (texts, rank) VALUES ('integrity-check', 1)").run();
  }

  countOwners(): number {
    return this.#prepare("SELECT count(DISTINCT owner) FROM documents").pluck().get() as number;
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
