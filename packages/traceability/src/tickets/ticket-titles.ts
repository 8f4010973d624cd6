import { DOCUMENT_EXTENSIONS } from "@worklore/ast-graph";
import type { Context } from "@worklore/kernel";
import { filesEndingIn, readText } from "../documents/working-files.js";

/** The titles of tickets: from the tracker, or else from a file such as `tickets/0042_retry.md`. */
export async function ticketTitles(context: Context, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const titles = new Map(await context.session.callbacks("ticketTitles")[0]?.(context, ids));
  const untitled = ids.filter((id) => !titles.has(id) && !id.startsWith("#"));
  if (untitled.length === 0) return titles;
  const files = (await filesEndingIn(context, DOCUMENT_EXTENSIONS)).filter((path) =>
    /(?:^|\/)(?:tickets|tasks|issues)\//i.test(path),
  );
  for (const id of untitled) {
    const file = files.find((path) => {
      const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
      return name.startsWith(id.toLowerCase()) && /^(?:[-_ ]|\.\D)/.test(name.slice(id.length));
    });
    const heading = file && /^#+ +(.+)/m.exec(readText(context, file))?.[1];
    if (heading) titles.set(id, heading.replace(/^(?:[\w ]*ticket\b[^:]*|[\w-]*\d\w*): */i, "").trim());
  }
  return titles;
}
