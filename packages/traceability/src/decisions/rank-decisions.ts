import { type Context, ftsTerm, spaceOutWords, splitWords } from "@worklore/kernel";
import Sqlite from "better-sqlite3";
import { type Decision, isInForce } from "./decision.js";
import { decisionKey, keysOf } from "./decision-ids.js";

const MAX_TERMS = 200;
const OUT_OF_FORCE_WEIGHT = 0.6;
const FILLER = new Set(
  "a an and are as at be by did do does for from how in is it of on or our that the this to was we what why with".split(
    " ",
  ),
);

export interface RankedDecision {
  decision: Decision;
  score: number;
}

/** The decisions that match any word of a text, best first. Mined ones come after all that were recorded as such. */
export async function rankDecisions(
  { session, project }: Context,
  decisions: readonly Decision[],
  query: string,
): Promise<RankedDecision[]> {
  const spelled = spellSymbols(query);
  const words = [...new Set([...splitWords(spelled), ...(spelled.toLowerCase().match(/[a-z\d]+/g) ?? [])])];
  const telling = words.filter((word) => !FILLER.has(word));
  const terms = (telling.length > 0 ? telling : words).slice(0, MAX_TERMS);
  if (terms.length === 0) return [];

  // The decisions of a worktree are few and change with every edit, so their index lives in memory.
  const index = await session.resource(`decision search ${project.root}`, () => new SearchIndex());
  const key = decisionKey(query);
  const scored = index.search(decisions, terms.map(ftsTerm).join(" OR ")).map(({ decision, score }) => ({
    decision,
    score: score * (isInForce(decision) ? 1 : OUT_OF_FORCE_WEIGHT),
    tier: keysOf(decision).includes(key) ? 0 : decision.extraction_method === "heuristic" ? 2 : 1,
  }));
  return scored
    .sort((a, b) => a.tier - b.tier || b.score - a.score)
    .map(({ decision, score }) => ({ decision, score }));
}

class SearchIndex {
  readonly #connection = new Sqlite(":memory:");
  #indexed: readonly Decision[] | undefined;

  search(decisions: readonly Decision[], match: string): RankedDecision[] {
    if (this.#indexed !== decisions) this.#fill(decisions);
    const query = "SELECT rowid, -bm25(texts, 6, 3, 2, 1) AS score FROM texts WHERE texts MATCH ? ORDER BY rowid";
    const rows = this.#connection.prepare<[string], { rowid: number; score: number }>(query).all(match);
    return rows.map(({ rowid, score }) => ({ decision: decisions[rowid] as Decision, score }));
  }

  close(): void {
    this.#connection.close();
  }

  #fill(decisions: readonly Decision[]): void {
    this.#connection.exec(`DROP TABLE IF EXISTS texts;
      CREATE VIRTUAL TABLE texts USING fts5(title, names, reasons, rest, content = '', tokenize = 'porter unicode61')`);
    const insert = this.#connection.prepare(
      "INSERT INTO texts (rowid, title, names, reasons, rest) VALUES (?, ?, ?, ?, ?)",
    );
    this.#connection.transaction(() => {
      for (const [rowid, decision] of decisions.entries()) {
        const restated = decision.also_in.flatMap(({ title, rationale }) => [title, rationale]);
        const columns = [
          [decision.title],
          [decision.id, ...keysOf(decision), decision.ticket, ...decision.affects],
          [decision.decision, decision.rationale],
          [decision.context, decision.alternatives, decision.trade_offs, ...restated],
        ];
        insert.run(BigInt(rowid), ...columns.map((parts) => searchable(parts.join("\n"))));
      }
    })();
    this.#indexed = decisions;
  }
}

/** The tokenizer drops punctuation, and with it the difference between C, C++ and C#. */
function spellSymbols(text: string): string {
  return text
    .replace(/\bc\+\+/gi, " cplusplus ")
    .replace(/\b([cf])#/gi, (_, letter) => `${letter.toLowerCase()}sharp `);
}

function searchable(text: string): string {
  const compounds = text.match(/\w+/g)?.filter((word) => /[a-z][A-Z]/.test(word)) ?? [];
  return `${spaceOutWords(spellSymbols(text))} ${compounds.flatMap(splitWords).join(" ")}`;
}
