import { getOrInsert, splitWords } from "@worklore/kernel";
import { folderOf, nameOf } from "../languages/paths.js";
import type { StoredSymbol } from "../queries/symbols.js";

const SAYS_NOTHING = /^(tests?|specs?|src|main|java|lib|index|init|unit|get|set|is|to)$/;
const WEIGHT = { file: 1, folder: 1.5, symbol: 0.5 };
const MAX_CHANGED = 50;

const wordsOf = (text: string): string[] =>
  splitWords(text)
    .filter((word) => !SAYS_NOTHING.test(word))
    .map((word) => word.replace(/(?<=...)s$/, ""));
const withoutExtension = (path: string): string => path.replace(/\.\w+$/, "");

/**
 * How much a test file's path says that it is about one of the changed symbols: about 1 for each of the file's name and
 * its folders that it has whole, if few other tests have those words.
 */
export function affinityTo(changed: StoredSymbol[], testFiles: string[]): (testFile: string) => number {
  const paths = new Map(testFiles.map((file) => [file, new Set(wordsOf(withoutExtension(file)))]));
  const rarities = new Map<string, number>();
  const rarity = (word: string): number =>
    getOrInsert(rarities, word, () => {
      const holders = [...paths.values()].filter((words) => words.has(word)).length;
      return Math.log((paths.size + 1) / Math.max(1, holders)) / Math.log(paths.size + 1);
    });
  const subjects = changed.slice(0, MAX_CHANGED).map(({ file, name }) => ({
    file: wordsOf(withoutExtension(nameOf(file))),
    folder: wordsOf(folderOf(file)),
    symbol: wordsOf(name),
  }));
  return (testFile) => {
    const held = paths.get(testFile);
    const sum = (words: string[]): number =>
      words.reduce((total, word) => total + (held?.has(word) ? rarity(word) : 0), 0);
    const share = (words: string[]): number => sum(words) / Math.max(1, words.length);
    const scores = subjects.map(
      ({ file, folder, symbol }) =>
        WEIGHT.file * share(file) + WEIGHT.folder * Math.min(1, sum(folder)) + WEIGHT.symbol * share(symbol),
    );
    return Math.max(0, ...scores);
  };
}
