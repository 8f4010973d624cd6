import { sql } from "kysely";
import type { Graph } from "../indexing/live-graph.js";
import { KEYS_PER_FILE } from "../store/symbol-ids.js";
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
    .whereRef("loose_words.id", "=", "word_search.rowid")
    .where("files.id", "=", sql<number>`word_search.rowid / ${sql.lit(KEYS_PER_FILE)}`)
    .select(["files.id as file_id", "path", "facts", "parse_errors", "loose_words.words", "lines"])
    .orderBy("path")
    .orderBy("loose_words.id");

/** The first few lines of each word in each file. */
export function textMentions({ database }: Graph, words: Iterable<string>): TextMention[] {
  const wanted = new Set([...words].filter(Boolean));
  if (wanted.size === 0) return [];
  const query = [...wanted].map((word) => `"${word.replaceAll('"', '""')}"`).join(" OR ");
  // The search index does not tell capitals from small letters.
  return database.reuse(HOLDERS, { query }).flatMap(({ file_id, path, facts, parse_errors, words: held, lines }) => {
    const place = { file_id, file: path, isParsed: facts !== null, isBroken: parse_errors !== null };
    const linesByWord = lines.split(" ");
    const mentions: TextMention[] = [];
    for (const [index, word] of held.split(" ").entries()) {
      if (!wanted.has(word)) continue;
      for (const line of linesByWord[index]?.split(",") ?? []) mentions.push({ ...place, word, line: Number(line) });
    }
    return mentions;
  });
}
