import { grammarRoles } from "./grammar-roles.js";
import { scriptRoles } from "./script-roles.js";

/** What a word is, judged from its own file alone and without the product. The first five cannot use a function. */
export type Role = "comment" | "prose" | "import" | "local" | "definition" | "code" | "string" | "other text";

export type RoleAt = (offset: number) => Role;

const DOCUMENT = /\.(md|markdown|rst|txt|adoc|pot?)$|(^|\/)(LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGES|README)[^/]*$/;
const SCRIPT = /\.[cm]?[jt]sx?$/;
const COMPONENT = /\.(vue|svelte|astro|html)$/;
const COMPONENT_SCRIPT = /(<script\b(?:[^>"]|"[^"]*")*>)(.*?)<\/script>|^(---)(.*?)^---/gms;
const MARKUP_COMMENT = /<!--.*?-->/gs;
const COMMENT_LINE = /^\s*(#|\/\/|\/?\*|<!--)/;

export async function rolesOf(path: string, text: string): Promise<RoleAt> {
  if (DOCUMENT.test(path) && !path.endsWith("CMakeLists.txt")) return () => "prose";
  if (SCRIPT.test(path)) return scriptRoles(path, text);
  if (COMPONENT.test(path)) return componentRoles(text);
  if (path.endsWith(".ipynb")) return notebookRoles(text);
  return (await grammarRoles(path, text)) ?? ((offset) => lineRole(text, offset));
}

function lineRole(text: string, offset: number): Role {
  return COMMENT_LINE.test(text.slice(text.lastIndexOf("\n", offset) + 1, offset)) ? "comment" : "other text";
}

function spanAround(matches: RegExpExecArray[], offset: number): RegExpExecArray | undefined {
  return matches.find((match) => match.index <= offset && offset < match.index + match[0].length);
}

function componentRoles(text: string): RoleAt {
  const scripts = [...text.matchAll(COMPONENT_SCRIPT)];
  const comments = [...text.matchAll(MARKUP_COMMENT)];
  const roles = scripts.map((script) => scriptRoles("script.ts", script[2] ?? script[4] ?? ""));
  return (offset) => {
    if (spanAround(comments, offset)) return "comment";
    const script = spanAround(scripts, offset);
    if (!script) return "other text";
    const inScript = offset - script.index - (script[1] ?? script[3] ?? "").length;
    return inScript < 0 ? "other text" : (roles[scripts.indexOf(script)]?.(inScript) ?? "other text");
  };
}

/** For a notebook as Jupyter saves it, with one line of source to a line of JSON. */
function notebookRoles(text: string): RoleAt {
  return (offset) => {
    const cell = text.lastIndexOf('"cell_type"', offset);
    const source = text.indexOf('"source": [', cell);
    const isCode = cell >= 0 && text.startsWith('"cell_type": "code"', cell) && source < offset;
    if (!isCode || /^\s*\]/m.test(text.slice(source, offset))) return "prose";
    const before = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
    if (/^\s*"\s*#/.test(before)) return "comment";
    return /^\s*"\s*(from|import) /.test(before) ? "import" : "code";
  };
}
