// What other packages build on. It loads the database and the resolver, so import it only when an operation runs.

export { type ChangedFile, changedFiles, type DiffChoice } from "./diffs/changed-files.js";
export { changedSymbols, type Diff } from "./diffs/changed-symbols.js";
export { compareGraphs } from "./diffs/compare-graphs.js";
export type { ChangedSymbol } from "./diffs/compare-versions.js";
export { type EditedLine, type FileEdit, fileEdits } from "./diffs/file-edits.js";
export { decodeFile } from "./extraction/decode-file.js";
export { decodeText } from "./extraction/decode-source.js";
export { isCallable, isClassLike, isTitled } from "./facts/outline.js";
export { COMMAND } from "./facts/route-parts.js";
export { STATEMENT_TYPES } from "./facts/statements.js";
export { ChangeWatcher } from "./indexing/change-watcher.js";
export { isInstalled } from "./indexing/exclusions.js";
export { type Graph, readGraph, scanOnce } from "./indexing/live-graph.js";
export { nestedRepositoryOf } from "./indexing/nested-repositories.js";
export {
  outlineVersions,
  sourceOfFile,
  type VersionOutline,
  type VersionSymbol,
} from "./indexing/outline-versions.js";
export { type FileVersion, readVersions } from "./indexing/read-versions.js";
export { isCommentLine } from "./languages/comment-lines.js";
export { type Cycle, findCycles } from "./queries/cycles.js";
export type { Dependence } from "./queries/dependences/dependence.js";
export { dependencesOf } from "./queries/dependences/dependences-of.js";
export { type ModuleNames, moduleNames } from "./queries/dependences/module-names.js";
export { fileAt, type SourceFile, sourceFiles, symbolsAt } from "./queries/files.js";
export { type Callers, type CallSite, callersOf } from "./queries/find-callers.js";
export { docstringLines, type FoundStatement, statementsOf } from "./queries/find-statements.js";
export { type FoundSymbol, findSymbol, withItsDefinitions } from "./queries/find-symbol.js";
export { ancestorsOf } from "./queries/overrides.js";
export { endsWithName } from "./queries/qualified-names.js";
export { routesNamed } from "./queries/routes.js";
export { type StoredSymbol, shownName, symbolsById, symbolsNamed, symbolsOfFile } from "./queries/symbols.js";
export { type UnreadPath, unreadPaths } from "./queries/unread.js";
export { countUses, countUsesOfFile, type Use, usesBy } from "./queries/uses.js";
export { type CallPaths, callPaths, type Hop } from "./reach/call-paths.js";
export { dependentsOf, type Reached } from "./reach/dependents.js";
export { placesOfDiff, testsOfDiff } from "./reach/diff-reach.js";
export { reportTests, type TestReport } from "./reach/test-report.js";
export { startsAt, type TestFile, testsToRun } from "./reach/tests-to-run.js";
export { SymbolFlag } from "./store/graph-schema.js";
