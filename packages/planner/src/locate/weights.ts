import type { Request } from "./read-request.js";

/** A signal's weight for a change's bare title, for a full report, and for a question. `bench/dist/fit-ranking.js` prints these tables. */
export type Weight = readonly [brief: number, detailed: number, question: number];

export const FILE_WEIGHTS = {
  titleText: [2.07, 1.76, 2.24],
  proseText: [0.93, 1.56, 0.93],
  titlePassage: [1.21, 0.67, 1.47],
  wholePassage: [0.72, 0.96, 0.8],
  prosePassage: [1.07, 1.71, 1.07],
  codePassage: [0.76, 1.15, 0.76],
  titleSymbol: [1.27, 1.14, 1.54],
  titleOdds: [2.55, 1.48, 2.2],
  pathOdds: [1.64, 0.97, 1.29],
  titlePath: [0, 0.4, 0.89],
  bodyPath: [0.26, 0.57, 0.26],
  scopePath: [1.88, 1.19, 1.88],
  inScope: [1.9, 1.2, 1.9],
  rightInScope: [0.9, 1.05, 0.9],
  labelPath: [1.07, 0.78, 1.07],
  fileName: [0.6, 0.23, 0.7],
  titleName: [2.16, 1.73, 2.3],
  wordName: [0.49, 0.28, 0.96],
  proseName: [1.9, 2.39, 1.9],
  codeName: [0.29, 0.2, 0.29],
  pathNamed: [3.55, 3.35, 3.55],
  moduleNamed: [0.5, 0, 0.5],
  inTrace: [1.74, 1.85, 1.74],
  deepInTrace: [1.71, 1.81, 1.71],
  phrase: [1.93, 2.03, 1.93],
  titleCommits: [1.26, 0, 1.26],
  bodyCommits: [0.55, 1.2, 0.55],
  wordHabit: [0.4, 1.23, 0.4],
  folderHabit: [0.86, 0.43, 0.86],
  openingHabit: [1.91, 0.69, 1.91],
  kindHabit: [0.65, 0.73, 0.65],
  companion: [0.21, 0, 0.21],
  usedByNamed: [0.82, 0.7, 1.42],
  usedByTests: [0.39, 0.49, 0.97],
  testMatches: [0.87, 0.22, 0.69],
  workInHand: [2.37, 1.47, 2.37],
  busy: [0.23, 0, 0.23],
  changedLately: [0.55, 0.34, 0.55],
  changedOften: [0.51, 0, 0.51],
  folderChanged: [0.46, 0.95, 0.46],
  literal: [0, 0, 3.49],
  titleSummary: [0, 0, 1.62],
  namedSize: [0, 0, 1.35],
  nameCovered: [0, 0, 0.56],
  size: [0, 0, 0.3],
  branching: [0, 0, 1.24],
  weightyMatch: [0, 0, 1.98],
  usedByMatches: [0, 0, 1],
  interface: [0, 0, -1.97],
  interfaceWanted: [0, 0, 0.81],
  used: [0, 0, 0.92],
  logic: [0.6, 0.96, 1.82],
  entry: [0, -1.19, -0.67],
  unparsed: [-1.04, -0.77, -0.83],
  aside: [0, -0.58, -1.9],
  test: [-3.3, -3.21, -3.73],
  document: [-3.35, -3.21, -3.45],
  config: [-2.18, -2.09, -2.22],
  testWanted: [2.74, 2.87, 2.71],
  documentWanted: [2.17, 2.59, 2.17],
  configWanted: [2.19, 2.59, 2.19],
} as const satisfies Record<string, Weight>;

export const SYMBOL_WEIGHTS = {
  title: [0.97, 1.67, 3.74],
  prose: [1.07, 0.8, 1.07],
  code: [0.92, 1.1, 0.92],
  nameInTitle: [0.52, 1.12, 0.41],
  summary: [0.07, 0.14, 0.26],
  namedInTitle: [0.65, 0.67, 0.61],
  namedInBody: [0.57, 0.59, 0.57],
  ownerNamed: [1.42, 1.84, 1.42],
  inTrace: [1.9, 2.24, 1.9],
  phrase: [2.19, 2.92, 1.96],
  size: [2.04, 2.31, 2.52],
  branches: [0, 0, 1.77],
  calledByMatch: [0, 1, 1.06],
  callable: [1.25, 1.75, 1.81],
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
  fileSize: 5,
  uses: 5,
  branches: 3,
  termsPerBranch: 30,
};

export type FileSignal = keyof typeof FILE_WEIGHTS;
export type SymbolSignal = keyof typeof SYMBOL_WEIGHTS;

/** A weight for a request whose `detail` is from 0, a bare title or question, to 1, a full report. */
export function weightAt([brief, detailed, question]: Weight, request: Pick<Request, "detail" | "isQuestion">): number {
  const bare = request.isQuestion ? question : brief;
  return bare + (detailed - bare) * request.detail;
}
