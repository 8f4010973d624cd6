import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import go from "highlight.js/lib/languages/go";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight } from "lowlight";
import type { ComponentChildren } from "preact";

const lowlight = createLowlight({ c, cpp, go, java, javascript, python, rust, typescript });

type Piece = ReturnType<typeof lowlight.highlight>["children"][number];

/** The grammars are regular expressions, which can take long on a generated line. */
const LONGEST_LINE = 1_000;

/** The lines, coloured if a grammar has `language` as its name or as one of its extensions. */
export function highlightLines(lines: string[], language: string): ComponentChildren[] {
  if (!lowlight.registered(language) || lines.some((line) => line.length > LONGEST_LINE)) return lines;
  const coloured: ComponentChildren[][] = [[]];
  const add = (piece: Piece, kind?: string): void => {
    if (piece.type === "element") for (const child of piece.children) add(child, classOf(piece.properties.className));
    if (piece.type !== "text") return;
    for (const [index, text] of piece.value.split("\n").entries()) {
      if (index > 0) coloured.push([]);
      coloured.at(-1)?.push(kind ? <span class={kind}>{text}</span> : text);
    }
  };
  for (const piece of lowlight.highlight(language, lines.join("\n")).children) add(piece);
  return coloured;
}

function classOf(names: unknown): string | undefined {
  return Array.isArray(names) ? String(names[0]) : undefined;
}
