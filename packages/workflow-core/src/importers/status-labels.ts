import { type Problems, SOURCE_STATES, type SourceState } from "./source-ticket.js";

// The first that fits decides. Most are anchored, so that "Design complete" is not taken for "Complete".
const MEANINGS: [SourceState, RegExp][] = [
  [
    "cancelled",
    /^(cancell?ed|won ?t ?(do|fix)|will not|abandoned|rejected|super[sc]eded|obsolete|duplicate|invalid|dropped|declined|not planned|deleted|tombstone|archived)\b/,
  ],
  ["closed", /^(done|completed?|closed|merged|resolved|fixed|shipped|released|finished|delivered|deployed)\b/],
  [
    "in_review",
    /\b(ready (to|for)|awaiting( \w+)?) merge\b|\bno (implementation|change|fix|action) (required|needed)\b|^((in|needs|under|awaiting|ready for|pending) )?(code )?(review|qa)$|^(in )?testing$/,
  ],
  [
    "implemented",
    /^(implemented|(implementation|code|development|documentation|docs|tutorial) (completed?|done|review)|quality gate)\b/,
  ],
  ["deferred", /^(deferred|on hold|hold|paused|postponed|parked|icebox|someday|blocked|pinned)\b/],
  ["open", /^(open|reopened|to ?do|pending|draft|new|backlog|proposed|planned|not started|triage|ready)\b/],
  ["in_progress", /\b(in progress|doing|started|wip|active|hooked|ongoing|awaiting|ready for)\b/],
];

/** Lower-case words, without the marks and emoji around them. */
export function plainWords(label: string): string {
  const lowered = label.normalize("NFKC").toLowerCase();
  return lowered.match(/[\p{L}\p{N}+#]+/gu)?.join(" ") ?? "";
}

export function stateOfLabel(label: string): SourceState | undefined {
  const words = plainWords(label);
  return MEANINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function furthest(states: (SourceState | undefined)[]): SourceState | undefined {
  return SOURCE_STATES.findLast((state) => states.includes(state));
}

/** A label that is not understood may mean that the work is done, so the ticket is not offered. */
export function statusOf(
  label: string | null | undefined,
  ticket: { id: string; file: string; waits: boolean },
  problems: Problems,
): SourceState {
  if (!label?.trim()) return "open";
  // Its dependencies hold it back, and will let it go.
  if (ticket.waits && plainWords(label).startsWith("blocked")) return "open";
  const state = stateOfLabel(label);
  if (state) return state;
  const message = `${ticket.id} is deferred, because its status "${label}" is not understood.`;
  problems.warnings.push({ file: ticket.file, message });
  return "deferred";
}
