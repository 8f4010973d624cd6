import type { QueryTerm, RebuildableSchema, TextQuery, Vocabulary } from "@worklore/kernel";
import { ftsTerm, groupBy, termsOf } from "@worklore/kernel";
import type Sqlite from "better-sqlite3";

declare const BUILT_RECALL_VERSION: number;

export interface Document {
  /** The memory or ticket that it is made from. Several documents may have one owner. */
  owner: string;
  part: number;
  kind: string;
  date: string;
  text: string;
  /** Names what a model reads of the owner. Null for a document that is only a part of it. */
  digest: string | null;
}

/** A whole memory or ticket. */
export interface IndexedEntry {
  owner: string;
  kind: string;
  digest: string;
}

export interface IndexedDocument extends Omit<Document, "text" | "digest"> {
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
  version: BUILT_RECALL_VERSION,
  create: ({ connection }) =>
    connection.exec(`
      CREATE TABLE documents (
        rowid INTEGER PRIMARY KEY, owner TEXT, part INTEGER, kind TEXT, date TEXT, digest TEXT, terms TEXT
      );
      CREATE INDEX documents_by_owner ON documents (owner, kind, digest);
      CREATE VIRTUAL TABLE texts USING fts5(terms, content = documents, tokenize = "ascii tokenchars '_'");
      CREATE TABLE vocabulary (term TEXT PRIMARY KEY, documents INTEGER) WITHOUT ROWID;
      CREATE TABLE state (epoch TEXT, revision INTEGER, audit INTEGER, documents INTEGER, length INTEGER);
      INSERT INTO state VALUES ('', 0, 0, 0, 0)`),
};

/** FTS5 scores every match before it can give the best, so it is asked to score no more than these. */
const MAX_SCORED_MATCHES = 2_500;
const MAX_SCORED_FORMS = 10;
const MAX_REQUIRED_TERMS = 6;
const COLUMNS = "documents.rowid, owner, part, kind, date, documents.terms";

/** The full-text index: a SQLite file of its own, whatever server holds the precious rows. */
export class TextIndex implements Vocabulary {
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #listed: { position: string; entries: IndexedEntry[] } | undefined;

  constructor(connection: Sqlite.Database) {
    this.#connection = connection;
  }

  position(): Position {
    return this.#prepare("SELECT epoch, revision, audit FROM state").get() as Position;
  }

  size(): ReturnType<Vocabulary["size"]> {
    return this.#prepare("SELECT documents, length FROM state").get() as ReturnType<Vocabulary["size"]>;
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
    const insert = this.#prepare(
      "INSERT INTO documents (owner, part, kind, date, digest, terms) VALUES (?, ?, ?, ?, ?, ?)",
    );
    for (const { owner, part, kind, date, digest, text } of documents) {
      const terms = [...termsOf(text), `_${kind}`];
      const { lastInsertRowid } = insert.run(owner, part, kind, date, digest, terms.join(" "));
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

  longerForms(term: string): [term: string, documents: number][] {
    const forms = this.#prepare("SELECT term, documents FROM vocabulary WHERE term >= ? AND term < ?").raw();
    return forms.all(`${term}a`, `${term}~`) as [string, number][];
  }

  /** About `count` documents that are worth ranking: the best by the rarer terms, and the newest with the most terms. */
  candidates(query: TextQuery, kinds: readonly string[], count: number): IndexedDocument[] {
    const ofKinds = kinds.reduce((sum, kind) => sum + this.frequency(`_${kind}`), 0);
    if (ofKinds === 0) return [];
    const found = new Map<number, IndexedDocument>();
    const collect = (match: string, order = "rowid DESC"): void => {
      const best = `SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY ${order} LIMIT ?`;
      const rows = this.#prepare(`SELECT ${COLUMNS} FROM documents WHERE rowid IN (${best})`);
      const filter = kinds.map((kind) => `_${kind}`).join(" OR ");
      for (const row of rows.all(`(${match}) AND (${filter})`, count) as IndexedDocument[]) found.set(row.rowid, row);
    };
    const joined = (terms: QueryTerm[], operator: "AND" | "OR"): string =>
      terms.map(({ term }) => ftsTerm(term)).join(` ${operator} `);
    const byWord = groupBy(query.terms.values(), ({ word }) => word);
    const rarestFirst = [...byWord.values()]
      .flatMap((forms) => forms.slice(0, MAX_SCORED_FORMS))
      .map((each) => ({ ...each, documents: this.frequency(each.term) }))
      .filter(({ documents }) => documents > 0)
      .sort((a, b) => a.documents - b.documents);
    let matches = 0;
    const rare = rarestFirst.filter(({ documents }) => {
      matches += documents;
      return Math.min(matches, ofKinds) <= MAX_SCORED_MATCHES;
    });
    if (rare.length > 0) collect(joined(rare, "OR"), "bm25(texts), rowid DESC");
    if (rare.length < rarestFirst.length) {
      const commonest = new Map(rarestFirst.map((each) => [each.word, each]));
      const required = rarestFirst.filter((each) => commonest.get(each.word) === each).slice(0, MAX_REQUIRED_TERMS);
      const enough = found.size + count;
      for (let size = required.length; size > 0 && found.size < enough; size--) {
        collect(joined(required.slice(0, size), "AND"));
        // One word of the query may be in no document that has the others.
        if (size === required.length && size > 2 && found.size < enough) collect(joined(required.slice(1), "AND"));
      }
      if (found.size < count) collect(joined(rarestFirst, "OR"));
    }
    // Where there is room, the forms that were too many to score are found by their common start.
    for (const [word, forms] of byWord) {
      if (forms.length > MAX_SCORED_FORMS && found.size < count) collect(`${ftsTerm(query.words[word] ?? "")}*`);
    }
    return [...found.values()];
  }

  /** The documents that stand for these owners as a whole. */
  documentsOf(owners: readonly string[]): IndexedDocument[] {
    const ofOwner = this.#prepare(`SELECT ${COLUMNS} FROM documents WHERE owner = ? AND digest IS NOT NULL`);
    return owners.flatMap((owner) => ofOwner.all(owner) as IndexedDocument[]);
  }

  /** Every memory and ticket, the last changed first. It is the same array for as long as the index does not move. */
  entries(): readonly IndexedEntry[] {
    const position = JSON.stringify(this.position());
    if (this.#listed?.position !== position) {
      // Sorting on `+rowid` lets SQLite read the small index, and not the rows with all their terms.
      const all = this.#prepare(
        "SELECT owner, kind, digest FROM documents WHERE digest IS NOT NULL ORDER BY +rowid DESC",
      );
      this.#listed = { position, entries: all.all() as IndexedEntry[] };
    }
    return this.#listed.entries;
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
