import { spaceOutWords, splitWords } from "@worklore/kernel";
import { sql } from "kysely";
import { type EdgeKind, edgeCode } from "../facts/edge-kinds.js";
import type { LooseWords } from "../facts/loose-words.js";
import type { Outline, OutlineSymbol } from "../facts/outline.js";
import { mayHandOver } from "../frameworks/decorators.js";
import type { Language, ModulePlace } from "../languages/language.js";
import { BulkInsert } from "./bulk-insert.js";
import { columnsOf, type FileRow, type GraphDatabase, SymbolFlag, type TableName } from "./graph-schema.js";
import type { ResolutionRows } from "./resolution-rows.js";
import { idRange, symbolId } from "./symbol-ids.js";

const SUMMARY_CHARACTERS = 120;
const ROW_OF_WORDS = /[^ ]+(?: [^ ]+){0,63}/g;
const FILE_COLUMNS = columnsOf("files") as (keyof FileRow)[];

const SET_SIGNATURE = (build: GraphDatabase["build"]) =>
  build
    .updateTable("symbols")
    .set({ signature: sql<string>`@signature` })
    .where("id", "=", sql<number>`@id`)
    .returning("id");

export function qualifiedName(place: ModulePlace, symbol: OutlineSymbol, language: Language): string {
  if (symbol.kind === "module") return place.module;
  return place.prefix ? place.prefix + language.separator + symbol.local_name : symbol.local_name;
}

/** The writes of one update of the graph. */
export class GraphWriter {
  /** Whether what some file says of routes has been written or removed. */
  hasChangedRouting = false;
  readonly #database: GraphDatabase;
  readonly #inserts: Partial<Record<TableName, BulkInsert>> = {};
  readonly #insertSearch: ReturnType<GraphDatabase["prepare"]>;
  readonly #insertWords: ReturnType<GraphDatabase["prepare"]>;

  constructor(database: GraphDatabase) {
    this.#database = database;
    const marks = { rowid: 0, name: "", scope: "", docstring: "" };
    this.#insertSearch = database.prepare(database.build.insertInto("symbol_search").values(marks));
    this.#insertWords = database.prepare(database.build.insertInto("word_search").values({ rowid: 0, words: "" }));
  }

  putFile(file: FileRow): void {
    this.#into("files").add(...FILE_COLUMNS.map((column) => file[column]));
  }

  putWords(fileId: number, { words, lines }: LooseWords): void {
    const wordRows = words.match(ROW_OF_WORDS) ?? [];
    const lineRows = lines.match(ROW_OF_WORDS) ?? [];
    for (const [index, row] of wordRows.entries()) {
      const id = symbolId(fileId, index);
      this.#into("loose_words").add(id, row, lineRows[index]);
      this.#insertWords.run(BigInt(id), row);
    }
  }

  putSymbols(file: FileRow, language: Language, { symbols }: Outline): void {
    const moduleWords = splitWords(file.module).join(" ");
    const names = symbols.map(({ name }) => name || file.module.slice(file.module.search(/[^.:/]*$/)));
    const words = names.map((name) => splitWords(name).join(" "));
    const scopes = new Map<string, string>();
    // The search index is much faster to fill in the order of its ids.
    const keyAt = (ordinal: number): number => (symbols[ordinal] as OutlineSymbol).key;
    for (const ordinal of [...symbols.keys()].sort((a, b) => keyAt(a) - keyAt(b))) {
      const symbol = symbols[ordinal] as OutlineSymbol;
      const id = symbolId(file.id, symbol.key);
      const parent = symbols[symbol.parent];
      const name = names[ordinal] as string;
      this.#into("symbols").add(
        id,
        file.id,
        ordinal,
        parent ? symbolId(file.id, parent.key) : null,
        name,
        qualifiedName(file, symbol, language),
        symbol.kind,
        symbol.line,
        symbol.end_line,
        symbol.signature ?? null,
        symbol.docstring?.slice(0, SUMMARY_CHARACTERS).split("\n", 1)[0] ?? null,
        flagsOf(symbol),
      );
      const owners = symbol.local_name.slice(0, -name.length);
      const scope = scopes.get(owners) ?? `${moduleWords} ${splitWords(owners).join(" ")}`;
      scopes.set(owners, scope);
      this.#insertSearch.run(BigInt(id), words[ordinal], scope, spaceOutWords(symbol.docstring ?? ""));
    }
  }

  putResolution(rows: ResolutionRows): void {
    for (const [table, values] of Object.entries(rows)) this.#into(table as TableName).addAll(values);
    if (rows.route_parts?.length) this.hasChangedRouting = true;
  }

  /** Drops the routes' whole paths, and the edges from their requests. */
  removeRouteLinks(): void {
    const { build } = this.#database;
    const requests = build.deleteFrom("edges").where("target_id", ">", sql.lit(0));
    this.#database.run(requests.where("target_id", "in", build.selectFrom("routes").select("symbol_id")));
    this.#database.run(build.deleteFrom("routes"));
  }

  putRoute(id: number, method: string, path: string): void {
    this.#into("routes").add(id, method, path);
  }

  /** A route's signature is its methods and its whole path. */
  putSignature(id: number, signature: string): void {
    this.#database.reuse(SET_SIGNATURE, { id, signature });
  }

  putRequest(sourceId: number, kind: EdgeKind, routeId: number, name: string, lines: number[]): void {
    this.#into("edges").add(sourceId, edgeCode(kind), routeId, name, "", lines.join());
  }

  putImport(fromPath: string, specifier: string, language: string, target: string): void {
    this.#into("imports").add(fromPath, specifier, language, target);
  }

  removeFile(file: FileRow): void {
    const { build } = this.#database;
    this.removeSymbols(file.id);
    this.#database.run(build.deleteFrom("files").where("id", "=", file.id));
    this.#database.run(build.deleteFrom("imports").where("from_path", "=", file.path));
  }

  removeSymbols(fileId: number): void {
    const { build } = this.#database;
    const { first, next } = idRange(fileId);
    const ids = build.selectFrom("symbols").select("id").where("id", ">=", first).where("id", "<", next);
    this.#database.run(build.deleteFrom("symbol_search").where("rowid", "in", ids));
    this.#database.run(build.deleteFrom("symbols").where("id", ">=", first).where("id", "<", next));
    this.#database.run(build.deleteFrom("shared_names").where("file_id", "=", fileId));
    const wordIds = build.selectFrom("loose_words").select("id").where("id", ">=", first).where("id", "<", next);
    this.#database.run(build.deleteFrom("word_search").where("rowid", "in", wordIds));
    this.#database.run(build.deleteFrom("loose_words").where("id", ">=", first).where("id", "<", next));
    this.removeResolution(fileId);
  }

  removeResolution(fileId: number): void {
    const { build } = this.#database;
    const { first, next } = idRange(fileId);
    this.#database.run(build.deleteFrom("edges").where("source_id", ">=", first).where("source_id", "<", next));
    this.#database.run(build.deleteFrom("relations").where("file_id", "=", fileId));
    const parts = this.#database.all(
      build.deleteFrom("route_parts").where("file_id", "=", fileId).returning("ordinal"),
    );
    if (parts.length > 0) this.hasChangedRouting = true;
    this.#database.run(build.deleteFrom("dependencies").where("file_id", "=", fileId));
  }

  /** Writes the rows that are held back for batching. */
  flush(): void {
    for (const insert of Object.values(this.#inserts)) insert.flush();
  }

  #into(table: TableName): BulkInsert {
    this.#inserts[table] ??= new BulkInsert(this.#database, table);
    return this.#inserts[table];
  }
}

function flagsOf(symbol: OutlineSymbol): number {
  return (
    (symbol.is_stub ? SymbolFlag.stub : 0) |
    (symbol.is_test ? SymbolFlag.test : 0) |
    (symbol.is_default ? SymbolFlag.default : 0) |
    (symbol.is_inline ? SymbolFlag.inline : 0) |
    (symbol.is_generated ? SymbolFlag.generated : 0) |
    (symbol.is_declaration ? SymbolFlag.declaration : 0) |
    (symbol.decorators?.some(mayHandOver) ? SymbolFlag.decorated : 0)
  );
}
