import { sql } from "kysely";
import type { Graph } from "../indexing/live-graph.js";
import { type Builder, marked } from "./symbols.js";

/** A line on which a word stands that the graph has not accounted for. */
export interface TextMention {
  word: string;
  file_id: number;
  file: string;
  line: number;
  /** The file has symbols, so the word is in a string, or in code that was not understood. */
  isParsed: boolean;
  isBroken: boolean;
}

const HOLDERS = (build: Builder) =>
  build
    .selectFrom("word_search")
    .crossJoin("loose_words")
    .crossJoin("files")
    .where(sql<boolean>`word_search MATCH ${marked("query")}`)
    .whereRef("loose_words.file_id", "=", "word_search.rowid")
    .whereRef("files.id", "=", "word_search.rowid")
    .select(["file_id", "path", "facts", "parse_errors", "loose_words.words", "lines"])
    .orderBy("path");

/** The first few lines of each word in each file. */
export function textMentions({ database }: Graph, words: Iterable<string>): TextMention[] {
  const wanted = new Set([...words].filter(Boolean));
  if (wanted.size === 0) return [];
  const query = [...wanted].map((word) => `"${word.replaceAll('"', '""')}"`).join(" OR ");
  // The search index does not tell capitals from small letters.
  return database.reuse(HOLDERS, { query }).flatMap(({ file_id, path, facts, parse_errors, words: held, lines }) => {
    const place = { file_id, file: path, isParsed: facts !== null, isBroken: parse_errors !== null };
    const hits = held.split(" ").flatMap((word, index) => (wanted.has(word) ? { word, index } : []));
    const linesByWord = hits.length > 0 ? lines.split(" ") : [];
    return hits.flatMap(({ word, index }) =>
      (linesByWord[index] ?? "").split(",").map((line) => ({ ...place, word, line: Number(line) })),
    );
  });
}
