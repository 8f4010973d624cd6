import { SkippedFile } from "./limits.js";

// PEP 263: a comment on the first line, or on the second if the first holds no code.
const PYTHON_CODING = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** A source file's text, with LF line ends. It is UTF-8 unless a Python file declares otherwise. */
export async function decodeSource(bytes: Uint8Array, dialect: string): Promise<string> {
  let text = new TextDecoder().decode(bytes);
  const declared = dialect === "python" ? PYTHON_CODING.exec(text)?.[1] : undefined;
  if (declared && !/^utf[-_]?8/i.test(declared)) {
    const { default: iconv } = await import("iconv-lite");
    if (!iconv.encodingExists(declared)) throw new SkippedFile(`declares the unknown encoding ${declared}`);
    text = iconv.decode(Buffer.from(bytes), declared);
  }
  return text.replace(/\r\n?/g, "\n");
}
