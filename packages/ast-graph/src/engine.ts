// What other packages build on. It loads the database and the resolver, so import it only when an operation runs.
export { ChangeWatcher } from "./indexing/change-watcher.js";
export { type Graph, readGraph } from "./indexing/live-graph.js";
export {
  type FileVersion,
  outlineVersions,
  type VersionOutline,
  type VersionSymbol,
} from "./indexing/outline-versions.js";
export { type ChangedSymbol, changedSymbols, type Diff, type DiffChoice } from "./queries/changed-symbols.js";
export { dependentsOf, type Reached, type TestFile, testsAmong } from "./queries/dependents.js";
export { fileAt, type SourceFile, sourceFiles, symbolsAt } from "./queries/files.js";
export { type FoundSymbol, findSymbol } from "./queries/find-symbol.js";
export { reachOfDiff } from "./queries/get-diff-impact.js";
export { ancestorsOf } from "./queries/overrides.js";
export { type StoredSymbol, symbolsById, symbolsNamed, symbolsOfFile } from "./queries/symbols.js";
export { countUses, type Use, usesBy } from "./queries/uses.js";
