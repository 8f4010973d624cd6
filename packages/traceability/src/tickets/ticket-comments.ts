import { isSourceFile } from "@worklore/ast-graph";
import type { History } from "../commits/history.js";
import { searchCommits } from "../commits/search-commits.js";
import { filesContaining, readText } from "../documents/working-files.js";

export interface TicketComment {
  ticket: string;
  file: string;
  line: number;
}

/** The comments, such as `// Ticket: 0042`, in a file of the working tree. */
export function commentsInFile({ context, ticketIds }: History, file: string): TicketComment[] {
  const lines = readText(context, file).split("\n");
  return lines.flatMap((text, index) =>
    /ticket/i.test(text) ? ticketIds.inComment(text).map((ticket) => ({ ticket, file, line: index + 1 })) : [],
  );
}

export async function commentsInSource(history: History): Promise<TicketComment[]> {
  const files = (await filesContaining(history.context, ["ticket"])).filter(isSourceFile);
  return files.flatMap((file) => commentsInFile(history, file));
}

/** For each of the commits, the tickets in the comments that it adds to source files. */
export async function ticketsByComment(history: History, shas: string[]): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  const flags = ["-M", "-p", "-U0", "--no-prefix", "--format=%x00%H", "-G[Tt]icket|TICKET"];
  const log = await searchCommits(history, shas, flags);
  for (const commit of log.split(/^\0/m).slice(1)) {
    const [header = "", ...patches] = commit.split(/^diff --git /m);
    const lines = patches
      .filter((patch) => isSourceFile(patch.slice(0, patch.indexOf("\n")).replace(/"$/, "")))
      .flatMap((patch) => patch.split("\n").filter((line) => /ticket/i.test(line)));
    const named = (sign: string): string[] =>
      lines.flatMap((line) => (line.startsWith(sign) ? history.ticketIds.inComment(line.slice(1)) : []));
    // A comment that was only moved or reworded says nothing about this commit.
    const moved = new Set(named("-"));
    const written = named("+").filter((ticket) => !moved.has(ticket));
    found.set(header.trim(), [...new Set(written)]);
  }
  return found;
}
