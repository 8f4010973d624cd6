import { setImmediate } from "node:timers/promises";
import { classifyFile } from "@worklore/ast-graph";
import { type Graph, readGraph, symbolsOfFile } from "@worklore/ast-graph/engine";
import { batches, type Context, type Project, type Resource, splitWords } from "@worklore/kernel";
import { sum } from "../arithmetic.js";
import { blocksOf } from "./blocks.js";
import { type FileKind, kindOfFile, moduleSegments, subjectOf } from "./file-kinds.js";
import { type Listing, listDocuments } from "./list-documents.js";
import { countPassages, type Passages, packPassages, type Span, unpackPassages } from "./passages.js";
import { readText } from "./read-text.js";
import { withSearchStore } from "./search-store.js";
import { distinctTerms, type Term } from "./terms.js";

/** A file of the checkout, ready to be searched. */
export interface Document extends Listing {
  passages: Passages;
  /** How many terms it has. */
  length: number;
  kind: FileKind;
  /** It lies beside the product: an example, a script, a migration, or someone else's code. */
  isAside: boolean;
  folder: string;
  segments: string[];
  subject: string;
  pathTerms: Term[];
  /** Its subject as one term. */
  nameTerm: Term | undefined;
  nameWords: string[];
}

type Unread = Listing & { outline: Span[] };

/** More files than this are read outside the graph's turn, so that a server goes on answering. */
const READ_AT_ONCE = 25;
const OUTLINES_AT_ONCE = 400;

/** Brings the graph and the text index up to date, and runs `reader` on one state of the two. */
export async function readCorpus<Result>(
  context: Context,
  reader: (documents: Document[], graph: Graph) => Result,
): Promise<Result> {
  const { project, session } = context;
  const corpus = await session.resource(`corpus ${project.localDataFolder}`, () => Corpus.load(context));
  for (;;) {
    const outcome = await readGraph(context, (graph) => {
      const listings = listDocuments(graph);
      const stale = listings.filter((listing) => !corpus.has(listing));
      const unread = stale
        .slice(0, OUTLINES_AT_ONCE)
        .map((each) => ({ ...each, outline: each.fileId === undefined ? [] : symbolsOfFile(graph, each.fileId) }));
      if (unread.length > READ_AT_ONCE) return { unread, done: listings.length - stale.length, total: listings.length };
      for (const file of unread) corpus.read(project, file);
      return { result: reader(corpus.keepOnly(listings), graph) };
    });
    if (!outcome.unread) {
      await corpus.save(context);
      return outcome.result;
    }
    for (const [index, file] of outcome.unread.entries()) {
      if (index % READ_AT_ONCE === 0) {
        context.progress({ message: "Indexing text", done: outcome.done + index, total: outcome.total });
        await setImmediate(undefined, { signal: context.signal });
      }
      if (!corpus.has(file)) corpus.read(project, file);
    }
  }
}

class Corpus implements Resource {
  readonly #documents = new Map<string, Document>();
  readonly #unsaved = new Set<string>();

  static async load(context: Context): Promise<Corpus> {
    const corpus = new Corpus();
    const rows = await withSearchStore(context, (store) => store.all(store.build.selectFrom("documents").selectAll()));
    for (const row of rows) corpus.#documents.set(row.path, toDocument(row, unpackPassages(row.passages)));
    return corpus;
  }

  has({ path, version }: Listing): boolean {
    return this.#documents.get(path)?.version === version;
  }

  read(project: Project, file: Unread): void {
    const text = readText(project, file.path);
    const isUnparsedCode = file.fileId === undefined && classifyFile(file.path).content === "code";
    const passages = countPassages(text, isUnparsedCode ? blocksOf(text) : file.outline);
    this.#documents.set(file.path, toDocument(file, passages));
    this.#unsaved.add(file.path);
  }

  keepOnly(listings: Listing[]): Document[] {
    if (listings.length !== this.#documents.size) {
      const listed = new Set(listings.map(({ path }) => path));
      for (const path of this.#documents.keys()) {
        if (!listed.has(path) && this.#documents.delete(path)) this.#unsaved.add(path);
      }
    }
    return listings.map((listing) => Object.assign(this.#documents.get(listing.path) as Document, listing));
  }

  async save(context: Context): Promise<void> {
    const paths = [...this.#unsaved];
    if (paths.length === 0) return;
    this.#unsaved.clear();
    await withSearchStore(context, (store) =>
      store.write(() => {
        for (const batch of batches(paths)) store.run(store.build.deleteFrom("documents").where("path", "in", batch));
        for (const { path, version, passages } of paths.flatMap((each) => this.#documents.get(each) ?? [])) {
          store.run(store.build.insertInto("documents").values({ path, version, passages: packPassages(passages) }));
        }
      }, context),
    );
  }

  close(): void {
    this.#documents.clear();
  }
}

function toDocument({ path, version }: Listing, passages: Passages): Document {
  const segments = moduleSegments(path);
  const file = classifyFile(path);
  return {
    path,
    version,
    fileId: undefined,
    statementsPerLine: undefined,
    passages,
    length: sum(passages.lengths),
    // The graph knows a script with no extension by its first line.
    kind: kindOfFile(passages.ordinals.length > 1 ? { ...file, content: "code" } : file),
    isAside: file.isSample || file.isAuxiliary || file.isVendored || file.isGenerated || file.isMigration,
    folder: path.slice(0, path.lastIndexOf("/") + 1),
    segments,
    subject: subjectOf(path),
    pathTerms: distinctTerms(segments.join(" ")),
    nameTerm: distinctTerms(subjectOf(path)).at(-1),
    nameWords: splitWords(segments.at(-1) ?? ""),
  };
}
