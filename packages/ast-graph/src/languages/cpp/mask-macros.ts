import { blank } from "../../facts/source-text.js";
import { COMMENT_OR_LITERAL } from "./mask-conditionals.js";

const DIRECTIVE = String.raw`^[ \t]*#(?:.*\\\n)*.*`;
const MACRO = String.raw`\b([A-Z_][A-Z0-9_]{2,})\b(\((?:[^(){};]|\([^(){};]*\))*\))?`;
// Comments, literals and directives are matched only to be passed over.
const TOKENS = new RegExp(`${COMMENT_OR_LITERAL}|${DIRECTIVE}|${MACRO}`, "gm");
const KEYWORD =
  /^(return|else|case|do|new|delete|throw|goto|sizeof|typedef|using|namespace|co_\w+|operator|const|static|inline|extern|virtual|constexpr|unsigned|volatile|struct|enum|class|union|typename)$/;
const SPECIFIER = /^(static|inline|extern|virtual|constexpr|explicit|friend|typedef)$/;
const NAMED_TEST = /^(TEST_CASE|SCENARIO|TEMPLATE_TEST_CASE)(_METHOD|_FIXTURE)?$/;
const ATTRIBUTE = /(^|_)(API|EXPORT|EXTERN|INLINE|NODISCARD|CONSTEXPR\d*|DEPRECATED)$/;
const CALLING_CONVENTION = /API$|CALL(BACK)?$|^PASCAL$|CDECL$/;
// How many characters around a macro are looked at, and how many of them for the word before it.
const LOOK_AROUND = 200;
const WORD_LENGTH = 20;

/** A word in capitals, with the code before it and the text after it. */
interface MacroUse {
  name: string;
  /** With their parentheses. */
  args: string | undefined;
  before: string;
  after: string;
}

/**
 * Blanks the macros that stand for attributes or for nothing, which a parser with no preprocessor would take for
 * types or names. Offsets are kept, and texts are read from the original.
 */
export function maskMacros(source: string): string {
  let masked = "";
  // The code so far, without comments and directives, as far back as is needed.
  let code = "";
  let seen = 0;
  for (const { 0: text, 1: name, 2: args, index } of source.matchAll(TOKENS)) {
    code = (code + source.slice(Math.max(seen, index - LOOK_AROUND), index)).slice(-LOOK_AROUND);
    seen = index + text.length;
    const mask = name && maskFor({ name, args, before: code.trimEnd(), after: source.slice(seen, seen + LOOK_AROUND) });
    if (mask) masked += source.slice(masked.length, index) + mask;
    else code += name || /^["']/.test(text) ? text : " ";
  }
  return masked + source.slice(masked.length);
}

function maskFor(use: MacroUse): string | undefined {
  const { name, args = "", before, after } = use;
  if (args && startsDeclaration(before) && /^\s*\{/.test(after)) {
    // `TEST_CASE("name") {` becomes a function with one parameter, and `SECTION("name") {` a block.
    if (NAMED_TEST.test(name)) return `${name}(${blank(args.slice(1, -1)).replace(" ", "_")})`;
    return args.includes('"') ? blank(name + args) : undefined;
  }
  return isNoise(use) ? blank(name + args) : undefined;
}

/** Whether the code parses better without the macro, which depends on where in a declaration it stands. */
function isNoise(use: MacroUse): boolean {
  const word = /\w*$/.exec(use.before.slice(-WORD_LENGTH))?.[0] ?? "";
  if (/^(class|struct|union|enum)$/.test(word)) return precedesTypeName(use, word);
  if (startsDeclaration(use.before)) return standsAlone(use) || precedesDeclaration(use);
  const statement = lastStatement(use.before);
  if (SPECIFIER.test(word) || /^\s*template\b.*>$/s.test(statement)) return precedesDeclaration(use);
  if (isCallingConvention(use)) return true;
  const endsDeclarator = /^\s*([;{]|=[^=]|[A-Z_]{3}|override\b|const\b)/.test(use.after);
  if (!endsDeclarator) return false;
  const endsInParameters = /\)(\s*(const|noexcept|override|final))*$/.test(statement);
  return endsInParameters ? isFunctionHead(statement) : use.args !== undefined && isVariableHead(statement, word);
}

/** `class EXPORT Table {` */
function precedesTypeName({ after }: MacroUse, keyword: string): boolean {
  const isDefinition = /^\s+(?!final\b)[\w:]+\s*(final\b|:|\{|<|[A-Za-z_]\w*\s*[:{])/.test(after);
  return isDefinition || (keyword === "class" && /^\s+\w+;/.test(after));
}

/** `Q_OBJECT` on a line of its own, unless the next line goes on from it as from a value or a type. */
function standsAlone({ name, args, after }: MacroUse): boolean {
  if (args || !name.includes("_")) return false;
  return /^[ \t]*\n\s*[^\s=,.(<}|&*+?:-]/.test(after) && !/^\s*[\w:]+\s*[(;=,[]/.test(after);
}

/** `EXPORT int open();`, where a type and a name follow, so that the macro is not the type. */
function precedesDeclaration({ name, args, after }: MacroUse): boolean {
  if (ATTRIBUTE.test(name) && /^\s+[\w~]/.test(after)) return true;
  const typeAndName =
    /^\s+(?!const\s*[*&]|operator\b)[A-Za-z_][\w:]*(\s*<[^;(){}]*>)?[\s*&]+(?!const\s*[*&;])[A-Za-z_~]/;
  const constVariable = /^\s+const\s+\w+\s*[;=(,[]/;
  return !args && typeAndName.test(after) && !constVariable.test(after);
}

/** `int WINAPI main(` */
function isCallingConvention({ name, args, after }: MacroUse): boolean {
  return !args && CALLING_CONVENTION.test(name) && /^\s+\*?\s*\w+\s*[()]/.test(after);
}

/** `void lock() const`, as before `REQUIRES(mutex)`; not `if (ready)`. */
function isFunctionHead(statement: string): boolean {
  const head = statement.slice(0, statement.indexOf("("));
  const isControl = /\b(if|while|for|switch|constexpr)\s*$|\b(return|case|else)\b/.test(head);
  const isBalanced = statement.split("(").length === statement.split(")").length;
  return /^[^=]*[\w~]\s*$/.test(head) && !isControl && isBalanced;
}

/** `int count`, as before `GUARDED_BY(mutex)`; not `return new`. `name` is its last word, if it ends in one. */
function isVariableHead(statement: string, name: string): boolean {
  if (!/^[\w\s:<>,*&]*[\w>][\s*&]+\w+(\[[\w:]*\])?$/.test(statement)) return false;
  const type = /(\w+)[\s*&]+\w+$/.exec(statement)?.[1] ?? "";
  const isName = name === "" || (/[a-z]/.test(name) && !KEYWORD.test(name));
  return isName && (type === "const" || !KEYWORD.test(type));
}

function startsDeclaration(before: string): boolean {
  return before === "" || /[;{}]$|\b(public|private|protected):$/.test(before.slice(-"protected:".length));
}

function lastStatement(code: string): string {
  return code.slice(Math.max(code.lastIndexOf(";"), code.lastIndexOf("{"), code.lastIndexOf("}")) + 1);
}
