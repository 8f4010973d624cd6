import { type AnyOperation, toFunction } from "@worklore/kernel";
import {
  findStatementsOperation,
  getOutlineOperation,
  getOverviewOperation,
  getSymbolOperation,
  searchSymbolsOperation,
} from "./operations/browsing.js";
import { exportEdgesOperation, serializeOperation } from "./operations/exporting.js";
import { defineIndexOperation } from "./operations/indexing.js";
import { getPackageMapOperation } from "./operations/package-map.js";
import {
  findCalleesOperation,
  findCallersOperation,
  getDependenciesOperation,
  getDiffImpactOperation,
  getHierarchyOperation,
  getImpactOperation,
} from "./operations/relationships.js";

export type { Parameter, ParseError, SymbolKind } from "./facts/outline.js";
export type { Statement, StatementType } from "./facts/statements.js";
export { isSourceFile } from "./languages/registry.js";
export { defineIndexOperation, type IndexStage } from "./operations/indexing.js";
export type { SymbolSummary } from "./queries/symbols.js";
export type { SerializedAst } from "./serialization/serialize.js";

const indexOperation = defineIndexOperation();

/** `index` comes first; a program with more to index puts its own in that place. */
export const graphOperations: readonly AnyOperation[] = [
  indexOperation,
  getOverviewOperation,
  searchSymbolsOperation,
  getOutlineOperation,
  getSymbolOperation,
  findCallersOperation,
  findCalleesOperation,
  getImpactOperation,
  getDiffImpactOperation,
  getDependenciesOperation,
  getHierarchyOperation,
  findStatementsOperation,
  getPackageMapOperation,
  exportEdgesOperation,
  serializeOperation,
];

export const index = toFunction(indexOperation);
export const getOverview = toFunction(getOverviewOperation);
export const searchSymbols = toFunction(searchSymbolsOperation);
export const getOutline = toFunction(getOutlineOperation);
export const getSymbol = toFunction(getSymbolOperation);
export const findCallers = toFunction(findCallersOperation);
export const findCallees = toFunction(findCalleesOperation);
export const getImpact = toFunction(getImpactOperation);
export const getDiffImpact = toFunction(getDiffImpactOperation);
export const getDependencies = toFunction(getDependenciesOperation);
export const getHierarchy = toFunction(getHierarchyOperation);
export const findStatements = toFunction(findStatementsOperation);
export const getPackageMap = toFunction(getPackageMapOperation);
export const exportEdges = toFunction(exportEdgesOperation);
export const serialize = toFunction(serializeOperation);
