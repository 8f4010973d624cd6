import { blank } from "../../facts/source-text.js";
import { COMMENT_OR_LITERAL } from "./mask-conditionals.js";

const NAME = String.raw`[\w.:]+`;
const DECLARATION = String.raw`^[ \t]*(export[ \t]+)?(module|import)\b(?:[ \t]*(${NAME}|"[^"\n]*"|<[^>\n]*>))?[ \t]*;`;
const TOKENS = new RegExp(String.raw`${COMMENT_OR_LITERAL}|${DECLARATION}|^[ \t]*export\b(?:\s*\{)?|[{}]`, "gm");
const USES_MODULES = /^[ \t]*(?:(?:export[ \t]+)?module\b[\w.: \t]*;|import[ \t]+[\w<":])/m;
const INTERFACE = /^[ \t]*(?:export[ \t]+module[ \t]+([\w.:]+)|module[ \t]+([\w.]+:[\w.]+))[ \t]*;/m;

/** Starts the specifier of a named module. */
export const MODULE_PREFIX = "<module>";

export interface ModuleImport {
  /** As for an `#include`, or the module's name after `MODULE_PREFIX`. */
  specifier: string;
  position: number;
}

/** The module or partition that a file lets others import. */
export function moduleOfferedBy(source: string): string | undefined {
  return INTERFACE.exec(source)?.slice(1).find(Boolean);
}

/** Blanks the syntax of C++20's modules, which the grammar lacks, and gives what the file imports. */
export function maskModules(source: string): { masked: string; imports: ModuleImport[] } {
  const imports: ModuleImport[] = [];
  if (!USES_MODULES.test(source)) return { masked: source, imports };
  // For each open brace, whether it is that of an `export {`.
  const open: boolean[] = [];
  let own = "";
  const masked = source.replace(TOKENS, (text, exported?: string, keyword?: string, name = "", position = 0) => {
    if (keyword === "module") own = name.split(":")[0] || own;
    // A unit that implements a module imports it.
    const implementsModule = keyword === "module" && !exported && /^[\w.]+$/.test(name);
    if (keyword === "import" || implementsModule) {
      const named = MODULE_PREFIX + (name.startsWith(":") ? own + name : name);
      imports.push({ specifier: /^["<]/.test(name) ? name.slice(0, -1).replace(/^"/, "") : named, position });
    }
    const isMasked = keyword !== undefined || text.trimStart().startsWith("export") || (text === "}" && open.pop());
    if (text.endsWith("{") && !/^["'/]/.test(text)) open.push(text !== "{");
    return isMasked ? blank(text) : text;
  });
  return { masked, imports };
}
