import { lineFinder } from "../documents/line-finder.js";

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
  const values: Record<"spec" | "reqs" | "positional" | "other", string[]> = {
    spec: [],
    reqs: [],
    positional: [],
    other: [],
  };
  let target = values.positional;
  for (const [, keyword, double, single, bare, bracket] of text.replace(/[“”]/g, '"').matchAll(ITEM)) {
    if (keyword) target = values[/^spec/.test(keyword) ? "spec" : /^req/.test(keyword) ? "reqs" : "other"];
    else if (bracket) target = target === values.other ? target : values.reqs;
    else target.push(double ?? single ?? bare ?? "");
  }
  const { spec, reqs, positional } = values;
  if (spec.length === 0 && (reqs.length > 0 || /[./]\D/.test(positional[0] ?? "")))
    spec.push(...positional.splice(0, 1));
  return {
    spec: spec[0],
    requirements: [...positional, ...reqs].flatMap((ids) => ids.split(/[\s,]+/)).filter(Boolean),
  };
}
