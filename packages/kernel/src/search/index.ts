export { EVERYDAY_WORDS, GRAMMAR_IN_PROSE_ONLY, QUESTION_WORDS, REQUEST_WORDS } from "./english.js";
export { type QueryTerm, type TextQuery, type Vocabulary, weighQuery } from "./query.js";
export { byScore, type Field, type Match, rarity, saturate } from "./scoring.js";
export { Search } from "./search.js";
export { identifierTerms, keyTermsOf, subjectTermsOf, termsOf, withoutStopWords } from "./terms.js";
export { type PackedField, TextCollection } from "./text-collection.js";
export { abbreviates, ftsTerm, spaceOutWords, splitWords } from "./words.js";
