import type { Request } from "../locate/read-request.js";
import type { PastCommits } from "../search/past-commits.js";
import { readSubjectLine, type SubjectLine } from "../search/subject-line.js";
import { termsOf } from "../search/terms.js";
import type { Template } from "./templates.js";
import { TYPE_CUES, TYPE_OF_LABEL } from "./type-cues.js";
import { TypeHabits } from "./type-habits.js";

export interface InferredType {
  type: string;
  basis: string;
  /** Whether another type came close, or nothing spoke for this one. */
  isGuess: boolean;
}

const KEYWORD_WEIGHT = 6;
const REPORT =
  /\b(to reproduce|expected (behaviou?r|output|result)|actual (behaviou?r|output|result)|describe the bug)/i;
const WISH = /\b(feature request|describe the solution|would be (nice|great|useful|helpful)|it'd be)/i;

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
  const spoken = ` ${termsOf(request.text).join(" ")} `;
  for (const { type, keywords = [] } of templates) {
    const keyword = keywords.find(
      (each) => termsOf(each).length > 0 && spoken.includes(` ${termsOf(each).join(" ")} `),
    );
    if (keyword) credit(type, KEYWORD_WEIGHT, `the request has the project's keyword "${keyword}"`);
  }
  credit(typeOfLabel(request), 8, `its label is "${request.label}"`);
  if (request.frames.length > 0) credit("bug_fix", 3, "it has a stack trace");
  if (REPORT.test(request.body)) credit("bug_fix", 2, "it reads as a bug report");
  if (WISH.test(request.body)) credit("feature", 2.5, "it reads as a feature request");
  const isWorded = [...scores.values()].some(({ score }) => score > 0);
  const habits = habitsOf(past).weigh(featuresOf(request));
  for (const [type, amount] of habits) credit(type, amount, "this repository's commits label such wording so");

  const [best, second] = [...scores].filter(([, { basis }]) => basis).sort((a, b) => b[1].score - a[1].score);
  if (!best) return { type: "general", basis: "nothing marks it as another type", isGuess: true };
  const isGuess = !isWorded || best[1].score - (second?.[1].score ?? 0) < 0.75;
  return { type: best[0], basis: best[1].basis, isGuess };
}

export function typeOfLabel({ label, scope }: SubjectLine): string | undefined {
  return label && scope?.startsWith("deps") ? "dependency_upgrade" : TYPE_OF_LABEL[label ?? ""];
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
  const habits =
    learned.get(past) ??
    new TypeHabits(
      past.commits.slice(0, EXAMPLES).flatMap(({ subject }) => {
        const line = readSubjectLine(subject);
        const type = typeOfLabel(line);
        return type ? [{ type, features: featuresOf(line) }] : [];
      }),
    );
  learned.set(past, habits);
  return habits;
}
