import { isSourceFile } from "@worklore/ast-graph";
import { sourceOfFile } from "@worklore/ast-graph/engine";
import { getOrInsert } from "@worklore/kernel";
import { type FileEdit, type FileLineage, type FileRow, oldVersion, type StoredFile } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import { carrySymbol, type Edges, edgesOf } from "./carry-symbol.js";
import { type ChangeRow, describeSymbol, kindsIfUnread, type Origin, originOf, unreadIn } from "./describe-changes.js";
import type { FileVersion, SymbolVersion } from "./file-version.js";
import { matchInPlace } from "./match-symbols.js";
import { originInCommit } from "./origin-in-commit.js";
import { blocksOf, type KnownBlocks, parseExcerpt } from "./parse-excerpt.js";
import { readVersions, versionId } from "./read-versions.js";

/** A symbol in a version of its file, as the commit `at` has it. */
export interface Position extends StoredFile {
  key: string;
  at: number;
}

/** What a walk knows of a symbol. It may be from a later version of the file, if the symbol has not changed since. */
export interface Sighting {
  symbol: SymbolVersion;
  edges: Edges | undefined;
  known: KnownBlocks;
}

/** One way back from a commit: the change that it made, if any, and where the symbol was before. */
export interface Link {
  change?: ChangeRow;
  earlier?: Position;
  sighting?: Sighting;
}

type Found = Origin & { sighting?: Sighting };
type Text = StoredFile & { bytes: Buffer; source: string };
type Parsed = { file: FileVersion; known: KnownBlocks };
type Change = Pick<FileRow, "commit_id" | "parent" | "old_path" | "old_blob"> & { old_key: string | null };

/** Where a symbol was in the parent that a change was made against. */
export function positionBefore({ graph }: History, change: Change): Position | undefined {
  const { old_path: path, old_blob: blob, old_key: key } = change;
  const at = graph.parents(change.commit_id)[change.parent];
  return path && blob && key && at ? { path, blob, key, at } : undefined;
}

/**
 * Takes symbols back over one edit of their file, with the least that tells the answer: a comparison of texts, else a
 * parse of what is new in the file, else a search among the commit's files. The symbols share what is read.
 */
export class EditReader {
  readonly edit: FileEdit;
  readonly #history: History;
  readonly #lineage: FileLineage;
  readonly #texts = new Map<string, Promise<Text | undefined>>();
  readonly #wholes = new Map<string, Promise<FileVersion | undefined>>();
  readonly #excerpts = new Map<string, Promise<Parsed | undefined>>();

  constructor(history: History, lineage: FileLineage, edit: FileEdit) {
    this.#history = history;
    this.#lineage = lineage;
    this.edit = edit;
  }

  /** `last` is what the step before this one saw of the symbol. */
  async stepBack(position: Position, last: Sighting | undefined): Promise<Link[]> {
    const { rows, commit } = this.edit;
    const now = last ?? (await this.#firstSighting(position));
    const unchanged = (row: FileRow, key: string, sighting: Sighting | undefined): Link[] => [
      { earlier: positionBefore(this.#history, { ...row, old_key: key }), sighting },
    ];
    if (!now) return unchanged(rows[0], position.key, undefined);
    const origins: Found[] = [];
    // A parent of a merge that has the symbol as it is settles the matter, so the others are not parsed for nothing.
    for (const row of await this.#likeliestFirst(now)) {
      const origin = await this.#inOwnFile(position, now, row);
      if (origin.old && origin.kinds.length === 0) return unchanged(row, origin.old.key, origin.sighting);
      origins[row.parent] = origin;
    }
    for (const [parent, row] of rows.entries()) {
      if (origins[parent]?.old) continue;
      const old = await originInCommit(this.#history, row, now.symbol);
      origins[parent] = old ? found(old, now, blocksOf(old.file, old.outline.name)) : await this.#ifUnread(now, row);
    }
    const changes = describeSymbol(now.symbol, origins);
    if (changes.length === 0) return unchanged(rows[0], position.key, origins[0]?.sighting);
    return changes.map((change) => ({
      change,
      earlier: positionBefore(this.#history, { ...change, commit_id: commit }),
      sighting: origins[change.parent]?.sighting,
    }));
  }

  async #firstSighting(position: Position): Promise<Sighting | undefined> {
    const file = await this.#whole(position);
    const symbol = file?.symbols.find(({ key }) => key === position.key);
    return symbol && { symbol, edges: edgesOf(symbol), known: blocksOf(symbol.file, symbol.outline.name) };
  }

  async #likeliestFirst({ symbol }: Sighting): Promise<FileRow[]> {
    const { rows } = this.edit;
    if (rows.length === 1) return rows;
    const texts = await Promise.all(rows.map(oldVersion).map((name) => name && this.#text(name)));
    const lacksIt = texts.map((text) => Number(!text?.source.includes(symbol.text)));
    return rows.toSorted((a, b) => (lacksIt[a.parent] ?? 0) - (lacksIt[b.parent] ?? 0));
  }

  async #inOwnFile(position: Position, now: Sighting, row: FileRow): Promise<Found> {
    const { symbol, edges } = now;
    const name = oldVersion(row);
    if (!name || !isSourceFile(name.path)) return { kinds: ["added"] };
    const same = { old: symbol, kinds: [], sighting: now };
    const text = await this.#text(name);
    // Of a file that cannot be read, nothing is known to have changed.
    if (!text) return same;
    const carried = edges && name.path === symbol.file.path ? carrySymbol(symbol, edges, text) : undefined;
    if (carried === symbol) return same;
    if (carried) return { ...originOf(carried, symbol), sighting: { ...now, symbol: carried } };

    if (!mayDefine(text, symbol)) return { kinds: ["added"] };
    const before = await this.#parse(text, now);
    if (!before) return same;
    const [twin, ...moreTwins] = twinsIn(before.file, symbol);
    const isOnlyTwin = twin && moreTwins.length === 0 && twinsIn(symbol.file, symbol).length === 1;
    const old = isOnlyTwin ? twin : await this.#amongNamesakes(position, now, before.file);
    return old ? found(old, now, before.known) : { kinds: ["added"] };
  }

  /** Which of several definitions of a name is whose past depends on all of them, as this commit left them. */
  async #amongNamesakes(position: Position, now: Sighting, before: FileVersion): Promise<SymbolVersion | undefined> {
    const { symbol } = now;
    const isNamesake = ({ outline }: SymbolVersion): boolean => outline.local_name === symbol.outline.local_name;
    if (!before.symbols.some(isNamesake)) return undefined;
    const isAtHand = symbol.file.isParsed && symbol.file.blob === position.blob;
    const text = isAtHand ? undefined : await this.#text(position);
    const after = (text && (await this.#parse(text, now))?.file) ?? symbol.file;
    const own = after.symbols.find(({ key }) => key === symbol.key);
    const namesakesIn = (file: FileVersion): FileVersion => ({ ...file, symbols: file.symbols.filter(isNamesake) });
    return own && matchInPlace(namesakesIn(before), namesakesIn(after)).get(own);
  }

  /** A syntax error may hide the symbol, which is then sought again in the version before. */
  async #ifUnread(now: Sighting, row: FileRow): Promise<Found> {
    const name = oldVersion(row);
    const text = name && (await this.#text(name));
    const old = text && mayDefine(text, now.symbol) && unreadIn((await this.#parse(text, now))?.file, now.symbol);
    return old ? { old, kinds: kindsIfUnread(old), sighting: now } : { kinds: ["added"] };
  }

  /** Only the whole file can prove that a symbol is not in it. */
  #parse(text: Text, { symbol, known }: Sighting): Promise<Parsed | undefined> {
    const { name, local_name } = symbol.outline;
    return getOrInsert(this.#excerpts, `${versionId(text)} ${local_name}`, async () => {
      const excerpt = await parseExcerpt(this.#history.context, text, known, symbol);
      if (excerpt?.file.symbols.some(({ outline }) => outline.local_name === local_name)) return excerpt;
      const file = await this.#whole(text);
      return file && { file, known: blocksOf(file, name) };
    });
  }

  #whole(name: StoredFile): Promise<FileVersion | undefined> {
    return getOrInsert(this.#wholes, versionId(name), async (id) => {
      const text = await this.#text(name);
      return text && (await readVersions(this.#history.context, [text])).get(id);
    });
  }

  #text({ path, blob }: StoredFile): Promise<Text | undefined> {
    return getOrInsert(this.#texts, versionId({ path, blob }), async () => {
      const bytes = await this.#lineage.bytes({ path, blob });
      const source = bytes && (await sourceOfFile(path, bytes));
      return bytes && source !== undefined ? { path, blob, bytes, source } : undefined;
    });
  }
}

function found(old: SymbolVersion, now: Sighting, known: KnownBlocks): Found {
  return { ...originOf(old, now.symbol), sighting: { symbol: old, edges: edgesOf(old), known } };
}

/** The name of a route or a test is put together, and need not be in the text. */
function mayDefine({ source }: Text, { text, outline }: SymbolVersion): boolean {
  return source.includes(outline.name) || !text.includes(outline.name);
}

function twinsIn(file: FileVersion, { overload }: SymbolVersion): SymbolVersion[] {
  return file.symbols.filter((other) => other.overload === overload);
}
