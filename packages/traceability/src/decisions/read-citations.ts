import { classifyFile } from "@worklore/ast-graph";
import { type Decision, isInScope } from "./decision.js";
import { decisionKey, decisionKeysIn, fileStem } from "./decision-ids.js";

/** A decision that a comment or annotation names. */
export interface Citation {
  key: string;
  line: number;
}

const MAX_LINE_LENGTH = 1_000;
const MAY_CITE = /dr[-_ (#\d]|dd-|rfc|kep|\.(?:md|rst|adoc)\b/i;
const COMMENT_START = /^\s*(?:\*|--|;|%)|(?:^|\s)(?:\/\/|#)|\/\*|<!--|\s-- /;
const ANNOTATION = /[@[](ADR|DR|RFC|KEP)\s*\(\s*(?:(?:value|id)\s*=\s*)?\{?([\w"', -]{1,60})/gi;
const DOCSTRING_QUOTES = /"""/g;
/** A file's name says which record is meant, where the number in it may be one of another project's. */
const RECORD_FILE = /(?<![\w./:+-])[\w./:+-]*\.(?:md|rst|adoc|html)\b|https?:\/\/\S+/g;

/** The decisions that the comments, docstrings and annotations of a file name. */
export function readCitations(path: string, text: string): Citation[] {
  if (classifyFile(path).content === "document" || !MAY_CITE.test(text)) return [];
  let isInDocstring = false;
  return text.split("\n").flatMap((whole, index) => {
    const line = whole.slice(0, MAX_LINE_LENGTH);
    const quotes = /\.pyi?$/.test(path) ? (line.match(DOCSTRING_QUOTES)?.length ?? 0) : 0;
    const isProse = isInDocstring || quotes > 0;
    if (quotes % 2 === 1) isInDocstring = !isInDocstring;
    if (!MAY_CITE.test(line)) return [];
    const start = isProse
      ? 0
      : line.replace(/"[^"]*"|'[^']*'/g, (string) => "x".repeat(string.length)).search(COMMENT_START);
    const keys = [...annotatedKeys(line), ...(start < 0 ? [] : keysInComment(line.slice(start)))];
    return [...new Set(keys)].map((key) => ({ key, line: index + 1 }));
  });
}

function annotatedKeys(line: string): string[] {
  return [...line.matchAll(ANNOTATION)].flatMap(([, series, values = ""]) =>
    (values.match(/\d+/g) ?? []).map((number) => decisionKey(`${series}-${number}`)),
  );
}

function keysInComment(comment: string): string[] {
  const files = (comment.match(RECORD_FILE) ?? []).map((file) => fileStem(file.replace(/#.*|[).,>]+$/, "")));
  // In code that was commented out, `adr1` is a variable.
  const words = comment.replace(RECORD_FILE, " ").replace(/\ba?dr\d+/g, " ");
  return [...files.filter((stem) => /\d/.test(stem)).map(decisionKey), ...decisionKeysIn(words)];
}

/** Of the decisions with a cited key, those that a file can mean: its own project's, or else the only one. */
export function meantBy(file: string, namesakes: readonly Decision[]): Decision[] {
  const own = namesakes.filter((decision) => isInScope(decision, file));
  const nearest = Math.max(...own.map(({ scope }) => scope.length));
  const meant = own.length > 0 ? own.filter(({ scope }) => scope.length === nearest) : namesakes;
  return meant.length === 1 ? [...meant] : [];
}
