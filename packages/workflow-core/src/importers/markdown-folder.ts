import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
import { CONFIG_FILE, WorkloreError } from "@worklore/kernel";
import { parse } from "yaml";
import { matchesName } from "../files/patterns.js";
import type { MetadataField } from "../model/metadata.js";
import { type MarkdownOptions, readMarkdownTicket } from "./markdown-ticket.js";
import { attempt, MAX_TICKET_BYTES, readText } from "./read-text.js";
import type { Problems, SourceState, SourceTicket } from "./source-ticket.js";
import { plainWords, stateOfLabel } from "./status-labels.js";

export interface FolderOptions {
  fields: MetadataField[];
  pattern: string;
  id_regex?: string | undefined;
}

const NOT_A_TICKET = /^(readme|index|changelog|contributing|agents|claude|_?(\d+[-_])?(ticket[-_])?template)\./i;
const REGEX_TIME_LIMIT_MS = 1_000;

/** Backlog.md's folders, each with what it says about the tickets in it. Earlier ones keep an id that two share. */
const BACKLOG_FOLDERS: [folder: string, state?: SourceState][] = [
  ["tasks"],
  ["completed", "closed"],
  ["drafts", "deferred"],
  ["archive/tasks", "cancelled"],
  ["archive/drafts", "cancelled"],
];

/** Links are left out, since a cloned repository could point them at the user's own files. */
export function ticketFiles(folder: string, pattern: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith(".") && !NOT_A_TICKET.test(entry.name))
    .filter((entry) => matchesName(pattern.toLowerCase(), entry.name.toLowerCase()))
    .map((entry) => entry.name)
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => join(folder, name));
}

export function readMarkdownFiles(
  files: string[],
  options: Omit<FolderOptions, "pattern"> & Pick<MarkdownOptions, "stateOfColumn">,
  problems: Problems,
): SourceTicket[] {
  const ids =
    options.id_regex === undefined
      ? []
      : matchIds(
          options.id_regex,
          files.map((file) => basename(file)),
        );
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
    return position === 0 ? "open" : position === columns.length - 1 ? "closed" : undefined;
  };
  return BACKLOG_FOLDERS.flatMap(([name, state]) =>
    readMarkdownFiles(ticketFiles(join(folder, name), "*.md"), { fields, stateOfColumn }, problems).map((ticket) =>
      state && ticket.state !== "closed" && ticket.state !== "cancelled" ? { ...ticket, state } : ticket,
    ),
  );
}

/** The pattern comes with the repository, so it is run with a time limit. */
function matchIds(pattern: string, names: string[]): (string | undefined)[] {
  try {
    const script =
      "const regex = new RegExp(pattern); names.map((name) => regex.exec(name)).map((match) => match?.[1] || match?.[0] || undefined)";
    return runInNewContext(script, { pattern, names }, { timeout: REGEX_TIME_LIMIT_MS });
  } catch (error) {
    throw new WorkloreError(
      "invalid_config",
      `${CONFIG_FILE}: tickets.id_regex: ${(error as Error).message}`,
      "Correct the file and try again.",
    );
  }
}
