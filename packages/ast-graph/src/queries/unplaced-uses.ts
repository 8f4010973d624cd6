import { getOrInsert, groupBy, splitWords } from "@worklore/kernel";
import { sql } from "kysely";
import { DESCRIBED, INHERITED } from "../facts/edge-kinds.js";
import { searchWordOf } from "../facts/loose-words.js";
import { isTitled } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { isComponentFile } from "../languages/classify-file.js";
import { languageNamed } from "../languages/registry.js";
import { idRange, symbolId } from "../store/symbol-ids.js";
import { type Builder, marked, SHOWN_NAME, type StoredSymbol } from "./symbols.js";
import { type TextMention, textMentions } from "./text-mentions.js";
import { commonNames, openUses, type Use } from "./uses.js";

/** A place that has a symbol's name, and that the graph could not tie to any one symbol. */
export interface UnplacedUse extends Pick<Use, "source_id" | "user" | "file" | "line" | "name"> {
  /**
   * `same_name` is unresolved code, and `library` code that was taken for a library's. `text` is in a string or in code
   * that was not understood, and `unread_file` in a file that is not parsed.
   */
  reason: "same_name" | "library" | "text" | "unread_file";
  isCall: boolean;
  /** Of the code that it is in; absent for a text. */
  language?: string;
}

export type Named = Pick<StoredSymbol, "name" | "kind" | "file" | "language">;

const AROUND_LINE = (build: Builder) =>
  build
    .selectFrom("symbols")
    .select(["id", SHOWN_NAME.as("user")])
    .where("id", ">=", marked<number>("first"))
    .where("id", "<", marked<number>("next"))
    .where("line", "<=", marked<number>("line"))
    .where("end_line", ">=", marked<number>("line"))
    .where("symbols.kind", "!=", sql.lit("field"))
    .orderBy("ordinal", "desc")
    .limit(sql.lit(1));

const SEVERAL_WORDS = /[a-z\d][A-Z]|[a-zA-Z\d]_+[a-zA-Z]/;
const ALIAS_START = /^[~$#]/;

/** For each symbol, in their order, the places that may be uses of it though no edge says so. A name in more than `most` places has none. */
export function unplacedUses(
  graph: Graph,
  symbols: readonly Named[],
  most = Number.POSITIVE_INFINITY,
): UnplacedUse[][] {
  const written = symbols.map(writtenNames);
  const common = Number.isFinite(most) ? commonNames(graph, new Set(written.flat()), most) : new Set();
  const names = written.map((spellings) => (spellings.some((name) => common.has(name)) ? [] : spellings));
  const open = groupBy(openUses(graph, new Set(names.flat())), ({ name }) => name);
  const mentions = groupBy(
    textMentions(
      graph,
      names.map(([name = ""]) => searchWordOf(name)),
    ),
    ({ word }) => word,
  );
  const inText = new Map<string, UnplacedUse[]>();
  const placed = mentionPlacer(graph);
  return symbols.map((symbol, index) => {
    const uses = names[index]?.flatMap((name) => open.get(name) ?? []) ?? [];
    const word = searchWordOf(names[index]?.[0] ?? "");
    if (uses.length + (mentions.get(word)?.length ?? 0) > most) return [];
    const inCode = uses.flatMap(({ kind, library, source_id, user, file, line, name, language }): UnplacedUse[] => {
      const isLibrary = kind === "library" || kind === "external";
      if (isLibrary && !mayBeOwn(library, symbol, language)) return [];
      const isCall = kind === "library" || kind === "unresolved";
      return [{ source_id, user, file, line, name, language, reason: isLibrary ? "library" : "same_name", isCall }];
    });
    return [...inCode, ...getOrInsert(inText, word, () => (mentions.get(word) ?? []).map(placed))];
  });
}

/** How code may spell a symbol. A file's name can stand for a component, in two spellings. */
function writtenNames({ name, kind, file }: Named): string[] {
  if (kind !== "module") return isTitled(kind) ? [] : [name];
  const words = isComponentFile(file) ? splitWords(name) : [];
  const capitalized = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  return words.length > 0 ? [capitalized, words.join("-")] : [];
}

/** Gives a mention the symbol that it stands in. In a file with none, that is the id of the module that it would have. */
export function mentionPlacer(graph: Graph): (mention: TextMention) => UnplacedUse {
  return ({ word, file_id, file, line, isParsed }) => {
    const [owner] = isParsed ? graph.database.reuse(AROUND_LINE, { ...idRange(file_id), line }) : [];
    const user = owner?.user ?? file;
    const reason = isParsed ? "text" : "unread_file";
    return { source_id: owner?.id ?? symbolId(file_id, 0), user, file, line, name: word, reason, isCall: false };
  };
}

/** Whether what was taken for a library's may be the symbol: an alias or a search path can hide where an import leads. */
function mayBeOwn(library: string, { name, kind, file, language }: Named, userLanguage: string): boolean {
  const isMember = kind === "method" || kind === "field";
  if (library.startsWith(DESCRIBED)) return false;
  if (library.startsWith(INHERITED)) return isMember && language === userLanguage;
  const owners = library.split(/[./:]+/).slice(0, -1);
  if (owners.length === 0) return library !== "" && !isMember && mayBeUnimported(name, language, userLanguage);
  if (ALIAS_START.test(library) || (!isMember && SEVERAL_WORDS.test(name))) return true;
  const folders = new Set(file.replace(/\.\w+$/, "").split("/"));
  return owners.some((owner) => folders.has(owner.replace(/^@/, "")));
}

/** A name with no import is taken for a built-in. But a header may be missing, or a tool or a macro may bring it in. */
function mayBeUnimported(name: string, language: string, userLanguage: string): boolean {
  const { needsIncludes, implicitSpecifier } = languageNamed(userLanguage);
  const isOpen = implicitSpecifier !== undefined || !/^[a-z]+$/.test(name);
  return needsIncludes === true || (language === userLanguage && isOpen);
}
