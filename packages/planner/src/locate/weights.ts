/** A signal's weight for a bare title, and for a full report. `bench/dist/locate.js --fit` prints these tables. */
export type Weight = readonly [brief: number, detailed: number];

export const FILE_WEIGHTS = {
  titleText: [2.59, 1.89],
  proseText: [0.9, 1.12],
  codeText: [0.16, 0],
  titleDefinitions: [0.32, 0],
  proseDefinitions: [0.66, 0.42],
  codeDefinitions: [0.38, 0],
  titlePassage: [0.64, 0.55],
  wholePassage: [0.35, 0.18],
  titleSymbol: [0, 0.81],
  titlePath: [1.1, 0.48],
  bodyPath: [0.38, 0.69],
  scopePath: [1.86, 1.31],
  titleFileName: [0.19, 0],
  bodyFileName: [0, 0],
  titleName: [3, 1.81],
  wordName: [0.51, 0.05],
  proseName: [1.5, 1.63],
  codeName: [0.41, 0.04],
  pathNamed: [2.66, 2.94],
  moduleNamed: [0.35, 0],
  inTrace: [1.57, 1.59],
  deepInTrace: [1.45, 1.33],
  phrase: [1.58, 1.24],
  titleCommits: [1.3, 0.1],
  bodyCommits: [0.8, 1.6],
  wordHistory: [0.62, 0],
  scopeHistory: [0.92, 0.55],
  companion: [1.13, 1.29],
  usedByNamed: [0.33, 0.69],
  usedByTests: [0.48, 1.05],
  testMatches: [0.09, 0],
  changedLately: [0.74, 0.74],
  changedOften: [0.28, 0.09],
  size: [0, 0.1],
  aside: [-0.4, -0.81],
  test: [-3.09, -3.35],
  document: [-3.23, -3.18],
  config: [-2.37, -2.19],
  testWanted: [3.33, 3.17],
  documentWanted: [2.91, 2.95],
  configWanted: [2.56, 2.77],
} as const satisfies Record<string, Weight>;

export const SYMBOL_WEIGHTS = {
  title: [0.85, 1.43],
  prose: [0.41, 0],
  code: [0.36, 0.52],
  nameInTitle: [0.28, 0.94],
  namedInTitle: [0.63, 0.87],
  namedInBody: [0.25, 0.23],
  ownerNamed: [1.16, 1.09],
  inTrace: [1.75, 1.87],
  phrase: [1.76, 2.28],
  size: [1.48, 1.45],
  callable: [1.26, 1.65],
} as const satisfies Record<string, Weight>;

export type FileSignal = keyof typeof FILE_WEIGHTS;
export type SymbolSignal = keyof typeof SYMBOL_WEIGHTS;

export function weightAt([brief, detailed]: Weight, detail: number): number {
  return brief + (detailed - brief) * detail;
}
