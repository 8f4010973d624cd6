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
    case "cpp":
    case "c":
      return (await import("./cpp/extractor.js")).loadCppExtractor(dialect);
    case "java":
      return (await import("./java/extractor.js")).loadJavaExtractor();
    case "go":
      return (await import("./go/extractor.js")).loadGoExtractor();
    case "rust":
      return (await import("./rust/extractor.js")).loadRustExtractor();
    default:
      return (await import("./typescript/extractor.js")).loadScriptExtractor(dialect);
  }
}
