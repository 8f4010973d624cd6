export interface Effort {
  calls: number;
  /** Of the replies. */
  characters: number;
  /** The facts that no reply held. */
  missing: string[];
}

export type Verdict = "win" | "tie" | "loss";

/** Fewer characters than this are not worth a verdict. */
const LEAST_SAVING = 500;

/** How Worklore did. Calls count first, since each costs an agent a whole turn. */
export function verdictOf(worklore: Effort, shell: Effort): Verdict {
  if (worklore.missing.length > 0) return "loss";
  if (worklore.calls !== shell.calls) return worklore.calls < shell.calls ? "win" : "loss";
  if (isFarShorter(worklore, shell)) return "win";
  return isFarShorter(shell, worklore) ? "loss" : "tie";
}

function isFarShorter(side: Effort, other: Effort): boolean {
  return side.characters < other.characters / 2 && other.characters - side.characters >= LEAST_SAVING;
}
