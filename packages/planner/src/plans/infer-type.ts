import type { Request } from "../locate/read-request.js";
import type { PastCommit, PastCommits } from "../search/past-commits.js";
import { readSubjectLine, type SubjectLine } from "../search/subject-line.js";
import { termsOf } from "../search/terms.js";
import type { Template } from "./templates.js";
import { TYPE_CUES, TYPE_OF_LABEL } from "./type-cues.js";
import { learnHabits, type TypeHabits } from "./type-habits.js";

export interface InferredType {
  type: string;
  basis: string;
  /** Whether another type came close, or nothing spoke for this one. */
  isGuess: boolean;
}

const WEIGHTS = { label: 8, keyword: 6, trace: 3, wish: 2.5, report: 2 };
/** A type that leads by less than this is a guess. */
const CLEAR_LEAD = 0.75;
const REPORT =
  /\b(to reproduce|expected (behaviou?r|output|result)|actual (behaviou?r|output|result)|describe the bug)/i;
const WISH = /\b(feature request|describe the solution|would be (nice|great|useful|helpful)|it'd be)/i;

/** The type that a request most likely has, by its label, its wording and past commits. */
export function inferType(request: Request, templates: readonly Template[], past: PastCommits): InferredType {
  const scores = new Map(templates.map(({ type }) => [type, { score: 0, most: 0, basis: "" }]));
  const credit = (type: string | undefined, amount: number, basis: string): void => {
    const entry = scores.get(type ?? "");
    if (!entry) return;
    entry.score += amount;
    if (amount > entry.most) Object.assign(entry, { most: amount, basis });
  };
  const title = wordingOf(request);
  for (const [type, cues] of Object.entries(TYPE_CUES)) {
    for (const [pattern, weight] of cues) {
      const [found] = pattern.exec(title) ?? [];
      if (found) credit(type, weight, `the request says "${found.trim().slice(0, 60)}"`);
    }
  }
  const wording = phraseOf(request.text);
  for (const { type, keywords = [] } of templates) {
    const keyword = keywords.find((each) => phraseOf(each).trim() !== "" && wording.includes(phraseOf(each)));
    if (keyword) credit(type, WEIGHTS.keyword, `the request has the project's keyword "${keyword}"`);
  }
  credit(typeOfLabel(request), WEIGHTS.label, `its label is "${request.label}"`);
  if (request.frames.length > 0) credit("bug_fix", WEIGHTS.trace, "it has a stack trace");
  if (REPORT.test(request.body)) credit("bug_fix", WEIGHTS.report, "it reads as a bug report");
  if (WISH.test(request.body)) credit("feature", WEIGHTS.wish, "it reads as a feature request");
  const isWorded = [...scores.values()].some(({ score }) => score > 0);
  const habits = habitsOf(past)(featuresOf(request));
  for (const [type, amount] of habits) credit(type, amount, "this repository's commits label such wording so");

  const [best, second] = [...scores].filter(([, { basis }]) => basis).sort((a, b) => b[1].score - a[1].score);
  if (!best) return { type: "general", basis: "nothing marks it as another type", isGuess: true };
  const isGuess = !isWorded || best[1].score - (second?.[1].score ?? 0) < CLEAR_LEAD;
  return { type: best[0], basis: best[1].basis, isGuess };
}

/** The type that a conventional commit's label, such as `fix`, stands for. */
export function typeOfLabel({ label, scope }: SubjectLine): string | undefined {
  return label && scope?.startsWith("deps") ? "dependency_upgrade" : TYPE_OF_LABEL[label ?? ""];
}

function phraseOf(text: string): string {
  return ` ${termsOf(text).join(" ")} `;
}

function wordingOf({ text, scope }: SubjectLine): string {
  return text
    .slice(scope ? scope.length + 2 : 0)
    .toLowerCase()
    .replace(/^(please|(can|could) you|(we|i) (need|want|have) to|let's|help me)\s+/, "");
}

function featuresOf(subject: SubjectLine): string[] {
  const words = wordingOf(subject).match(/[\p{L}']+|`/gu) ?? [];
  return [...new Set([`^${words[0]}`, ...(subject.scope ? [`(${subject.scope})`] : []), ...words])];
}

const EXAMPLES = 3_000;
const learned = new WeakMap<PastCommits, TypeHabits>();

function habitsOf(past: PastCommits): TypeHabits {
  const toExample = ({ subject }: PastCommit) => {
    const line = readSubjectLine(subject);
    const type = typeOfLabel(line);
    return type ? { type, features: featuresOf(line) } : [];
  };
  const habits = learned.get(past) ?? learnHabits(past.commits.slice(0, EXAMPLES).flatMap(toExample));
  learned.set(past, habits);
  return habits;
}
