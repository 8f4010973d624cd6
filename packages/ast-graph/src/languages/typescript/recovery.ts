import { blank } from "../../facts/source-text.js";
import type { ParsedScript, ScriptParser } from "./parsers.js";

const TOP_LEVEL_START =
  /^(?=(?:export|import|const|let|var|function|async|class|abstract|interface|type|enum|declare|namespace)\s|[\w$.]+\()/m;
const MAX_REPAIRED_PIECES = 50;

/**
 * Both parsers give up at the first bad token, and a file in mid-edit is ordinary input. This mends each top-level
 * declaration by blanking lines or closing braces, and keeps every offset as it was.
 */
export function parseLeniently(parse: ScriptParser, source: string): ParsedScript {
  const parsed = parse(source);
  if (parsed.program) return parsed;
  let repairs = 0;
  const pieces = source.split(TOP_LEVEL_START).map((piece) => {
    const attempt = parse(piece);
    if (attempt.program) return piece;
    const repaired = ++repairs <= MAX_REPAIRED_PIECES ? repair(parse, piece, attempt) : undefined;
    return repaired ?? blank(piece);
  });
  return { ...parse(pieces.join("")), errors: parsed.errors };
}

function repair(parse: ScriptParser, piece: string, { errors }: ParsedScript): string | undefined {
  const lines = piece.split("\n");
  const errorLine = piece.slice(0, errors[0]?.position).split("\n").length - 1;
  // The parser notices an unfinished line only at the next token, which may be further down.
  const candidates = [0, 1, 2, 3].map((back) =>
    lines.map((line, index) => (index === errorLine - back ? blank(line) : line)).join("\n"),
  );
  if (/\s\n$/.test(piece)) candidates.push(piece.replace(/\s\n$/, "\n}"));
  return candidates.find((candidate) => parse(candidate).program);
}
