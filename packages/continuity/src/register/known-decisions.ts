import type { Context } from "@worklore/kernel";
import { type Decision, governingDecisions, isInForce, readDecisions } from "@worklore/traceability";
import { isSameSubject } from "../search/scoring.js";
import { LooseTexts, search } from "../search/search.js";
import { tellingTerms } from "../search/terms.js";

const MAX_RELATED = 8;
const prepared = new WeakMap<readonly Decision[], LooseTexts<Decision>>();

/** In force, and recorded as a decision: reasons that were mined from prose bind nobody. */
export function isSettled(decision: Decision): boolean {
  return isInForce(decision) && decision.extraction_method !== "heuristic";
}

export function decisionTexts(decisions: readonly Decision[]): LooseTexts<Decision> {
  const texts =
    prepared.get(decisions) ??
    new LooseTexts(decisions, ({ id, title, decision, rationale, affects, context, alternatives }) =>
      [title, id, decision, rationale, ...affects, context, alternatives].join("\n"),
    );
  prepared.set(decisions, texts);
  return texts;
}

/** The decisions in force that are on the subject of a text, best first. */
export async function relatedDecisions(
  context: Context,
  decisions: readonly Decision[],
  text: string,
): Promise<Decision[]> {
  const { loose, query } = await search(context, { text, kinds: [], count: 50 }, decisionTexts(decisions));
  const related = loose.filter(({ item, words }) => {
    const title = new Set(tellingTerms(item.title));
    const inTitle = [...title].filter((term) => query.terms.has(term)).length;
    const isBroadMatch = words >= Math.max(2, query.words / 2);
    return isSettled(item) && (isBroadMatch || (inTitle > 0 && isSameSubject(words, query.words, title.size)));
  });
  return related.slice(0, MAX_RELATED).map(({ item }) => item);
}

export interface Work {
  text?: string | undefined;
  files?: readonly string[] | undefined;
  symbols?: readonly string[] | undefined;
}

/** The decisions in force that govern the code, closest first, then those on the subject of the text. */
export async function bindingDecisions(
  context: Context,
  { text, files = [], symbols = [] }: Work,
): Promise<Decision[]> {
  const decisions = await readDecisions(context);
  const governing = files.length + symbols.length > 0 ? await governingDecisions(context, { files, symbols }) : [];
  const related = text ? await relatedDecisions(context, decisions, text) : [];
  const all = [...governing.map(({ decision }) => decision).filter(isSettled), ...related];
  return [...new Map(all.map((each) => [`${each.id} ${each.source_file}:${each.line}`, each])).values()];
}
