import { deflateRawSync } from "node:zlib";
import { addFileRoutes } from "../frameworks/routes/file-routes.js";
import type { Extractor } from "../languages/language.js";
import { languageNamed } from "../languages/registry.js";
import { decodeSource } from "./decode-source.js";
import { SkippedFile } from "./limits.js";
import type { ExtractionTask, PackedFacts } from "./packed-facts.js";

const extractors = new Map<string, Promise<Extractor>>();
// One NUL can sit in a string of a real program; UTF-16 and binary files are full of them.
const BINARY = { sampledCharacters: 400, leastNuls: 4 };

/** The entry point of a worker thread. A small job calls it directly. */
export default async function extractBatch(tasks: ExtractionTask[]): Promise<PackedFacts[]> {
  const results: PackedFacts[] = [];
  for (const task of tasks) results.push(await extract(task));
  return results;
}

async function extract({ bytes, syntax }: ExtractionTask): Promise<PackedFacts> {
  const language = languageNamed(syntax.language);
  const key = `${syntax.language} ${syntax.dialect} ${syntax.parser}`;
  const loading = extractors.get(key) ?? language.loadExtractor(syntax.dialect, syntax.parser);
  extractors.set(key, loading);
  const extractor = await loading;
  try {
    const source = await decodeSource(bytes, language, syntax.dialect);
    const nuls = source.slice(0, BINARY.sampledCharacters).split("\0").length - 1;
    if (nuls >= BINARY.leastNuls) throw new SkippedFile("binary or UTF-16; save it as UTF-8");
    const facts = extractor(source);
    if (syntax.role) addFileRoutes(facts, syntax.role);
    const { outline, semantics, statements } = facts;
    return {
      skipped: null,
      outline: JSON.stringify(outline),
      semantics: JSON.stringify(semantics),
      // A copy, since zlib's result is a view of a larger buffer, all of which would be sent.
      statements: new Uint8Array(deflateRawSync(JSON.stringify(statements), { level: 1 })),
    };
  } catch (error) {
    // One odd file must not cost the user the whole index.
    const skipped = error instanceof SkippedFile ? error.message : `could not be read: ${(error as Error).stack}`;
    return { skipped: skipped.split("\n", 2).join(""), outline: null, semantics: null, statements: null };
  }
}
