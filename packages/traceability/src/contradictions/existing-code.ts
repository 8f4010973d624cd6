import { type Context, getOrInsert, groupBy } from "@worklore/kernel";
import { isInScope } from "../decisions/decision.js";
import { type FoundLine, linesContaining } from "../documents/working-files.js";
import type { CodeLine, LineReader } from "./code-lines.js";
import { matchLine } from "./match-line.js";
import type { Signs } from "./option-signs.js";

/** The working tree's code, as far as it holds some texts. It tells a new use of an option from a usual one. */
export class ExistingCode {
  readonly #lines: (FoundLine & { lower: string })[];
  readonly #reader: LineReader;
  readonly #byNeedle = new Map<string, CodeLine[]>();

  private constructor(lines: FoundLine[], reader: LineReader) {
    this.#lines = lines.map((line) => ({ ...line, lower: line.text.toLowerCase() }));
    this.#reader = reader;
  }

  static async holding(context: Context, needles: string[], reader: LineReader): Promise<ExistingCode> {
    return new ExistingCode(await linesContaining(context, [...new Set(needles)]), reader);
  }

  /** For each file of the record's project that shows the option, how many of its lines do. */
  usesOf(signs: Signs, needles: string[]): Map<string, number> {
    const lines = new Set(needles.flatMap((needle) => this.#holding(needle.toLowerCase())));
    const showing = [...lines].filter((line) => isInScope(signs.decision, line.file) && matchLine(signs, line));
    const byFile = groupBy(showing, ({ file }) => file);
    return new Map([...byFile].map(([file, own]) => [file, new Set(own.map(({ line }) => line)).size]));
  }

  #holding(needle: string): CodeLine[] {
    return getOrInsert(this.#byNeedle, needle, () =>
      this.#lines.filter(({ lower }) => lower.includes(needle)).flatMap((line) => this.#reader.read(line.file, [line])),
    );
  }
}
