import { existsSync } from "node:fs";
import { type Context, errorCode, fileInProject } from "@worklore/kernel";
import Sqlite from "better-sqlite3";
import type { Config } from "../config.js";
import { nameParts } from "../decisions/match-code.js";

export interface OutsideDocumentation {
  definition: string;
  brief: string;
  details: string;
}

const DOXYGEN_LAYOUT = {
  tables: ["memberdef", "compounddef"],
  query: `SELECT definition || coalesce(argsstring, ''), briefdescription, detaileddescription
    FROM memberdef WHERE name = @name AND coalesce(scope, '') = @scope
    UNION ALL SELECT kind || ' ' || name, briefdescription, detaileddescription
    FROM compounddef WHERE name = @qualified`,
};
/** What scripts make of Doxygen's XML. */
const CONVERTED_LAYOUT = {
  tables: ["members", "compounds"],
  query: `SELECT definition || coalesce(argsstring, ''), brief_description, detailed_description
    FROM members WHERE qualified_name = @qualified
    UNION ALL SELECT kind || ' ' || qualified_name, brief_description, detailed_description
    FROM compounds WHERE qualified_name = @qualified`,
};
const NOT_PLAIN = "Doxygen's tables are missing, or are not plain tables";
const MAX_OVERLOADS = 3;
const MAX_TEXT = 400;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/** What the database at `codebase_db_path` says of a symbol. It only adds to an answer, so its faults are warnings. */
export function outsideDocumentation(context: Context, config: Config, qualifiedName: string): OutsideDocumentation[] {
  if (!config.codebase_db_path) return [];
  const file = fileInProject(context.project, config.codebase_db_path);
  const ignore = (cause: string): [] => {
    context.session.warn(`traceability.codebase_db_path is ignored: ${config.codebase_db_path}: ${cause}`);
    return [];
  };
  if (!existsSync(file)) return ignore("there is no such file");
  const parts = nameParts(qualifiedName);
  const names = { name: parts.at(-1), scope: parts.slice(0, -1).join("::"), qualified: parts.join("::") };
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(file, { readonly: true, fileMustExist: true });
    const { tables, query } = isPlainTable(connection, "memberdef") ? DOXYGEN_LAYOUT : CONVERTED_LAYOUT;
    for (const table of tables) if (!isPlainTable(connection, table)) return ignore(NOT_PLAIN);
    const rows = connection.prepare<[object], unknown[]>(`${query} LIMIT ${MAX_OVERLOADS}`).raw().all(names);
    return rows.map(([head, brief, details]) => ({
      definition: `${head ?? ""}`,
      brief: prose(brief),
      details: prose(details),
    }));
  } catch (error) {
    if (!errorCode(error).startsWith("SQLITE_")) throw error;
    return ignore((error as Error).message);
  } finally {
    connection?.close();
  }
}

/** A view, a virtual table or a generated column runs the file's own SQL, which may never end. */
function isPlainTable(connection: Sqlite.Database, name: string): boolean {
  const definitions = connection.prepare("SELECT sql FROM sqlite_schema WHERE name LIKE ?").pluck().all(name);
  if (definitions.length !== 1 || !String(definitions[0]).startsWith("CREATE TABLE ")) return false;
  return (connection.pragma(`table_xinfo(${name})`) as { hidden: number }[]).every(({ hidden }) => !hidden);
}

/** Doxygen stores its descriptions as XML. */
function prose(description: unknown): string {
  const text = String(description ?? "")
    .replace(/<\/?[a-z][^<>]*>/g, " ")
    .replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity);
  return text.replace(/\s+/g, " ").trim().slice(0, MAX_TEXT);
}
