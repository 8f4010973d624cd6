export { ftsTerm, spaceOutWords, splitWords } from "./search-terms.js";
