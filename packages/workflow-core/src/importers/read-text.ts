import { readFileSync, statSync } from "node:fs";
import { errorCode } from "@worklore/kernel";
import * as z from "zod";
import type { Problems } from "./source-ticket.js";

export const MAX_TICKET_BYTES = 2 ** 20;
export const MAX_TRACKER_BYTES = 256 * 2 ** 20;

export function readText(file: string, maxBytes: number): string {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > maxBytes)
    throw new Error(`It must be a file of at most ${maxBytes / 2 ** 20} MiB.`);
  const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  if (text.includes("\0")) throw new Error("It holds NUL bytes. Save it as UTF-8 text.");
  return text.replace(/\r\n?/g, "\n");
}

/** Reads one part of a source. If that fails it is reported, and the other parts are still imported. */
export function attempt<Item>(place: string, problems: Problems, read: () => Item[]): Item[] {
  try {
    return read();
  } catch (error) {
    let { message } = error as Error;
    if (error instanceof z.ZodError)
      message = error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("; ");
    if (errorCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") message = "It is not UTF-8. Save it as UTF-8 text.";
    problems.errors.push({ file: place, message });
    return [];
  }
}
