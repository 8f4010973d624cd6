import * as z from "zod";
import { WorkloreError } from "../errors.js";
import { REPLY_BYTES } from "./reply.js";

export interface Page<Item> {
  items: Item[];
  total: number;
  next_cursor: string | null;
}

export interface PageInput {
  limit?: number;
  cursor?: string;
}

const DEFAULT_LIMIT = 50;
export const MAX_LIMIT = 1_000_000;
const ROOM_FOR_OTHER_FIELDS = 1_000;

/** The arguments of every list. */
export const pageFields = {
  // A refinement stays out of the tools' schemas, which every client pays for in tokens.
  limit: z
    .int()
    .min(1)
    .refine((limit) => limit <= MAX_LIMIT, `must be at most ${MAX_LIMIT}`)
    .optional()
    .describe(`Default: ${DEFAULT_LIMIT}`),
  cursor: z.string().optional().describe("Of the next page"),
};

/** The slice of a list that the caller asks for, to hand to a query. */
export function pageWindow(input: PageInput): { offset: number; limit: number } {
  if (input.cursor !== undefined && !/^\d{1,15}$/.test(input.cursor)) {
    throw new WorkloreError("invalid_cursor", `"${input.cursor}" is not a cursor.`, "Pass a reply's next_cursor.");
  }
  return { offset: Number(input.cursor ?? 0), limit: input.limit ?? DEFAULT_LIMIT };
}

/** Wraps the items of a `pageWindow`. With no `limit`, the page ends early rather than outgrow `room` bytes. */
export function toPage<Item>(
  window: Item[],
  total: number,
  input: PageInput,
  room: number = REPLY_BYTES - ROOM_FOR_OTHER_FIELDS,
): Page<Item> {
  const items = input.limit === undefined ? takeFitting(window, room) : window;
  const end = pageWindow(input).offset + items.length;
  return { items, total, next_cursor: end < total ? String(end) : null };
}

/** One page of a list that is already whole in memory. */
export function paginate<Item>(all: Item[], input: PageInput, room?: number): Page<Item> {
  const { offset, limit } = pageWindow(input);
  return toPage(all.slice(offset, offset + limit), all.length, input, room);
}

/** The leading items whose JSON fits in `room` bytes; at least one, so that paging always advances. */
export function takeFitting<Item>(items: Item[], room: number): Item[] {
  let used = 0;
  const overflow = items.findIndex((item) => {
    used += Buffer.byteLength(JSON.stringify(item)) + 1;
    return used > room;
  });
  return overflow === -1 ? items : items.slice(0, Math.max(1, overflow));
}

/** A line for each item, and the cursor if there are more. */
export function renderPage<Item>(page: Page<Item>, renderItem: (item: Item) => string, whenEmpty: string): string {
  if (page.total === 0) return whenEmpty;
  const lines = page.items.map(renderItem);
  if (page.next_cursor !== null)
    lines.push(`(${page.items.length} of ${page.total}; next cursor: ${page.next_cursor})`);
  else if (lines.length === 0) lines.push(`(the cursor is past the last of ${page.total})`);
  return lines.join("\n");
}
