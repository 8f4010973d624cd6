import { foldersAbove, joinPath } from "../paths.js";

const EDIT = /^[ \t]*(?:sys\.path(?:\.(?:insert|append|extend)\(|(?:\[[:\d]+\])? *\+?= *)|site\.addsitedir\()/gm;
const TOKEN = /[rf]?"[^"\n]*"|[rf]?'[^'\n]*'|#.*|\.parents\[\d\]|\.?\w+|[()[\],\n]/g;
const LONGEST_EXPRESSION = 400;
const MAX_FOLDERS = 16;
const MAX_VARIABLES = 64;
/** Starts a folder that is given from the file's own path. Any other is given from the working directory. */
const FROM_FILE = "__file__";
const SEPARATOR = "\0";

/** The folders that a file's code adds to `sys.path`, as far as they are spelled out in it. */
export function addedFolders(source: string): string[] {
  if (!source.includes("sys.path") && !source.includes("addsitedir")) return [];
  const variables = new Map<string, string | undefined>();
  const folderIn = (name: string): string | undefined => {
    if (variables.has(name) || variables.size >= MAX_VARIABLES) return variables.get(name);
    variables.set(name, undefined);
    const assignment = new RegExp(`^[ \\t]*${name} *=(?!=)`, "m").exec(source);
    if (assignment) variables.set(name, foldersAfter(source, assignment, folderIn)[0]);
    return variables.get(name);
  };
  const edits = [...source.matchAll(EDIT)].slice(0, MAX_FOLDERS);
  return [...new Set(edits.flatMap((edit) => foldersAfter(source, edit, folderIn)))].slice(0, MAX_FOLDERS);
}

/** Takes an expression's strings and steps upwards in the order in which they apply, whichever API joins them. */
function foldersAfter(source: string, head: RegExpExecArray, folderIn: (name: string) => string | undefined): string[] {
  const start = head.index + head[0].length;
  const paths: string[][] = [[]];
  // What each open bracket belongs to.
  const open: string[] = [];
  let previous = "";
  for (const [token] of source.slice(start, start + LONGEST_EXPRESSION).matchAll(TOKEN)) {
    const parts = paths.at(-1) as string[];
    if (token === "(" || token === "[") open.push(token === "(" ? previous : token);
    else if (token === "\n" && open.length === 0 && !head[0].endsWith("(")) break;
    else if (token === ")" || token === "]") {
      const closed = open.pop();
      if (closed === undefined) break;
      if (closed.endsWith("dirname")) parts.push("..");
    } else if (token === "," && open.every((each) => each === "[")) paths.push([]);
    else parts.push(...partsOf(token, folderIn));
    previous = token;
  }
  return paths.filter((parts) => parts.length > 0).map((parts) => parts.join("/").slice(0, LONGEST_EXPRESSION));
}

function partsOf(token: string, folderIn: (name: string) => string | undefined): string[] {
  if (token === FROM_FILE) return [FROM_FILE];
  if (token === ".parent" || token === ".pardir") return [".."];
  if (token === ".getcwd" || token === ".cwd") return ["."];
  if (token.startsWith(".parents[")) return new Array(Number(token.at(-2)) + 1).fill("..");
  const literal = /^[rf]?["'](.*)["']$/.exec(token)?.[1];
  if (literal === undefined) return /^[A-Za-z_]/.test(token) ? [folderIn(token) ?? []].flat() : [];
  return [literal.replace(/\{(\w+)\}/, (_, name: string) => folderIn(name) ?? name).replaceAll("\\", "/")];
}

/** The folders of the checkout that one of `addedFolders` may be. The working directory is any folder around the file. */
export function placesOf(added: string, path: string): string[] {
  if (added.startsWith(FROM_FILE)) return [joinPath(path, added.slice(FROM_FILE.length))];
  return foldersAbove(path).map((folder) => joinPath(folder, added));
}

/** A specifier that carries the importing file's own folders, since module rules do not see its facts. */
export function withFolders(specifier: string, folders: string[]): string {
  return specifier.startsWith(".") ? specifier : [specifier, ...folders].join(SEPARATOR);
}

export function splitFolders(specifier: string): { name: string; folders: string[] } {
  const [name = "", ...folders] = specifier.split(SEPARATOR);
  return { name, folders };
}
