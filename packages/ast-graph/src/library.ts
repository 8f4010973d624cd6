import { toFunction } from "@worklore/kernel";
import * as browsing from "./operations/browsing.js";
import * as exporting from "./operations/exporting.js";
import { defineIndexOperation } from "./operations/indexing.js";
import * as neo4j from "./operations/neo4j.js";
import * as porting from "./operations/porting.js";
import * as relationships from "./operations/relationships.js";

/** Bring the index up to date and list the files that were skipped or have syntax errors. */
export const index = toFunction(defineIndexOperation());
/** Languages, packages and most used code of the repository. */
export const getOverview = toFunction(browsing.getOverviewOperation);
/** Find definitions by part of a name, by its words, or by words of their docs. */
export const searchSymbols = toFunction(browsing.searchSymbolsOperation);
/** The definitions in a file with their signatures and lines, or the modules in a folder. */
export const getOutline = toFunction(browsing.getOutlineOperation);
/** Read one definition in place of its file: signature, docs, members and, on request, source or statements. */
export const getSymbol = toFunction(browsing.getSymbolOperation);
/** Every use of a function, type, field or route. */
export const findCallers = toFunction(relationships.findCallersOperation);
/** What a function calls, in the project and in libraries. */
export const findCallees = toFunction(relationships.findCalleesOperation);
/** What may break if a symbol changes: callers, users, overrides and subtypes, step by step, and their tests. */
export const getImpact = toFunction(relationships.getImpactOperation);
/** The symbols that a diff changes, what depends on them and the tests to run. By default, all uncommitted work. */
export const getDiffImpact = toFunction(relationships.getDiffImpactOperation);
/** What a module or package imports and what imports it, with import cycles. */
export const getDependencies = toFunction(relationships.getDependenciesOperation);
/** A type's bases and subtypes, or what a method overrides and what overrides it. */
export const getHierarchy = toFunction(relationships.getHierarchyOperation);
/** Find statements by structure, such as every handler of ImportError or every body that is only a stub. */
export const findStatements = toFunction(browsing.findStatementsOperation);
/** The subfolders and files of a folder, largest first, with how often each imports the others. */
export const getPackageMap = toFunction(browsing.getPackageMapOperation);
/** Print the graph's edges as sorted JSON lines. */
export const exportEdges = toFunction(exporting.exportEdgesOperation);
/** Write a folder's whole AST, down to its statements, to a JSON file. */
export const serialize = toFunction(exporting.serializeOperation);
/** Create the uniqueness constraints and lookup indexes. */
export const neo4jSchema = toFunction(neo4j.neo4jSchemaOperation);
/** Write a whole project to Neo4j, in place of what is there of it. */
export const neo4jFull = toFunction(neo4j.neo4jFullOperation);
/** Write the modules that changed, remove those that are gone, and repair their edges. */
export const neo4jIncremental = toFunction(neo4j.neo4jIncrementalOperation);
/** Join the classes and modules of two projects by MAPS_TO. */
export const neo4jMap = toFunction(neo4j.neo4jMapOperation);
/** Count each project's nodes and edges, and tell whether its last sync ended. */
export const neo4jStats = toFunction(neo4j.neo4jStatsOperation);
/** Check a project in Neo4j against its source. */
export const neo4jVerify = toFunction(neo4j.neo4jVerifyOperation);
/** Run read-only Cypher on the projects in Neo4j. */
export const neo4jQuery = toFunction(neo4j.neo4jQueryOperation);
/** Run read-only Cypher on the projects in Neo4j. */
export const queryGraph = toFunction(neo4j.queryGraphOperation);
/** Compare two codebases, in any languages: their totals, and what only one of them has. */
export const compare = toFunction(porting.compareOperation);
/** Rate how far each class and method is ported. Also gives coverage, import translation and an order to port in. */
export const deepCompare = toFunction(porting.deepCompareOperation);
/** Describe a class as prompt text: its members, what it uses and raises, and its counterpart. */
export const buildContext = toFunction(porting.buildContextOperation);
/** Draw classes, or the imports between modules, as Mermaid. */
export const drawDiagram = toFunction(porting.drawDiagramOperation);
