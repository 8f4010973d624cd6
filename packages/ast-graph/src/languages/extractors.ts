import type { Extractor } from "./language.js";

const loaded = new Map<string, Promise<Extractor>>();

/** Loads a dialect's parser on first use. Only worker threads call this. */
export function loadExtractor(dialect: string): Promise<Extractor> {
  const extractor = loaded.get(dialect) ?? load(dialect);
  loaded.set(dialect, extractor);
  return extractor;
}

async function load(dialect: string): Promise<Extractor> {
  switch (dialect) {
    case "python":
      return (await import("./python/extractor.js")).loadPythonExtractor();
    default:
      return (await import("./typescript/extractor.js")).loadScriptExtractor(dialect);
  }
}
