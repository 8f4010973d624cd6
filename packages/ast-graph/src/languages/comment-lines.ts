import { blank } from "../facts/source-text.js";
import { classifyFile } from "./classify-file.js";

// `#` also starts an id in CSS and a directive in C#, so a space must follow it.
const COMMENT_LINE = /^[ \t]*(?:#+(?: |$)|\/\/|-- |\/\*(?!.*\*\/[ \t]*\S)|\*(?: |\/?$)|<!--(?!.*-->[ \t]*\S)).*/gm;

const STARTS_AS_COMMENT = new RegExp(COMMENT_LINE.source);

/** Whether a line of code or config in any language is plainly a comment. */
export function isCommentLine(line: string): boolean {
  return STARTS_AS_COMMENT.test(line);
}

/** For code and config that no parser reads: the text with spaces in place of the lines that are plainly comments. */
export function blankCommentLines(path: string, text: string): string {
  return classifyFile(path).content === "document" ? text : text.replace(COMMENT_LINE, blank);
}
