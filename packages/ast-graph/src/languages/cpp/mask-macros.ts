import { blank } from "./mask-conditionals.js";

const MACRO = "[A-Z_][A-Z0-9_]{2,}";
const ARGUMENTS = String.raw`\((?:[^(){};]|\([^(){};]*\))*\)`;
const TOKENS = new RegExp(
  // Comments, literals and directives are matched only to be passed over.
  String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){1,4}'|^[ \t]*#(?:.*\\\n)*.*|\b(${MACRO})\b(${ARGUMENTS})?`,
  "gm",
);
const KEYWORD =
  /^(return|else|case|do|new|delete|throw|goto|sizeof|typedef|using|namespace|co_\w+|operator|const|static|inline|extern|virtual|constexpr|unsigned|volatile|struct|enum|class|union|typename)$/;
const CONTROL = /\b(if|while|for|switch|constexpr)\s*$/;
const NAMED_TEST = /^(TEST_CASE|SCENARIO|TEMPLATE_TEST_CASE)(_METHOD|_FIXTURE)?$/;
const LOOK_AROUND = 200;

/**
 * Blanks the macros that stand for attributes or for nothing, which a parser with no preprocessor would take for
 * types or names. Offsets are kept, and texts are read from the original.
 */
export function maskMacros(source: string): string {
  let masked = "";
  let copied = 0;
  // The code so far, without comments and directives, as far back as is needed.
  let code = "";
  let seen = 0;
  for (const { 0: text, 1: name, 2: args, index } of source.matchAll(TOKENS)) {
    code = (code + source.slice(Math.max(seen, index - LOOK_AROUND), index)).slice(-LOOK_AROUND);
    seen = index + text.length;
    const replacement = name && replace(text, name, args, code.trimEnd(), source.slice(seen, seen + LOOK_AROUND));
    if (replacement) {
      masked += source.slice(copied, index) + replacement;
      copied = seen;
    }
    if (!replacement) code += name || /^["']/.test(text) ? text : " ";
  }
  return masked + source.slice(copied);
}

function replace(
  text: string,
  name: string,
  args: string | undefined,
  before: string,
  after: string,
): string | undefined {
  const startsDeclaration = before === "" || /[;{}]$|\b(public|private|protected):$/.test(before.slice(-10));
  if (startsDeclaration && args && /^\s*\{/.test(after)) {
    // `TEST_CASE("name") {` becomes a function with one parameter, and `SECTION("name") {` a block.
    if (NAMED_TEST.test(name)) return `${name}(${blank(args.slice(1, -1)).replace(" ", "_")})`;
    return args.includes('"') ? blank(text) : undefined;
  }
  const lastWord = /\w*$/.exec(before.slice(-20))?.[0] ?? "";
  if (/^(class|struct|union|enum)$/.test(lastWord)) {
    return /^\s+(?!final\b)[\w:]+\s*(final\b|:|\{|<|[A-Za-z_]\w*\s*[:{])/.test(after) ||
      (lastWord === "class" && /^\s+\w+;/.test(after))
      ? blank(text)
      : undefined;
  }
  if (
    startsDeclaration ||
    /^(static|inline|extern|virtual|constexpr|explicit|friend|typedef)$/.test(lastWord) ||
    /^\s*template\b.*>$/s.test(lastStatement(before))
  ) {
    // Alone on its line, as Q_OBJECT is; or before a whole declaration, as an export macro is.
    const isAlone =
      startsDeclaration &&
      !args &&
      name.includes("_") &&
      /^[ \t]*\n\s*[^\s=,.(<}|&*+?:-]/.test(after) &&
      !/^\s*[\w:]+\s*[(;=,[]/.test(after);
    const isPrefix =
      /^\s+(?!const\s*[*&]|operator\b)[A-Za-z_][\w:]*(\s*<[^;(){}]*>)?[\s*&]+(?!const\s*[*&;])[A-Za-z_~]/.test(after) &&
      !/^\s+const\s+\w+\s*[;=(,[]/.test(after);
    const isAttribute =
      /(^|_)(API|EXPORT|EXTERN|INLINE|NODISCARD|CONSTEXPR\d*|DEPRECATED)$/.test(name) && /^\s+[\w~]/.test(after);
    return isAlone || (isPrefix && !args) || isAttribute ? blank(text) : undefined;
  }
  // A calling convention, between the result type and the name.
  if (!args && /API$|CALL(BACK)?$|^PASCAL$|CDECL$/.test(name) && /^\s+\*?\s*\w+\s*[()]/.test(after)) return blank(text);
  // After a declarator, as GUARDED_BY(mutex) is.
  if (!/^\s*([;{]|=[^=]|[A-Z_]{3}|override\b|const\b)/.test(after)) return undefined;
  const statement = lastStatement(before);
  if (/\)(\s*(const|noexcept|override|final))*$/.test(statement)) {
    const head = statement.slice(0, statement.indexOf("("));
    return /^[^=]*[\w~]\s*$/.test(head) &&
      !CONTROL.test(head) &&
      !/\b(return|case|else)\b/.test(head) &&
      isBalanced(statement)
      ? blank(text)
      : undefined;
  }
  const followsName =
    /^[\w\s:<>,*&]*[\w>][\s*&]+\w+(\[[\w:]*\])?$/.test(statement) &&
    /[a-z]/.test(lastWord || "a") &&
    !KEYWORD.test(lastWord);
  return args && followsName && !KEYWORD.test(/(\w+)[\s*&]+\w+$/.exec(statement)?.[1]?.replace(/^const$/, "") ?? "")
    ? blank(text)
    : undefined;
}

function lastStatement(code: string): string {
  return code.slice(Math.max(code.lastIndexOf(";"), code.lastIndexOf("{"), code.lastIndexOf("}")) + 1);
}

function isBalanced(code: string): boolean {
  return code.split("(").length === code.split(")").length;
}
