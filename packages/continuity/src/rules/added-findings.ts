import { groupBy } from "@worklore/kernel";
import type { Side } from "./code.js";
import type { Finding } from "./finding.js";

/** What is known of a diff, by which a finding of one side is recognised on the other. */
export interface Correspondence {
  /** The path that a file of the newer side had. */
  formerPath(file: string): string;
  /** The text of a line, or anything else that is equal on both sides if the file did not change. */
  lineAt(side: Side, file: string, line: number): string;
  isAdded(file: string, line: number): boolean;
}

/**
 * The findings of one rule that the older side does not account for. Each old one accounts for one new one: at best
 * on the same line, else in the same file, else on an equal line of another file, to which it has moved.
 */
export function addedFindings(findings: Record<Side, Finding[]>, diff: Correspondence): Finding[] {
  const describe = (side: Side) => (finding: Finding) => {
    const pathOf = (file: string): string => (side === "after" ? diff.formerPath(file) : file);
    const { file, line, thing, targetFile } = finding;
    const text = diff.lineAt(side, file, line).replace(/\s+/g, "");
    const [kind] = thing.split(" ", 1);
    const origin = targetFile === undefined ? thing : `${kind} ${pathOf(targetFile)}`;
    return { finding, file: pathOf(file), text, thing, origin };
  };
  const isAdded = ({ file, line }: Finding): number => Number(diff.isAdded(file, line));
  let old = findings.before.map(describe("before"));
  // Of equal lines, the ones that the diff left alone are the old ones.
  let unmatched = findings.after.toSorted((a, b) => isAdded(a) - isAdded(b)).map(describe("after"));
  const likenesses = [
    ["file", "thing", "text"],
    ["file", "thing"],
    ["file", "origin"],
    ["thing", "text"],
    ["origin", "text"],
  ] as const;
  for (const fields of likenesses) {
    const keyOf = (entry: (typeof old)[number]): string => fields.map((field) => entry[field]).join("\0");
    const waiting = groupBy(old, keyOf);
    unmatched = unmatched.filter((entry) => waiting.get(keyOf(entry))?.pop() === undefined);
    old = [...waiting.values()].flat();
  }
  return unmatched.map(({ finding }) => finding);
}
