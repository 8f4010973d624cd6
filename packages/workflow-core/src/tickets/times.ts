import { WorkloreError } from "@worklore/kernel";
import * as z from "zod";

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** An ISO 8601 time from a date, a time, or an age such as `7d`. */
export function parseSince(text: string, now: string): string {
  return parseTime(text, now, -1);
}

/** The same for a time to come, where `7d` is a week from now. */
export function parseUntil(text: string, now: string): string {
  const time = parseTime(text, now, 1);
  if (time > now) return time;
  throw new WorkloreError("invalid_time", `${time} has passed.`, "Give a later time, or a span such as 7d.");
}

function parseTime(text: string, now: string, direction: 1 | -1): string {
  const [, amount, unit = ""] = /^(\d{1,5}) ?([mhdw])$/.exec(text.trim()) ?? [];
  if (amount) return new Date(Date.parse(now) + direction * Number(amount) * (UNIT_MS[unit] as number)).toISOString();
  const time = Date.parse(text.trim());
  if (z.iso.date().safeParse(text.trim().slice(0, 10)).success && !Number.isNaN(time))
    return new Date(time).toISOString();
  const nextStep = `Write 2026-03-01, 2026-03-01T14:00Z, or ${direction < 0 ? "an age" : "a span"} such as 7d.`;
  throw new WorkloreError("invalid_time", `"${text}" is not a time.`, nextStep);
}
