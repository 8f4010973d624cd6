export interface PatchLine {
  kind: "hunk" | "same" | "added" | "removed" | "remark";
  text: string;
  before?: number;
  after?: number;
}

/** The lines of a file's hunks, numbered. */
export function readPatch(patch: string): PatchLine[] {
  let before = 0;
  let after = 0;
  return (patch ? patch.split("\n") : []).map((line): PatchLine => {
    const text = line.slice(1).replace(/\r$/, "");
    if (line.startsWith("+")) return { kind: "added", text, after: after++ };
    if (line.startsWith("-")) return { kind: "removed", text, before: before++ };
    if (line.startsWith(" ")) return { kind: "same", text, before: before++, after: after++ };
    const starts = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    if (starts) [before, after] = [Number(starts[1]), Number(starts[2])];
    return { kind: starts ? "hunk" : "remark", text: line };
  });
}
