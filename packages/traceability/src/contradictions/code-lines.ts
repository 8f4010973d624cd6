import { posix } from "node:path";
import { classifyFile } from "@worklore/ast-graph";
import { type Context, getOrInsert, splitWords, termsOf } from "@worklore/kernel";
import { libraryKey } from "../decisions/known-libraries.js";
import { workingFiles } from "../documents/while-unchanged.js";
import { isProjectsOwn } from "../documents/working-files.js";
import { dependencyReader, importsIn, libraryKeys, toolOf } from "./read-libraries.js";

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
const STRING = /(["'`])(?:(?:jdbc:|r2dbc:)(\w+)|(\w+):\/\/)?(?:\\.|(?!\1)[^\\])*\1/g;
const IDENTIFIER = /[A-Za-z_\u00aa-\uffff][\w\u00aa-\uffff]*/g;

/** Reads lines of files, and works out each file's kind and each name's words once. */
export class LineReader {
  readonly #identifiers = new Map<string, Identifier>();
  readonly #kinds = new Map<string, ReturnType<typeof kindOf>>();
  readonly #files: readonly string[];
  readonly #edited: readonly string[];
  #modules?: Set<string>;

  private constructor(files: readonly string[], edited: readonly string[]) {
    this.#files = files;
    this.#edited = edited;
  }

  /** It knows the project's files and the `edited` ones, which may be gone, and takes none of them for a library. */
  static async of(context: Context, edited: readonly string[] = []): Promise<LineReader> {
    return new LineReader(await workingFiles(context), edited);
  }

  /** The project's files that belong to a tool, as lines that depend on it. */
  toolLines(): CodeLine[] {
    return this.#files.flatMap(toolLine);
  }

  /** None for documents, data, and code that is generated or someone else's. `librariesOnly` keeps those that name one. */
  read(file: string, lines: readonly { line: number; text: string }[], librariesOnly = false): CodeLine[] {
    const { isRead, dependencies } = getOrInsert(this.#kinds, file, kindOf);
    return (isRead ? lines : []).flatMap(({ line, text }) => {
      if (text.length > MAX_LINE_LENGTH) return [];
      const whole = text.trim();
      const statement = whole.slice(0, COMMENT.exec(whole)?.index);
      const named = dependencies?.(whole) ?? importsIn(file, statement).filter((name) => !this.#isOwn(name));
      if (librariesOnly && named.length === 0) return [];
      const code = dependencies ? "" : statement.replace(STRING, " $2$3 ;");
      const libraries = named.map((name) => ({ text: name, keys: libraryKeys(name) }));
      const words = [...new Set(code.match(IDENTIFIER))];
      const identifiers = words.map((word) => getOrInsert(this.#identifiers, word, readIdentifier));
      return { file, line, code, isManifest: dependencies !== undefined, libraries, identifiers };
    });
  }

  #isOwn(imported: string): boolean {
    const path = imported.replace(/\.[A-Z].*/, "").replaceAll(".", "/");
    this.#modules ??= modulePaths([...this.#files, ...this.#edited]);
    return this.#modules.has(path);
  }
}

/** Each end, of two parts or more, of the path of a folder or of a file without its extension. */
function modulePaths(files: readonly string[]): Set<string> {
  const paths = new Set(files.flatMap((file) => [posix.dirname(file), file.replace(/\.\w+$/, "")]));
  const endsOf = (parts: string[]): string[] => parts.slice(1).map((_, start) => parts.slice(start).join("/"));
  return new Set([...paths].flatMap((path) => endsOf(path.split("/"))));
}

/** A tool's own file, as a line that depends on the tool. None for any other file. */
export function toolLine(file: string): CodeLine[] {
  const tool = toolOf(file);
  if (tool === undefined || !isProjectsOwn(file)) return [];
  const libraries = [{ text: tool, keys: [libraryKey(tool)] }];
  return [{ file, line: 1, code: "", isManifest: true, libraries, identifiers: [] }];
}

function kindOf(file: string) {
  const { content, isGenerated, isVendored } = classifyFile(file);
  const dependencies = dependencyReader(file);
  return { dependencies, isRead: (content === "code" || dependencies !== undefined) && !isGenerated && !isVendored };
}

function readIdentifier(text: string): Identifier {
  const words = splitWords(text);
  const pairs = words.slice(1).map((word, index) => words[index] + word);
  // A digit parts the words of a name such as `log4j`.
  const withDigit = text.match(/[A-Za-z][a-z]*\d[a-z]+/g) ?? [];
  const keys = [...new Set([text, ...words, ...pairs, ...withDigit].map(libraryKey))];
  return { text, keys, terms: words.length > 1 ? termsOf(words.join(" ")) : [] };
}
