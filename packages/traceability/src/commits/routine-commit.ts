const ROUTINE =
  /\b(?:typos?|lint\w*|format\w*|whitespace|style|clean ?up|tidy|pep ?8|flake8|checkstyle|warnings?|final)\b/i;

/** Whether a commit's subject sounds like tidying, which is no reason for the code. */
export function isRoutine(subject: string): boolean {
  return ROUTINE.test(subject);
}
