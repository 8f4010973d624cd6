import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { blobId, type Context, isDamage, projectPath, readBlobs } from "@worklore/kernel";
import { decodeSource } from "../extraction/decode-source.js";
import type { Outline, OutlineSymbol, ParseError } from "../facts/outline.js";
import { isSourceFile } from "../languages/classify-file.js";
import { LANGUAGES, sourceKind } from "../languages/registry.js";
import { readSettings } from "../settings.js";
import { qualifiedName } from "../store/graph-writer.js";
import { dialectOf, type FactsRequest, FactsSource } from "./facts-source.js";
import { loadModuleRules, type RulesOf } from "./layout.js";
import { scanFiles } from "./scan-files.js";

/** A git blob as the content of a path, or with no `blob` the file in the working tree. */
export interface FileVersion {
  path: string;
  blob?: string | undefined;
  /** The blob's content, if the caller has it at hand. */
  bytes?: Buffer | undefined;
}

export interface VersionSymbol extends OutlineSymbol {
  /** As the graph would name it if the file were in the working tree today. */
  qualified_name: string;
}

export interface VersionOutline {
  path: string;
  blob: string;
  /** With LF line ends. The symbols' offsets are into this. */
  source: string;
  /** Why it has no symbols, if it was left out. */
  skipped: string | undefined;
  parse_errors: ParseError[];
  symbols: VersionSymbol[];
}

const rulesByCall = new WeakMap<Context, Promise<RulesOf>>();

/** The symbols of file versions, in any order. Each is parsed once, through the cache that the graph uses. */
export async function* outlineVersions(
  versions: readonly FileVersion[],
  context: Context,
): AsyncGenerator<VersionOutline> {
  try {
    yield* readOutlines(versions, context);
  } catch (error) {
    // Some versions may have been given already, so it is for the caller to start again.
    if (isDamage(error)) await (await FactsSource.of(context)).reopen(context, true);
    throw error;
  }
}

async function* readOutlines(versions: readonly FileVersion[], context: Context): AsyncGenerator<VersionOutline> {
  const { project, signal } = context;
  const wanted = versions.filter(({ path }) => isSourceFile(path));
  if (wanted.length === 0) return;
  const [settings, facts, rulesOf] = await Promise.all([
    readSettings(context),
    FactsSource.of(context),
    rulesFor(context),
  ]);
  const unread: VersionOutline[] = [];

  async function* requests(): AsyncGenerator<FactsRequest & { path: string }> {
    const stored = wanted.filter(({ blob, bytes }) => blob !== undefined && !bytes);
    const contents = readBlobs(
      stored.map(({ blob }) => blob as string),
      { cwd: project.root, signal },
    );
    try {
      for (const { path, blob, bytes: given } of wanted) {
        const bytes: Buffer | undefined =
          given ??
          (blob
            ? (await contents.next()).value?.content
            : readIfPresent(join(project.root, projectPath(project, path))));
        const id = blob ?? (bytes ? blobId(bytes) : "");
        if (bytes && bytes.length <= settings.max_file_kb * 1024) {
          yield { path, blob: id, bytes, dialect: dialectOf(path, settings) };
        } else {
          unread.push({
            path,
            blob: id,
            source: "",
            skipped: bytes ? "too large" : "missing",
            parse_errors: [],
            symbols: [],
          });
        }
      }
    } finally {
      await contents.return(undefined);
    }
  }

  for await (const { request, facts: packed } of facts.answer(requests(), signal)) {
    const { path, blob, bytes, dialect } = request;
    const language = sourceKind(path)?.language;
    if (!packed.outline || !language) {
      yield { path, blob, source: "", skipped: packed.skipped ?? undefined, parse_errors: [], symbols: [] };
      continue;
    }
    const { symbols, parse_errors }: Outline = JSON.parse(packed.outline);
    const place = rulesOf(language).place(path);
    const named = symbols.map((symbol) =>
      Object.assign(symbol, { qualified_name: qualifiedName(place, symbol, language) }),
    );
    yield { path, blob, source: await decodeSource(bytes, dialect), skipped: undefined, parse_errors, symbols: named };
  }
  yield* unread;
}

function readIfPresent(file: string): Buffer | undefined {
  try {
    return lstatSync(file).isFile() ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** A walk through history asks many times in a row, and the layout is worked out once for all of them. */
function rulesFor(context: Context): Promise<RulesOf> {
  const { project, signal } = context;
  const rules =
    rulesByCall.get(context) ??
    scanFiles(project, [], signal).then(({ files }) => loadModuleRules(project, new Set(files.keys()), LANGUAGES));
  rulesByCall.set(context, rules);
  return rules;
}
