import { describeRedactions } from "../redaction/redaction-log.js";
import { printable } from "../text/printable.js";
import { describeNotices } from "./notices.js";
import type { AnyOperation } from "./operation.js";

/** No reply is longer, unless the caller raised `limit` or `budget`. */
export const REPLY_CHARACTERS = 12_000;

/** The result as text for a person or a model. */
export function renderReply(
  operation: AnyOperation,
  input: Record<string, unknown>,
  result: unknown,
  ceiling: number = Number.POSITIVE_INFINITY,
): string {
  const text = printable(operation.render(result));
  const room = (input.limit ?? input.budget) === undefined ? REPLY_CHARACTERS : ceiling;
  const footer = printable(describeRedactions(result) + describeNotices(result));
  if (text.length + footer.length <= room) return text + footer;
  const cut = `\n[Cut at ${room} characters of ${text.length}. Ask for less, or use the command with --json.]${footer}`;
  return text.slice(0, room - cut.length) + cut;
}
