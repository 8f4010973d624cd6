import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { shownSource } from "./shown-source.js";

export interface Exchange {
  request: string;
  reply: string;
}

const SHORT_COMMIT_ID = 7;

/** Whether a reply shows the source of a `path:line`, or names a `path::test` or a commit. */
export async function holdsFact(root: string, fact: string, { request, reply }: Exchange): Promise<boolean> {
  if (fact.includes("::")) return fact.split("::").every((part) => reply.includes(part));
  const [, file, line] = /^(.+):(\d+)$/.exec(fact) ?? [];
  if (!file) return reply.includes(fact.slice(0, SHORT_COMMIT_ID));
  if (shownSource(reply).get(file)?.has(Number(line))) return true;

  // grep, sed and call paths have no headings of that form, so their lines are known by their text.
  const lines = (await readFile(join(root, file), "utf8")).split("\n").map((text) => text.trim());
  const source = lines[Number(line) - 1];
  if (!source) throw new Error(`The fact ${fact} is no line of source.`);
  if (!request.includes(file) && !reply.includes(file)) return false;
  const isUnique = lines.indexOf(source) === lines.lastIndexOf(source);
  const numbered = new RegExp(`(^|[:=-])${line}[\\t:=-]`);
  return reply.split("\n").some((text) => text.trimEnd().endsWith(source) && (isUnique || numbered.test(text)));
}
