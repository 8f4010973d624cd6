import { type Context, getOrInsert, isDamage } from "@worklore/kernel";
import { decodeSource } from "../extraction/decode-source.js";
import { SkippedFile } from "../extraction/limits.js";
import type { Outline, OutlineSymbol, ParseError } from "../facts/outline.js";
import { LANGUAGES, languageNamed, sourceKind } from "../languages/registry.js";
import { kindOfScript, mayBeScript } from "../languages/scripts.js";
import { readSettings } from "../settings.js";
import { qualifiedName } from "../store/graph-writer.js";
import { type FactsRequest, FactsSource, syntaxOf } from "./facts-source.js";
import { loadModuleRules, type RulesOf } from "./layout.js";
import { lastScanOf } from "./live-graph.js";
import { type FileVersion, readVersions } from "./read-versions.js";
import { layoutPaths, type Scan, scanFiles } from "./scan-files.js";

/** A definition in one version of a file, with the offsets of its text. */
export interface VersionSymbol extends OutlineSymbol {
  /** As the graph would name it if the file were in the working tree today. */
  qualified_name: string;
}

/** The text and the symbols of one version of a file. */
export interface VersionOutline {
  path: string;
  blob: string;
  /** With LF line ends. The symbols' offsets are into this. */
  source: string;
  /** Why it has no symbols, if it was left out. */
  skipped: string | undefined;
  parse_errors: ParseError[];
  symbols: VersionSymbol[];
  /** The start and the end of each comment and docstring, in turn. */
  comments: number[];
  /** @internal */
  facts: string;
}

const scanByCall = new WeakMap<Context, Promise<Scan>>();
const rulesByScan = new WeakMap<Scan, Promise<RulesOf>>();

/**
 * The symbols of file versions, in any order. Each is parsed once, through the cache that the graph uses.
 * `isKept: false` is for past versions, which are many times the size of the repository: none is added to that cache.
 */
export async function* outlineVersions(
  versions: readonly FileVersion[],
  context: Context,
  { isKept = true }: { isKept?: boolean } = {},
): AsyncGenerator<VersionOutline> {
  try {
    yield* readOutlines(versions, context, isKept);
  } catch (error) {
    // Some versions may have been given already, so it is for the caller to start again.
    if (isDamage(error)) await (await FactsSource.of(context)).reopen(context, true);
    throw error;
  }
}

async function* readOutlines(
  versions: readonly FileVersion[],
  context: Context,
  isKept: boolean,
): AsyncGenerator<VersionOutline> {
  const { signal } = context;
  const wanted = versions.filter(({ path }) => sourceKind(path) || mayBeScript(path));
  if (wanted.length === 0) return;
  const [settings, facts, rulesOf] = await Promise.all([
    readSettings(context),
    FactsSource.of(context),
    rulesFor(context),
  ]);
  const unread: VersionOutline[] = [];

  async function* requests(): AsyncGenerator<FactsRequest & { path: string }> {
    for await (const { path, blob, bytes, problem } of readVersions(wanted, context)) {
      const kind = sourceKind(path) ?? (bytes && kindOfScript(bytes));
      if (!kind) continue;
      if (bytes) yield { path, blob, bytes, syntax: syntaxOf(kind, path, settings) };
      else unread.push(withoutSymbols(path, blob, problem));
    }
  }

  for await (const { request, key, facts: packed } of facts.answer(requests(), signal, isKept)) {
    const { path, blob, bytes, syntax } = request;
    const language = languageNamed(syntax.language);
    if (!packed.outline) {
      yield withoutSymbols(path, blob, packed.skipped ?? undefined);
      continue;
    }
    const { symbols, parse_errors, comments }: Outline = JSON.parse(packed.outline);
    const place = rulesOf(language).place(path);
    const named = symbols.map((symbol) =>
      Object.assign(symbol, { qualified_name: qualifiedName(place, symbol, language) }),
    );
    const source = await decodeSource(bytes, language, syntax.dialect);
    yield { path, blob, source, skipped: undefined, parse_errors, symbols: named, comments, facts: key };
  }
  yield* unread;
}

/** The `source` that an outline of these bytes would have, without parsing them. Undefined if it would have none. */
export async function sourceOfFile(path: string, bytes: Uint8Array): Promise<string | undefined> {
  const kind = sourceKind(path);
  try {
    return kind && (await decodeSource(bytes, kind.language, kind.dialect));
  } catch (error) {
    if (error instanceof SkippedFile) return undefined;
    throw error;
  }
}

function withoutSymbols(path: string, blob: string, skipped: string | undefined): VersionOutline {
  return { path, blob, source: "", skipped, parse_errors: [], symbols: [], comments: [], facts: "" };
}

/** A walk through history asks many times in a row, and the layout is worked out once for all of them. */
async function rulesFor(context: Context): Promise<RulesOf> {
  const { project, signal } = context;
  const scan = lastScanOf(context) ?? (await getOrInsert(scanByCall, context, () => scanFiles(project, [], signal)));
  return getOrInsert(rulesByScan, scan, () => loadModuleRules(project, layoutPaths(scan), LANGUAGES));
}
