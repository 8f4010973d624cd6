import { describeRedactions } from "../redaction/redaction-log.js";
import { shortenToBytes } from "../text/clip.js";
import { printable } from "../text/printable.js";
import { describeNotices } from "./notices.js";
import type { AnyOperation } from "./operation.js";

/** No reply is longer, unless the caller raised `limit` or `budget`. */
export const REPLY_BYTES = 12_000;

/** The result as text for a person or a model. */
export function renderReply(
  operation: AnyOperation,
  input: Record<string, unknown>,
  result: unknown,
  ceiling: number = Number.POSITIVE_INFINITY,
): string {
  const text = printable(operation.render(result));
  const room = (input.limit ?? input.budget) === undefined ? REPLY_BYTES : ceiling;
  const footer = printable(describeRedactions(result) + describeNotices(result));
  const size = Buffer.byteLength(text);
  const cut = `\n[Cut at ${room} bytes of ${size}. Ask for less, or use the command with --json.]`;
  return shortenToBytes(text, room - Buffer.byteLength(footer), cut) + footer;
}
