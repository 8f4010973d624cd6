import { classifyFile } from "@worklore/ast-graph";
import { getOrInsert, splitWords, termsOf } from "@worklore/kernel";
import { libraryKey } from "../decisions/known-libraries.js";
import { dependencyReader, importsIn, libraryKeys } from "./read-libraries.js";

/** A name in code, such as `RedisCache`. */
export interface Identifier {
  text: string;
  /** The library keys of its words, alone and in pairs. */
  keys: string[];
  /** The stems of its words, if it has several. */
  terms: string[];
}

/** A line of code or of a manifest, with what may show an option in it. */
export interface CodeLine {
  file: string;
  line: number;
  /** Without its strings, other than the scheme of a URL. */
  code: string;
  isManifest: boolean;
  libraries: { text: string; keys: string[] }[];
  identifiers: Identifier[];
}

/** A longer line was not written by a person. */
const MAX_LINE_LENGTH = 500;
const COMMENT = /^(?:\/\/|\/?\*|--|#(?!\s*include))| (?:\/\/|#) /;
const STRING = /(["'`])(?:(\w+):\/\/)?(?:\\.|(?!\1)[^\\])*\1/g;
const IDENTIFIER = /[A-Za-z_\u00aa-\uffff][\w\u00aa-\uffff]*/g;

/** Reads lines of files, and works out each file's kind and each name's words once. */
export class LineReader {
  readonly #identifiers = new Map<string, Identifier>();
  readonly #kinds = new Map<string, ReturnType<typeof kindOf>>();

  /** None for documents, data, and code that is generated or someone else's. */
  read(file: string, lines: readonly { line: number; text: string }[]): CodeLine[] {
    const { isRead, dependencies } = getOrInsert(this.#kinds, file, kindOf);
    return (isRead ? lines : []).flatMap(({ line, text }) => {
      if (text.length > MAX_LINE_LENGTH) return [];
      const whole = text.trim();
      const statement = whole.slice(0, COMMENT.exec(whole)?.index);
      const named = dependencies?.(whole) ?? importsIn(file, statement);
      const code = dependencies ? "" : statement.replace(STRING, " $2 ;");
      const libraries = named.map((name) => ({ text: name, keys: libraryKeys(name) }));
      const words = [...new Set(code.match(IDENTIFIER))];
      const identifiers = words.map((word) => getOrInsert(this.#identifiers, word, readIdentifier));
      return { file, line, code, isManifest: dependencies !== undefined, libraries, identifiers };
    });
  }
}

function kindOf(file: string) {
  const { content, isGenerated, isVendored } = classifyFile(file);
  const dependencies = dependencyReader(file);
  return { dependencies, isRead: (content === "code" || dependencies !== undefined) && !isGenerated && !isVendored };
}

function readIdentifier(text: string): Identifier {
  const words = splitWords(text);
  const pairs = words.slice(1).map((word, index) => words[index] + word);
  const keys = [...new Set([text, ...words, ...pairs].map(libraryKey))];
  return { text, keys, terms: words.length > 1 ? termsOf(words.join(" ")) : [] };
}
