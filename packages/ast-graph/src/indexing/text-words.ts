import { findLooseWords, type LooseWords, Mark } from "../facts/loose-words.js";
import { classifyFile } from "../languages/classify-file.js";
import { blankCommentLines } from "../languages/comment-lines.js";

export interface TextWords {
  loose: LooseWords;
  lineCount: number;
}

const TEMPLATE_TAG = /\{\{[^{}]{1,400}\}\}|\{%[^%]{1,400}%\}|<%[^%]{1,400}%>|\$\{[^{}]{1,400}\}/g;
/** What can run in a document: a template's tags, and doctests. */
const CODE_IN_DOCUMENT = new RegExp(`${TEMPLATE_TAG.source}|^[ \\t]*>>> .*`, "gm");
const MARKUP = /\.(html?|mdx)$/;
const BINARY_SAMPLE_BYTES = 8_000;

/** Whether no answer is whole while the file is left out. */
export function mustBeSearched(path: string): boolean {
  const { content } = classifyFile(path);
  return content === "code" || content === "config";
}

/** The words of a file that no parser reads. Undefined if it is not text. */
export function wordsOfText(path: string, bytes: Uint8Array): TextWords | undefined {
  const { content } = classifyFile(path);
  // Binary, as git tells it. Code and config are searched whatever they hold, and NULs do not part their words.
  if (!mustBeSearched(path) && bytes.subarray(0, BINARY_SAMPLE_BYTES).includes(0)) return undefined;
  const text = blankCommentLines(path, new TextDecoder().decode(bytes).replaceAll("\0", ""));
  const isProse = content === "document" && !MARKUP.test(path);
  const isProgram = (content === "code" && !MARKUP.test(path)) || text.startsWith("#!");
  const marks = new Uint8Array(text.length);
  if (!isProgram) marks.fill(isProse ? Mark.accounted : Mark.string);
  let hasCode = !isProse;
  for (const { 0: code, index } of isProgram ? [] : text.matchAll(isProse ? CODE_IN_DOCUMENT : TEMPLATE_TAG)) {
    marks.fill(Mark.open, index, index + code.length);
    hasCode = true;
  }
  const loose = findLooseWords(hasCode ? text : "", marks, () => false);
  return { loose, lineCount: content === "code" ? countLines(text) : 0 };
}

function countLines(text: string): number {
  let lines = 0;
  for (let at = 0; at < text.length; at = text.indexOf("\n", at) + 1 || text.length) lines++;
  return lines;
}
