import { getOrInsert, WorkloreError } from "@worklore/kernel";
import type { History } from "../commits/history.js";
import { citedKeys } from "../decisions/decision-commits.js";
import type { Code } from "../decisions/decision-links.js";
import { commentStartAbove } from "../documents/scan-text.js";
import { readText } from "../documents/working-files.js";
import { addCommentTickets, commentsInFile } from "../tickets/ticket-comments.js";
import { isForgeId } from "../tickets/ticket-ids.js";
import { type LocatedSymbol, locateSymbol } from "./locate-symbol.js";
import { type HistoryEntry, readSymbolCommits, type SymbolCommits } from "./symbol-commits.js";

export interface SymbolTicket {
  id: string;
  title: string | null;
  /** It added the symbol, changed it, or is named in a comment on it or at the top of its file. */
  link: "added" | "comment" | "changed" | "file_comment";
  commit_count: number;
}

const CODE_LINE = /^(?:import|from|def|class|namespace|package|export|use|fn|#include)\b/;
const TICKET_LINKS: SymbolTicket["link"][] = ["added", "comment", "changed", "file_comment"];

/** The commits (each once, newest first) and tickets behind a symbol argument, and all by which a decision may refer to it. */
export async function traceSymbol(history: History, subject: string, located: LocatedSymbol, past: SymbolCommits) {
  const { names, paths, entries: ofOverloads } = past;
  const entries = [...new Map(ofOverloads.toReversed().map((entry) => [entry.sha, entry])).values()].reverse();
  const additions = entries.filter(({ changes }) => changes.includes("added"));
  await addCommentTickets(history, additions);
  const tickets = linkTickets(history, located, entries);
  const ownTickets = tickets.filter(({ link }) => link !== "file_comment").map(({ id }) => id.toLowerCase());
  const files = located.exists ? [...new Set([located.file, ...located.definitions.map(({ file }) => file)])] : [];
  const code: Code = {
    subject,
    names,
    paths,
    files,
    citedKeys: citedKeys(history, entries.filter(changesCode)),
    tickets: new Set(ownTickets),
  };
  return { entries, tickets, code };
}

/** All by which a decision may refer to each of the symbols. One of `optional` that cannot be found is left out. */
export async function traceCode(history: History, required: readonly string[], optional: readonly string[]) {
  const located = new Map<string, LocatedSymbol>();
  for (const subject of new Set([...optional, ...required])) {
    const locating = locateSymbol(history, subject);
    const symbol = await (required.includes(subject) ? locating : locating.catch(ignoreMissing));
    if (symbol) located.set(subject, symbol);
  }
  const pasts = await readSymbolCommits(history, [...located.values()]);
  const code = new Map<string, Code>();
  for (const [index, [subject, symbol]] of [...located].entries()) {
    const past = pasts[index] as SymbolCommits;
    if (past.isPartial) history.context.session.warn(partialWarning(subject));
    code.set(subject, (await traceSymbol(history, subject, symbol, past)).code);
  }
  return code;
}

function partialWarning(subject: string): string {
  return `Only the recent history of ${subject} has been read, so a decision that rests on an older commit may be missing. Ask again for the rest.`;
}

/** A symbol of a range of commits may be gone from the working tree, or have namesakes. */
function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof WorkloreError && /^(?:symbol_not_found|ambiguous_symbol)$/.test(error.code))) throw error;
}

function changesCode({ changes }: HistoryEntry): boolean {
  return changes.some((kind) => kind !== "documentation" && kind !== "formatting");
}

function linkTickets(history: History, symbol: LocatedSymbol, entries: HistoryEntry[]): SymbolTicket[] {
  const tickets = new Map<string, SymbolTicket>();
  const link = (id: string, how: SymbolTicket["link"], commits: number): void => {
    const ticket = getOrInsert(tickets, id, () => ({ id, title: null, link: how, commit_count: 0 }));
    if (TICKET_LINKS.indexOf(how) < TICKET_LINKS.indexOf(ticket.link)) ticket.link = how;
    ticket.commit_count += commits;
  };
  for (const { tickets: named, changes } of entries.filter(changesCode)) {
    // Beside a ticket, the number of the pull request that merged it says nothing new.
    const ofTracker = named.filter(({ id }) => !isForgeId(id));
    const how = changes.includes("added") ? "added" : "changed";
    for (const { id } of ofTracker.length > 0 ? ofTracker : named) link(id, how, 1);
  }
  for (const { file, line, end_line } of symbol.exists ? symbol.definitions : []) {
    const lines = readText(history.context, file).split("\n");
    const firstOwn = commentStartAbove(lines, line);
    const firstCode = lines.findIndex((text) => CODE_LINE.test(text)) + 1;
    for (const comment of commentsInFile(history, file)) {
      if (comment.line >= firstOwn && comment.line <= end_line) link(comment.ticket, "comment", 0);
      else if (comment.line < firstCode) link(comment.ticket, "file_comment", 0);
    }
  }
  return [...tickets.values()].sort((a, b) => TICKET_LINKS.indexOf(a.link) - TICKET_LINKS.indexOf(b.link));
}
