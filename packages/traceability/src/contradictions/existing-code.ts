import { type Context, getOrInsert } from "@worklore/kernel";
import { type FoundLine, linesContaining } from "../documents/working-files.js";
import type { CodeLine, LineReader } from "./code-lines.js";
import { type Sight, sightOf } from "./match-line.js";
import type { Signs } from "./option-signs.js";

/** The working tree's code, as far as it holds some texts. It tells a new use of an option from a usual one. */
export class ExistingCode {
  readonly #lines: (FoundLine & { lower: string })[];
  readonly #reader: LineReader;
  readonly #byNeedle = new Map<string, CodeLine[]>();
  #tools?: CodeLine[];

  private constructor(lines: FoundLine[], reader: LineReader) {
    this.#lines = lines.map(({ file, line, text }) => ({ file, line, text, lower: text.toLowerCase() }));
    this.#reader = reader;
  }

  static async holding(context: Context, needles: string[], reader: LineReader): Promise<ExistingCode> {
    return new ExistingCode(await linesContaining(context, [...new Set(needles)]), reader);
  }

  /** The lines of the record's project that show the option. Beside an import, only other imports count. */
  usesOf(signs: Signs, like: readonly Pick<Sight, "way" | "needle">[]): Sight[] {
    const librariesOnly = like.every(({ way }) => way === "library");
    const needles = [...new Set(like.map(({ needle }) => needle.toLowerCase()))];
    const lines = needles.flatMap((needle) => this.#holding(needle, librariesOnly));
    const distinct = new Map(lines.map((line) => [`${line.file}:${line.line}`, line]));
    this.#tools ??= this.#reader.toolLines();
    return [...distinct.values(), ...this.#tools].flatMap((line) => sightOf(signs, line) ?? []);
  }

  #holding(needle: string, librariesOnly: boolean): CodeLine[] {
    return getOrInsert(this.#byNeedle, `${librariesOnly} ${needle}`, () =>
      this.#lines
        .filter(({ lower }) => lower.includes(needle))
        .flatMap((line) => this.#reader.read(line.file, [line], librariesOnly)),
    );
  }
}
