import { unreadPaths } from "@worklore/ast-graph/engine";
import { listSome } from "@worklore/kernel";
import { sum } from "../arithmetic.js";
import type { FoundLiteral } from "../locate/match-literals.js";
import type { Ranking } from "../locate/rank-files.js";
import { MAX_SEARCHED_BYTES, oversizedFiles } from "../search/find-text.js";
import { findTerm } from "../search/passages.js";
import { type Term, termsOfWord, WORDS } from "../search/terms.js";

/** The evidence is weak unless one of the first files holds this share of what the question's words are worth. */
const LEAST_HELD = 0.35;
const FILES_WEIGHED = 5;
const LISTED = 5;

/** Why the best files may have nothing to do with the question; undefined if they likely do. */
export function describeWeakness({ files, request, rarities, evidence }: Ranking): string | undefined {
  const worthOf = (terms: Term[]): number =>
    sum(terms.map((term) => (rarities.get(term) ?? 0) * (request.terms.title.get(term) ?? 0)));
  const all = [...request.terms.title.keys()];
  const isConvincing = files.slice(0, FILES_WEIGHED).some(({ index, document: { passages, pathTerms } }) => {
    const held = all.filter((term) => findTerm(passages, term) >= 0 || pathTerms.includes(term));
    const isCited = evidence.total(["pathNamed", "inTrace", "literal", "phrase", "proseName"], index) > 0;
    return isCited || request.detail === 1 || worthOf(held) >= worthOf(all) * LEAST_HELD;
  });
  if (isConvincing) return undefined;
  const isAbsent = (term: Term): boolean =>
    evidence.documents.every(({ passages, pathTerms }) => findTerm(passages, term) < 0 && !pathTerms.includes(term));
  const absent = [...new Set(request.text.match(WORDS))].filter((word) => termsOfWord(word).slice(-1).some(isAbsent));
  const cause =
    absent.length > 0
      ? `no indexed file has the ${absent.length > 1 ? "words" : "word"} ${listSome(absent, LISTED)}`
      : "no file has most of these words";
  return `The evidence is weak: ${cause}.`;
}

/** What to say of the texts that were not found as they were written. */
export function describeMisses({ graph }: Ranking, literals: FoundLiteral[]): string[] {
  const quoted = (some: FoundLiteral[]): string =>
    listSome(
      some.map(({ text }) => JSON.stringify(text)),
      LISTED,
    );
  const loose = literals.filter(({ isLoose }) => isLoose);
  const absent = literals.filter(({ hits }) => hits.length === 0);
  const remarks = loose.length > 0 ? [`${quoted(loose)} is found only in another case, or inside a longer word.`] : [];
  if (absent.length === 0) return remarks;
  const large = oversizedFiles(graph);
  const sparse = unreadPaths(graph).filter(({ reason }) => reason === "sparse" || reason === "submodule");
  const unsearched = [
    "ignored and binary files",
    ...(large.length > 0 ? [`${listSome(large, LISTED)} (over ${MAX_SEARCHED_BYTES / 2 ** 20} MB)`] : []),
    ...(sparse.length > 0 ? [`what is not checked out, such as ${sparse[0]?.path}`] : []),
  ];
  return [...remarks, `No file has the text ${quoted(absent)}, in any case. Not searched: ${unsearched.join("; ")}.`];
}
