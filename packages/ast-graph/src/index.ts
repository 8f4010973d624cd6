import { type Context, definePackage } from "@worklore/kernel";
import * as functions from "./library.js";
import { factsFile, graphFile } from "./store/files.js";

export type { Parameter, ParseError, SymbolKind } from "./facts/outline.js";
export type { Statement, StatementType } from "./facts/statements.js";
export {
  classifyFile,
  DOCUMENT_EXTENSIONS,
  extensionsOf,
  type FileClass,
  isBinaryName,
  isSourceFile,
  isTestFile,
  isTestOrSupport,
  mayNameCode,
} from "./languages/classify-file.js";
export * from "./library.js";
export { defineIndexOperation, type IndexStage } from "./operations/indexing.js";
export { renderTests } from "./operations/render-tests.js";
export { shortName } from "./operations/rendering.js";
export { Scope } from "./porting/context/scope.js";
export type { SymbolSummary } from "./queries/symbols.js";
export type { SerializedAst } from "./serialization/serialize.js";
export { graphWrittenAt } from "./store/files.js";

/** The package's operations, as the functions that it exports. */
export type GraphFunctions = typeof functions;

async function rebuild(context: Context): Promise<void> {
  await (await import("./indexing/live-graph.js")).readGraph(context, () => {});
}

/** The code graph, for a program that composes packages. */
export const graphPackage = definePackage({
  name: "ast-graph",
  functions,
  configKeys: ["graph"],
  indexes: [
    { file: factsFile, rebuild },
    { file: graphFile, rebuild },
  ],
  checkConfig: async (context) => (await import("./settings.js")).readSettings(context),
});
