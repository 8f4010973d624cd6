import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { classifyFile } from "@worklore/ast-graph";
import { type Graph, readGraph, sourceFiles, symbolsOfFile } from "@worklore/ast-graph/engine";
import { batches, type Context, listFiles, type Project, type Resource, statPath } from "@worklore/kernel";
import { sum } from "../arithmetic.js";
import { type FileKind, isSearchedText, kindOfFile, moduleSegments, subjectOf } from "./file-kinds.js";
import { countPassages, type Passages, packPassages, type Span, unpackPassages } from "./passages.js";
import { withSearchStore } from "./search-store.js";
import { distinctTerms, type Term } from "./terms.js";

/** A file of the checkout, ready to be searched. */
export interface Document extends Listing {
  passages: Passages;
  /** How many terms it has. */
  length: number;
  kind: FileKind;
  /** It lies beside the product: an example, a script, or someone else's code. */
  isAside: boolean;
  folder: string;
  segments: string[];
  subject: string;
  pathTerms: Term[];
  /** Its subject as one term. */
  nameTerm: Term | undefined;
}

interface Listing {
  path: string;
  /** Changes whenever the content does. */
  version: string;
  /** Its id in the graph; absent for a file that is searched as plain text. */
  fileId?: number;
  statementsPerLine?: number;
}

type Unread = Listing & { outline: Span[] };

const MAX_TEXT_BYTES = 512 * 1024;
/** More files than this are read outside the graph's turn, so that a server goes on answering. */
const READ_AT_ONCE = 25;

/** Brings the graph and the text index up to date, and runs `reader` on one state of the two. */
export async function readCorpus<Result>(
  context: Context,
  reader: (documents: Document[], graph: Graph) => Result,
): Promise<Result> {
  const { project, session } = context;
  const [corpus, texts] = await Promise.all([
    session.resource(`corpus ${project.localDataFolder}`, () => Corpus.load(context)),
    listTexts(context),
  ]);
  for (;;) {
    const outcome = await readGraph(context, (graph) => {
      const listings = [...listSources(graph), ...texts];
      const unread = listings
        .filter((listing) => !corpus.has(listing))
        .map((each) => ({ ...each, outline: each.fileId === undefined ? [] : symbolsOfFile(graph, each.fileId) }));
      if (unread.length > READ_AT_ONCE) return { unread };
      for (const file of unread) corpus.read(project, file);
      return { result: reader(corpus.keepOnly(listings), graph) };
    });
    if (!outcome.unread) {
      await corpus.save(context);
      return outcome.result;
    }
    for (const [done, file] of outcome.unread.entries()) {
      if (done % READ_AT_ONCE === 0) {
        context.progress({ message: "Indexing text", done, total: outcome.unread.length });
        await setImmediate(undefined, { signal: context.signal });
      }
      if (!corpus.has(file)) corpus.read(project, file);
    }
  }
}

/** Empty for a file that has gone since it was listed. */
export function readText({ root }: Project, path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(join(root, path)));
  } catch {
    return "";
  }
}

function listSources(graph: Graph): Listing[] {
  return sourceFiles(graph, ["id", "path", "facts", "statement_count", "line_count"]).map((file) => ({
    fileId: file.id,
    path: file.path,
    version: file.facts,
    statementsPerLine: file.statement_count / (file.line_count + 1),
  }));
}

async function listTexts({ project, signal }: Context): Promise<Listing[]> {
  if (!project.git) return [];
  const tracked = await listFiles({ cwd: project.root, signal, only: "tracked" });
  return tracked.filter(isSearchedText).flatMap((path) => {
    // Not followed: a link could lead out of the project.
    const stats = statPath(project.root, path);
    if (!stats?.isFile() || stats.size > MAX_TEXT_BYTES) return [];
    return { path, version: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
  });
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
    this.#documents.set(file.path, toDocument(file, countPassages(readText(project, file.path), file.outline)));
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
    kind: kindOfFile(file),
    isAside: file.isSample || file.isAuxiliary || file.isVendored,
    folder: path.slice(0, path.lastIndexOf("/") + 1),
    segments,
    subject: subjectOf(path),
    pathTerms: distinctTerms(segments.join(" ")),
    nameTerm: distinctTerms(subjectOf(path)).at(-1),
  };
}
