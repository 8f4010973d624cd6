import { clip, identifierTerms, oneLine, Search, TextCollection, termsOf } from "@worklore/kernel";
import type { History } from "./history.js";

/** The code that a commit is asked about. */
export interface Concern {
  /** The names that its symbol has had. */
  names: string[];
  /** The text of a statement. */
  source?: string;
}

const EXPLANATION_LENGTH = 240;
const SCAFFOLDING =
  /^(?:[\w-]+: \S.*|git-svn-id.*|🤖.*|#{1,6} .*|[-*] \[[ x]\] .*|-{3,}|(?:closes|fixes|resolves|refs|see)(?: #\d*,?)+\.?)\r?$/gimu;
/** A blank line, the start of an item of a list, or the end of a sentence. */
const PASSAGE_BREAK = /\n\s*\n|\n(?=\s*(?:[-*+]|\d+[.)]) )|(?<=[a-z)`]{2}[.!?])\s+(?=[A-Z`])/;
/** One word in common, unless it is the symbol's name, is as often chance. */
const LEAST_WORDS = 2;
const LEAST_SHARE_OF_BEST = 0.6;

/** Gives the function from a commit's sha to the body of its message. */
export function bodyReader({ store }: History): (sha: string) => string {
  const query = store.prepare(store.build.selectFrom("commits").select("body").where("sha", "=", ""));
  return (sha) => query.get(sha)?.body ?? "";
}

/** What a commit's body says, without trailers, references and a pull request template's scaffolding. */
export function proseOf(body: string): string {
  return body
    .replace(/<!--[\s\S]*?(?:-->|$)/g, "")
    .replace(SCAFFOLDING, "")
    .trim();
}

/** A short body whole. Of a long one, the lines that concern the code, or else its start. */
export function explainCommit(body: string, concern: Concern): string {
  const prose = proseOf(body);
  const passages = prose.split(PASSAGE_BREAK).map(oneLine).filter(Boolean);
  const chosen = oneLine(prose).length > EXPLANATION_LENGTH ? concerning(passages, concern) : [];
  if (chosen.length === 0) return clip(prose, EXPLANATION_LENGTH);

  // What follows the best passage most often gives its reason.
  const sequel = (chosen[0] as number) + 1;
  if (!/^(?:[-*+]|\d+[.)]) |^$/.test(passages[sequel] ?? "")) chosen.push(sequel);
  const shown = new Set<number>();
  const render = (): string =>
    [...shown]
      .sort((a, b) => a - b)
      .map((index) => (index === 0 || shown.has(index - 1) ? "" : "… ") + passages[index])
      .join(" ");
  for (const index of new Set(chosen)) {
    if (shown.add(index).size > 1 && render().length > EXPLANATION_LENGTH) shown.delete(index);
  }
  return clip(render(), EXPLANATION_LENGTH);
}

/** The indexes of the passages that are about the code, the best first. Words are weighed by how rare they are there. */
function concerning(passages: string[], { names, source = "" }: Concern): number[] {
  const terms = passages.map(termsOf);
  const collection = new TextCollection([...terms.keys()], (index) => [
    { terms: terms[index]?.join(" ") ?? "", weight: 1 },
  ]);
  const words = (source.match(/[\p{L}\p{N}_]+/gu) ?? []).filter((word) => identifierTerms(word).length > 0);
  const wholeNames = names.flatMap((name) => termsOf(name).slice(0, 1));
  const ranked = new Search([...names, ...words].join(" "), [collection])
    .rank(collection)
    .filter(({ item, words }) => words >= LEAST_WORDS || wholeNames.some((name) => terms[item]?.includes(name)));
  return ranked.filter(({ score }) => score >= LEAST_SHARE_OF_BEST * (ranked[0]?.score ?? 0)).map(({ item }) => item);
}
