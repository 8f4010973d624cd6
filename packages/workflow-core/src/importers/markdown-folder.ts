import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { compileGlob, invalidConfig, PatternTimer } from "@worklore/kernel";
import { parse } from "yaml";
import type { MetadataField } from "../model/metadata.js";
import { type MarkdownOptions, readMarkdownTicket } from "./markdown-ticket.js";
import { attempt, MAX_TICKET_BYTES, readText } from "./read-text.js";
import type { Problems, SourceState, SourceTicket } from "./source-ticket.js";
import { plainWords, stateOfLabel } from "./status-labels.js";

export interface FolderOptions {
  fields: MetadataField[];
  pattern: string;
  id_regex?: string;
}

const NOT_A_TICKET = /^(readme|index|changelog|contributing|agents|claude|_?(\d+[-_])?(ticket[-_])?template)\./i;

/** Backlog.md's folders, each with what it says about the tickets in it. Earlier ones keep an id that two share. */
export const BACKLOG_FOLDERS: [folder: string, state?: SourceState][] = [
  ["tasks"],
  ["completed", "closed"],
  ["drafts", "deferred"],
  ["archive/tasks", "cancelled"],
  ["archive/drafts", "cancelled"],
];

/** Links are left out, since a cloned repository could point them at the user's own files. */
export function ticketFiles(folder: string, pattern: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const matches = compileGlob(pattern.toLowerCase());
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith(".") && !NOT_A_TICKET.test(entry.name))
    .filter((entry) => matches(entry.name.toLowerCase()))
    .map((entry) => entry.name)
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => join(folder, name));
}

export function readMarkdownFiles(
  files: string[],
  options: Omit<FolderOptions, "pattern"> & Pick<MarkdownOptions, "stateOfColumn">,
  problems: Problems,
): SourceTicket[] {
  const ids = options.id_regex === undefined ? [] : matchIds(options.id_regex, files);
  return files.flatMap((file, index) =>
    attempt(file, problems, () => {
      const text = readText(file, MAX_TICKET_BYTES);
      if (text.trim() === "") throw new Error("It is empty.");
      return [readMarkdownTicket(text, file, { ...options, id: ids[index] }, problems)];
    }),
  );
}

export function readBacklog(folder: string, fields: MetadataField[], problems: Problems): SourceTicket[] {
  const config = join(folder, "config.yml");
  const columns = attempt(config, problems, (): string[] => {
    const statuses: unknown = existsSync(config)
      ? parse(readText(config, MAX_TICKET_BYTES), { logLevel: "silent" })?.statuses
      : [];
    return Array.isArray(statuses) ? statuses.map((status) => plainWords(String(status))) : [];
  });
  const stateOfColumn = (label: string): SourceState | undefined => {
    const position = columns.indexOf(plainWords(label));
    if (position === -1 || stateOfLabel(label)) return undefined;
    if (position === 0) return "open";
    return position === columns.length - 1 ? "closed" : undefined;
  };
  return BACKLOG_FOLDERS.flatMap(([name, state]) =>
    readMarkdownFiles(ticketFiles(join(folder, name), "*.md"), { fields, stateOfColumn }, problems).map((ticket) =>
      state && ticket.state !== "closed" && ticket.state !== "cancelled" ? { ...ticket, state } : ticket,
    ),
  );
}

function matchIds(pattern: string, files: string[]): (string | undefined)[] {
  try {
    const regex = new RegExp(pattern);
    const matches = new PatternTimer("tickets.id_regex").run(() => files.map((file) => regex.exec(basename(file))));
    return matches.map((match) => match?.[1] || match?.[0] || undefined);
  } catch (error) {
    throw error instanceof SyntaxError ? invalidConfig(`tickets.id_regex: ${error.message}`) : error;
  }
}
