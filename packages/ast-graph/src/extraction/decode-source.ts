import type { Language } from "../languages/language.js";
import { SkippedFile } from "./limits.js";

const UTF8_NAME = /^utf[-_]?8|^(utf|u8|cp65001)$/i;

/** A source file's text, with LF line ends. It is UTF-8 unless the file declares otherwise. */
export async function decodeSource(bytes: Uint8Array, language: Language, dialect = ""): Promise<string> {
  let text = new TextDecoder().decode(bytes);
  const takeCode = await language.containers?.[dialect]?.();
  if (takeCode) return takeCode(text);
  const declared = language.encodingDeclaration?.exec(text)?.[1];
  if (declared && !UTF8_NAME.test(declared)) {
    const { default: iconv } = await import("iconv-lite");
    if (!iconv.encodingExists(declared)) throw new SkippedFile(`declares the unknown encoding ${declared}`);
    text = iconv.decode(Buffer.from(bytes), declared);
  }
  return withPlainLineEnds(text);
}

/** The text of a file in no language that is read, with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return withPlainLineEnds(new TextDecoder().decode(bytes));
}

function withPlainLineEnds(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}
