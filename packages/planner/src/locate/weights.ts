/** A signal's weight for a bare title, and for a full report. `bench/dist/fit-ranking.js` prints these tables. */
export type Weight = readonly [brief: number, detailed: number];

export const FILE_WEIGHTS = {
  titleText: [2.07, 1.76],
  proseText: [0.93, 1.56],
  titlePassage: [1.21, 0.67],
  wholePassage: [0.72, 0.96],
  prosePassage: [1.07, 1.71],
  codePassage: [0.76, 1.15],
  titleSymbol: [1.27, 1.14],
  titleOdds: [2.55, 1.48],
  pathOdds: [1.64, 0.97],
  titlePath: [0, 0.4],
  bodyPath: [0.26, 0.57],
  scopePath: [1.88, 1.19],
  inScope: [1.9, 1.2],
  rightInScope: [0.9, 1.05],
  labelPath: [1.07, 0.78],
  fileName: [0.6, 0.23],
  titleName: [2.16, 1.73],
  wordName: [0.49, 0.28],
  proseName: [1.9, 2.39],
  codeName: [0.29, 0.2],
  pathNamed: [3.55, 3.35],
  moduleNamed: [0.5, 0],
  inTrace: [1.74, 1.85],
  deepInTrace: [1.71, 1.81],
  phrase: [1.93, 2.03],
  titleCommits: [1.26, 0],
  bodyCommits: [0.55, 1.2],
  wordHabit: [0.4, 1.23],
  folderHabit: [0.86, 0.43],
  openingHabit: [1.91, 0.69],
  kindHabit: [0.65, 0.73],
  companion: [0.21, 0],
  usedByNamed: [0.82, 0.7],
  usedByTests: [0.39, 0.49],
  testMatches: [0.87, 0.22],
  workInHand: [2.37, 1.47],
  busy: [0.23, 0],
  changedLately: [0.55, 0.34],
  changedOften: [0.51, 0],
  folderChanged: [0.46, 0.95],
  logic: [0.6, 0.96],
  entry: [0, -1.19],
  unparsed: [-1.04, -0.77],
  aside: [0, -0.58],
  test: [-3.3, -3.21],
  document: [-3.35, -3.21],
  config: [-2.18, -2.09],
  testWanted: [2.74, 2.87],
  documentWanted: [2.17, 2.59],
  configWanted: [2.19, 2.59],
} as const satisfies Record<string, Weight>;

export const SYMBOL_WEIGHTS = {
  title: [0.97, 1.67],
  prose: [1.07, 0.8],
  code: [0.92, 1.1],
  nameInTitle: [0.52, 1.12],
  summary: [0.07, 0.14],
  namedInTitle: [0.65, 0.67],
  namedInBody: [0.57, 0.59],
  ownerNamed: [1.42, 1.84],
  inTrace: [1.9, 2.24],
  phrase: [2.19, 2.92],
  size: [2.04, 2.31],
  callable: [1.25, 1.75],
} as const satisfies Record<string, Weight>;

/** Divisors that bring raw measures near 1. The weights were fitted with these. */
export const SCALES = {
  titleOdds: 10,
  pathOdds: 5,
  titlePassage: 25,
  titleSymbol: 20,
  habit: 4,
  kindHabit: 3,
  activity: 4,
  symbolSize: 5,
};

export type FileSignal = keyof typeof FILE_WEIGHTS;
export type SymbolSignal = keyof typeof SYMBOL_WEIGHTS;

/** A weight for a request whose `detail` is from 0, a bare title, to 1, a full report. */
export function weightAt([brief, detailed]: Weight, detail: number): number {
  return brief + (detailed - brief) * detail;
}
