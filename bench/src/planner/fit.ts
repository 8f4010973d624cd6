export interface Candidate {
  isRight: boolean;
  /** In the order of the table of weights. */
  signals: number[];
}

/** A signal's weight for a bare request, and for a detailed one. */
type Weight = [bare: number, detailed: number];

interface Example {
  detail: number;
  candidates: Candidate[];
  importance: number;
}

const ROUNDS = 150;
const RATE = 0.12;
/** Holds weights near their starting values, and a signal's two weights near each other. */
const RESTRAINT = 2;
const KINSHIP = 2;
/** A case whose right answer is far less likely than this is given up, so that "fix lint" does not bend the weights. */
const HOPELESS = 0.01;

/** Any other signal starts as mild evidence for a candidate. */
const STARTS: Record<string, number> = {
  ...{ test: -3, document: -3, config: -2, testWanted: 3, documentWanted: 3, configWanted: 3 },
  ...{ aside: -1, entry: -0.5, unparsed: -0.5 },
  ...{ pathNamed: 3, inTrace: 1.5, deepInTrace: 1.5, phrase: 1.5, titleName: 1.5, titleText: 1.5 },
};

/** Maximises the softmax probability of a right candidate, by Adam. A signal keeps the sign that it starts with. */
export function fitWeights(all: Example[], names: string[], starts = STARTS): [name: string, Weight][] {
  const start = names.map((name) => starts[name] ?? 0.5);
  const examples = all.filter(({ candidates }) => candidates.some(({ isRight }) => isRight));
  const prior = start.flatMap((weight) => [weight, weight]);
  const weights = Float64Array.from(prior);
  const [mean, square] = [new Float64Array(prior.length), new Float64Array(prior.length)];
  const at = (values: ArrayLike<number>, index: number): number => values[index] as number;
  const table = (): Weight[] => start.map((_, signal) => [at(weights, 2 * signal), at(weights, 2 * signal + 1)]);
  for (let round = 1; round <= ROUNDS; round++) {
    const slope = weights.map(
      (each, index) => RESTRAINT * (at(prior, index) - each) + KINSHIP * (at(weights, index ^ 1) - each),
    );
    const current = table();
    for (const { detail, candidates, importance } of examples) {
      const blended = current.map(([bare, detailed]) => bare + (detailed - bare) * detail);
      const odds = candidates.map(({ signals }) => Math.exp(dot(signals, blended)));
      const total = odds.reduce((sum, each) => sum + each, 0);
      const right = odds.reduce((sum, each, index) => (candidates[index]?.isRight ? sum + each : sum), 0);
      for (const [index, { signals, isRight }] of candidates.entries()) {
        const pull = (importance * at(odds, index) * (Number(isRight) - right / total)) / (right + HOPELESS * total);
        for (let signal = 0; signal < signals.length; signal++) {
          slope[2 * signal] = at(slope, 2 * signal) + pull * at(signals, signal) * (1 - detail);
          slope[2 * signal + 1] = at(slope, 2 * signal + 1) + pull * at(signals, signal) * detail;
        }
      }
    }
    for (const [index, each] of slope.entries()) {
      mean[index] = 0.8 * at(mean, index) + 0.2 * each;
      square[index] = 0.95 * at(square, index) + 0.05 * each * each;
      const step = (RATE * (1 - round / ROUNDS) * at(mean, index)) / (Math.sqrt(at(square, index)) + 1e-9);
      weights[index] = (at(prior, index) < 0 ? Math.min : Math.max)(0, at(weights, index) + step);
    }
  }
  return table().map(([brief, detailed], index) => [
    names[index] as string,
    [Number(brief.toFixed(2)), Number(detailed.toFixed(2))],
  ]);
}

function dot(signals: number[], weights: number[]): number {
  let sum = 0;
  for (let index = 0; index < signals.length; index++) sum += (signals[index] as number) * (weights[index] as number);
  return sum;
}
