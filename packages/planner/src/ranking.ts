// The ranking with its raw signals, and the inference of types: for measuring them and fitting their weights.

export { readQuestion } from "./explore/read-question.js";
export { withRanking } from "./locate/rank-files.js";
export { rankSymbols } from "./locate/rank-symbols.js";
export { type Request, readRequest } from "./locate/read-request.js";
export { FILE_WEIGHTS, SYMBOL_WEIGHTS } from "./locate/weights.js";
export { BUILT_IN_TEMPLATES } from "./plans/built-in-templates.js";
export { inferType, typeOfLabel } from "./plans/infer-type.js";
export { isSearchedText, kindOfFile } from "./search/file-kinds.js";
export { readPastCommits } from "./search/past-commits.js";
