import { type Content, IMPORTED } from "../search/documents.js";

/** A ticket or decision is dense, where a note runs on. */
const PASSAGE_CHARACTERS = { titled: 400, untitled: 800 };
/** A shorter paragraph, such as a heading, is read with the next. */
const LEAST_PARAGRAPH_CHARACTERS = 50;
/** An imported ticket says what it is about at its start. Its logs would cost most of the time, and draw false matches. */
const MAX_IMPORTED_PASSAGES = 3;
/** Comments, headings of one template, and check boxes are in every ticket, and would make all of them alike. */
const TEMPLATE = /<!--[^<>]*-->|^#+ \w+(?: \w+){0,2}$|^ *[-*] \[.\](?: #\d+)?/gm;
/** Before a blank line, a list item or a heading. */
const NEW_PARAGRAPH = /\n(?=\r?\n|[-*] |\d+\. |#+ )/;
const NEW_RETRO_ITEM = /\n|(?<=;) /;

/** The pieces of an entry that are embedded one by one, since a model reads little at once. There is at least one. */
export function passagesOf({ kind, title, text }: Content): string[] {
  // What has a title has one subject. A note, retro or handoff may have a new one in each paragraph.
  if (!title)
    return fillPassages(text.split(kind === "retro" ? NEW_RETRO_ITEM : NEW_PARAGRAPH), PASSAGE_CHARACTERS.untitled);
  const passages = fillPassages([`${title}\n${text.replace(TEMPLATE, "")}`], PASSAGE_CHARACTERS.titled);
  return kind === IMPORTED ? passages.slice(0, MAX_IMPORTED_PASSAGES) : passages;
}

function fillPassages(paragraphs: string[], size: number): string[] {
  const passages: string[] = [];
  let open = "";
  for (const paragraph of paragraphs) {
    for (const [index, piece] of paragraph
      .split("\n")
      .flatMap((line) => piecesOf(line.trim(), size))
      .entries()) {
      const endsParagraph = index === 0 && open.length >= LEAST_PARAGRAPH_CHARACTERS;
      if (open !== "" && (endsParagraph || open.length + piece.length >= size)) {
        passages.push(open);
        open = "";
      }
      open = open === "" ? piece : `${open} ${piece}`;
    }
  }
  return [...passages, open];
}

/** A line that is too long is cut between sentences, else between words, else anywhere. */
function piecesOf(line: string, size: number): string[] {
  if (line.length <= size) return line === "" ? [] : [line];
  const fitting = new RegExp(String.raw`\S[^]{0,${size - 1}}(?=\s|$)|\S{1,${size}}`, "g");
  return line.split(/(?<=[.!?])\s+/).flatMap((sentence) => sentence.match(fitting) ?? []);
}
