import { type Term, termsOf } from "./terms.js";

export interface SubjectLine {
  /** The `fix` of `fix(router): …`. */
  label: string | undefined;
  /** The `router` of `fix(router): …`, `router: …` or `[router] …`. */
  scope: string | undefined;
  /** Without the label and a trailing pull request number. */
  text: string;
}

const LABELS = /^(feat|feature|fix|bug|bugfix|hotfix|docs?|refactor|perf|tests?|chore|build|ci|style|revert)$/;

/** Takes apart a commit's subject, or the first line of a request. */
export function readSubjectLine(line: string): SubjectLine {
  const whole = line.replace(/\(#\d+\)/g, "").trim();
  const [prefix = "", word, inBrackets, tag] = /^(?:([\w./-]*)(?:\(([^()]*)\))?!?:|\[([^\]]*)\])\s+/.exec(whole) ?? [];
  const first = (word ?? tag)?.toLowerCase();
  const label = first !== undefined && LABELS.test(first) ? first : undefined;
  const scope = inBrackets?.toLowerCase() ?? (label ? undefined : first);
  const scopeAsWritten = scope ? `${inBrackets ?? word ?? tag}: ` : "";
  return { label, scope, text: scopeAsWritten + whole.slice(prefix.length) };
}

/** Its label, or else its first word: either tends to say what kind of change it is. */
export function openingTerm({ label, text }: SubjectLine): Term {
  return termsOf(label ?? text)[0] ?? 0;
}
