import cpp from "highlight.js/lib/languages/cpp";
import go from "highlight.js/lib/languages/go";
import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight } from "lowlight";
import type { ComponentChildren } from "preact";

const lowlight = createLowlight({ cpp, go, java, python, rust, typescript });
lowlight.registerAlias({ cpp: ["c", "ipp", "inl"], python: ["pyi"], typescript: ["js", "jsx", "mjs", "cjs"] });

type Piece = ReturnType<typeof lowlight.highlight>["children"][number];

/** The grammars are regular expressions, which can take long on a generated line. */
const LONGEST_LINE = 1_000;

/** The lines, coloured by the language that the file's extension stands for. */
export function highlightLines(lines: string[], file: string): ComponentChildren[] {
  const language = file.slice(file.lastIndexOf(".") + 1);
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
