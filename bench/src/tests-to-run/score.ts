import { parse } from "node:path";
import { percent } from "../workspace/table.js";
import type { TracedFunction } from "./trace.js";
import { idOf } from "./tracer.js";

/** The test files that were listed after an edit to one function, likeliest first. */
export interface Answer {
  edited: TracedFunction;
  listed: string[];
}

type Measure = (answer: Answer, suiteSize: number) => number;

const listedShare = ({ edited, listed }: Answer): number =>
  edited.tests.filter((test) => listed.includes(test)).length / edited.tests.length;
const firstIsRight = ({ edited, listed }: Answer): number => Number(edited.tests.includes(listed[0] ?? ""));
const topShare = ({ edited, listed }: Answer): number =>
  listedShare({ edited, listed: listed.slice(0, edited.tests.length) });

export const MEASURES: Record<string, Measure> = {
  "Right files listed": listedShare,
  "First is right": firstIsRight,
  "Right in top places": topShare,
  "None listed": ({ listed }) => Number(listed.length === 0),
  "Share of suite listed": ({ listed }, suiteSize) => listed.length / suiteSize,
};

/** Each measure's mean over the edits, in percent. */
export function scores(answers: Answer[], suiteSize: number): string[] {
  return Object.values(MEASURES).map((measure) => {
    const sum = answers.reduce((total, answer) => total + measure(answer, suiteSize), 0);
    return percent(sum, answers.length);
  });
}

/** The baseline: every test file, those with the edited file's name first. */
export function everyTestFile(edited: TracedFunction, testFiles: string[]): string[] {
  const stem = parse(edited.file).name;
  const likeness = (test: string): number => {
    const { name } = parse(test);
    return Number(name.includes(stem)) + Number(name.replace(/^tests?_|[._-](tests?|spec)$/, "") === stem);
  };
  return testFiles.toSorted((a, b) => likeness(b) - likeness(a));
}

const SHOWN_FILES = 4;

/** The imperfect answers, worst first. */
export function formatMisses(answers: Answer[]): string {
  const loss = (answer: Answer): number => 2 * (1 - listedShare(answer)) + 2 - firstIsRight(answer) - topShare(answer);
  const row = (label: string, files: string[]): string[] => {
    const more = files.length > SHOWN_FILES ? ` and ${files.length - SHOWN_FILES} more` : "";
    return files.length > 0 ? [`  ${label}: ${files.slice(0, SHOWN_FILES).join(" ")}${more}`] : [];
  };
  return answers
    .filter((answer) => loss(answer) > 0)
    .sort((a, b) => loss(b) - loss(a))
    .flatMap(({ edited, listed }) => {
      const isRight = (test: string): boolean => edited.tests.includes(test);
      const missing = edited.tests.filter((test) => !listed.includes(test));
      const wrong = listed.slice(0, edited.tests.length).filter((test) => !isRight(test));
      return [
        `${idOf(edited)}: run by ${edited.tests.length}, ${listed.length} listed`,
        ...row("missing", missing),
        ...row(firstIsRight({ edited, listed }) ? "wrongly high" : "wrongly first", wrong),
        ...row("too low", listed.slice(edited.tests.length).filter(isRight)),
      ];
    })
    .join("\n");
}
