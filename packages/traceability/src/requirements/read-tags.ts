import { lineFinder } from "../documents/scan-text.js";

export interface Tag {
  /** As written; absent where the tag names none. */
  spec: string | undefined;
  requirements: string[];
  line: number;
  endLine: number;
  isComment: boolean;
}

// The tag opens its line, as a decorator or in a comment, or is in a comment that ends a line of code.
const TAG =
  /(^[ \t]*(?:(?:\/\/+!?|\/\*+!?|\*|#+|--|""")[ \t]*)?|[ \t](?:\/\/|#)[ \t]*)@(?:\w+\.)*traces[ \t]*\(([^()]{0,4000})\)/gim;
const ITEM = /(\w+)\s*[=:](?!:)|"([^"]*)"|'([^']*)'|([\w./-]+)|(\[)/g;

/** The `@traces(spec=…, reqs=[…])` tags of a source file. */
export function readTags(source: string): Tag[] {
  const tags: Tag[] = [];
  const lineAt = lineFinder(source);
  for (const { 0: whole, 1: lead = "", 2: written = "", index } of source.matchAll(TAG)) {
    const isComment = lead.trim() !== "";
    const text = written.replace(isComment ? /\n[ \t]*(?:\/\/+!?|\*|#+|--)/g : /\s(?:#|\/\/) .*/g, " ");
    tags.push({ ...readArguments(text), line: lineAt(index), endLine: lineAt(index + whole.length), isComment });
  }
  return tags;
}

function readArguments(text: string): Pick<Tag, "spec" | "requirements"> {
  const specs: string[] = [];
  const reqs: string[] = [];
  const positional: string[] = [];
  let target: string[] | undefined = positional;
  for (const [, keyword, double, single, bare, bracket] of text.replace(/[“”]/g, '"').matchAll(ITEM)) {
    if (keyword?.startsWith("spec")) target = specs;
    else if (keyword) target = keyword.startsWith("req") ? reqs : undefined;
    else if (bracket) target &&= reqs;
    else target?.push(double ?? single ?? bare ?? "");
  }
  const startsWithSpec = reqs.length > 0 || /[./]\D/.test(positional[0] ?? "");
  const spec = specs[0] ?? (startsWithSpec ? positional.shift() : undefined);
  return { spec, requirements: [...positional, ...reqs].flatMap((ids) => ids.split(/[\s,]+/)).filter(Boolean) };
}
