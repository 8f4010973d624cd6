import { classifyFile } from "@worklore/ast-graph";
import { endsWithName, type Graph, isCommentLine } from "@worklore/ast-graph/engine";
import { findTexts, findTextsLoosely, type TextHit } from "../search/find-text.js";
import type { Evidence } from "./evidence.js";
import type { NamedSymbol } from "./match-mentions.js";
import { isData, keyReader } from "./nested-keys.js";
import type { Literal, Request } from "./read-request.js";

export interface FoundLiteral extends Literal {
  hits: TextHit[];
  /** It is found only in another case, or inside longer words. */
  isLoose?: true;
}

/** A guess that more files hold is a turn of phrase, and no message. */
const MAX_GUESS_FILES = 12;
/** A quote that does not start a docstring, or the end of a tag. */
const OPENS_A_TEXT = /^[^"'`]*["'`](?!["'`]{2})|>[^<>]*$/;
const MAX_KEYS = 2;
const DOTTED_KEY = /^[\w$-]+(?:\.[\w$-]+)+$/;

/** Looks for the request's literals in every file. */
export function matchLiterals(
  request: Request,
  evidence: Evidence,
  graph: Graph,
  named: NamedSymbol[],
): FoundLiteral[] {
  // The graph knows better than a search where a function or a type is used. A value may be a setting too.
  const definitions = named.filter(({ symbol }) => symbol.kind !== "variable" && symbol.kind !== "field");
  const isDefined = (text: string): boolean =>
    definitions.some(({ symbol }) => endsWithName(symbol.qualified_name, text.replace(/#|->/g, ".")));
  const literals = request.literals.filter(({ text }) => !isDefined(text));
  if (literals.length === 0) return [];
  const search = (wanted: Literal[], isWantedFile?: (file: string) => boolean): FoundLiteral[] => {
    const hits = findTexts(
      graph,
      evidence.documents,
      wanted.map(({ text }) => text),
      isWantedFile,
    );
    return wanted.map((each, index) => ({ ...each, hits: hits[index] ?? [] }));
  };
  const searched: FoundLiteral[] = search(literals).flatMap((each) => (each.isGuess ? asMessage(each) : each));
  const found = searched.filter(
    (part) =>
      !part.isGuess ||
      !searched.some((whole) => whole !== part && whole.hits.length > 0 && whole.text.includes(part.text)),
  );
  const keyAt = keyReader(graph.project);
  for (const dotted of found.filter(({ text, isGuess }) => !isGuess && DOTTED_KEY.test(text))) {
    const [own] = search([{ text: dotted.text.slice(dotted.text.lastIndexOf(".") + 1), isGuess: false }], isData);
    const setting = (own?.hits ?? []).filter(
      (hit) => !/\w/.test(hit.before) && `.${keyAt(hit)}`.endsWith(`.${dotted.text}`),
    );
    dotted.hits.push(...setting);
  }
  const absent = found.filter(({ hits }) => hits.length === 0);
  for (const [index, hits] of findTextsLoosely(
    graph,
    absent.map(({ text }) => text),
  ).entries()) {
    if (hits.length > 0) Object.assign(absent[index] as FoundLiteral, { hits, isLoose: true });
  }
  // Code shows a translated message by its key.
  const messages = found.flatMap(({ text, hits }) =>
    text.includes(" ") ? hits.filter(({ file }) => isData(file)) : [],
  );
  const keys = [...new Set(messages.slice(0, MAX_KEYS).flatMap((hit) => spellingsOf(keyAt(hit))))];
  for (const key of search(
    keys.map((text) => ({ text, isGuess: false })),
    (file) => classifyFile(file).content === "code",
  )) {
    if (key.hits.length > 0 && filesOf(key.hits).length <= MAX_GUESS_FILES) found.push(key);
  }
  for (const { text, hits } of found) {
    const files = filesOf(hits);
    for (const file of files)
      evidence.add("literal", evidence.indexOfPath(file), files.length ** -0.25, `has "${text}"`);
  }
  evidence.dampen("literal");
  return found;
}

function filesOf(hits: TextHit[]): string[] {
  return [...new Set(hits.map(({ file }) => file))];
}

/** Nothing, unless a program could print it from where it stands. */
function asMessage(guess: FoundLiteral): FoundLiteral[] {
  const hits = guess.hits.filter(({ file, before, after }) => {
    const { content, language } = classifyFile(file);
    if (content === "document" || isCommentLine(before + guess.text + after)) return false;
    return language === undefined || OPENS_A_TEXT.test(before);
  });
  const inCode = filesOf(hits).filter((file) => classifyFile(file).content === "code");
  return hits.length > 0 && inCode.length <= MAX_GUESS_FILES ? [{ ...guess, hits }] : [];
}

/** The outermost key may be the language. A key of one word would be found everywhere. */
function spellingsOf(key = ""): string[] {
  return [key, key.slice(key.indexOf(".") + 1)].filter((each) => /\w[._-]\w|[a-z][A-Z]/.test(each));
}
