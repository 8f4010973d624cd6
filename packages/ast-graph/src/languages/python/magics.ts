import { blank } from "../../facts/source-text.js";

/** Magics whose argument, or cell, is Python. */
export const RUNS_CODE = /^(time|timeit|prun|capture|memit)$/;
const MAGIC =
  /^([ \t]*)(\w[\w, ]*=[ \t]*)?(?:(%%?)([A-Za-z]\w*)((?:[ \t]+-\w+(?:[ \t]+\d+)?)*)|!(?!=)|\?|[\w.]+\?+$)(.*)/gm;
const PASS = "pass;";

/** Turns IPython's `%magic`, `!command` and `name?` into Python of the same length. */
export function maskMagics(source: string): string {
  return source.replace(MAGIC, (line: string, indent: string, target = "", sign = "", name = "", _, rest = "") => {
    const code = sign === "%" && RUNS_CODE.test(name) ? rest.trimStart() : "";
    const room = line.length - indent.length - target.length - code.length;
    if (target) return indent + target + (code ? "" : "0").padEnd(room) + code;
    // Inside a block, something must stand where the line starts.
    if (code) return indent + PASS.padEnd(room) + code;
    return indent ? indent + "0".padEnd(room) : blank(line);
  });
}
