import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readBeads } from "./beads.js";
import { BACKLOG_FOLDERS, type FolderOptions, readBacklog, readMarkdownFiles, ticketFiles } from "./markdown-folder.js";
import { attempt, MAX_TRACKER_BYTES, readText } from "./read-text.js";
import type { Problems, SourceTicket } from "./source-ticket.js";
import { readTaskMaster, taskLists } from "./task-master.js";

export interface Source {
  format: "markdown" | "backlog" | "beads" | "task-master";
  /** The file or folder within which its ids mean something. */
  path: string;
  tickets: SourceTicket[];
}

export interface Search extends FolderOptions {
  directory: string;
  problems: Problems;
  /** Throws for a path that was found, not named, and leads where it may not. */
  checkFound(realPath: string): void;
}

const BACKLOG_PARTS = [...BACKLOG_FOLDERS.map(([folder]) => folder), "config.yml"];
const TRACKER_FILES = [
  [".beads/issues.jsonl", ".beads/beads.jsonl", "issues.jsonl", "beads.jsonl"],
  [".taskmaster/tasks/tasks.json", "tasks/tasks.json", "tasks.json"],
];

/** The trackers that a project's folder holds, in their usual places. */
export function findTrackers(folder: string, search: Search): Source[] {
  const present = (paths: string[]): string[] => {
    const found = paths.map((path) => join(folder, path)).filter(existsSync);
    for (const path of found) search.checkFound(realpathSync(path));
    return found;
  };
  const files = TRACKER_FILES.flatMap((paths) => present(paths).slice(0, 1));
  const backlogs = present(["backlog", ".backlog", "."]).filter(isBacklog);
  // Only to check where the parts lead.
  for (const path of backlogs) present(BACKLOG_PARTS.map((part) => join(path.slice(folder.length), part)));
  const ticketFolders = present([search.directory]).filter(isFolder);
  const { fields, problems } = search;
  return [
    ...files.flatMap((file) => readFile(file, search)),
    ...backlogs.map((path): Source => ({ format: "backlog", path, tickets: readBacklog(path, fields, problems) })),
    ...ticketFolders.flatMap((path) => readFolder(path, search)),
  ];
}

/** What a path holds, told by its content. */
export function readPath(path: string, search: Search): Source[] {
  if (!isFolder(path)) return readFile(path, search);
  const trackers = findTrackers(path, search);
  return trackers.length > 0 ? trackers : readFolder(path, search);
}

function readFolder(path: string, search: Search): Source[] {
  const files = ticketFiles(path, search.pattern);
  return files.length > 0 ? [markdownSource(path, files, search)] : [];
}

function markdownSource(folder: string, files: string[], search: Search): Source {
  const tickets = readMarkdownFiles(files, search, search.problems);
  if (!isBacklog(dirname(folder)) || !["tasks", "completed", "drafts"].includes(basename(folder)))
    return { format: "markdown", path: folder, tickets };
  return { format: "backlog", path: dirname(folder), tickets };
}

function readFile(file: string, search: Search): Source[] {
  const { problems } = search;
  return attempt(file, problems, (): Source[] => {
    const text = readText(file, MAX_TRACKER_BYTES);
    if (!/^\s*(\{|\[\s*\{)/.test(text) && !/\.jsonl?$/i.test(file))
      return [markdownSource(dirname(file), [file], search)];
    const isLineByLine =
      (/\.jsonl$/i.test(file) && !/^\s*\[/.test(text)) || /^\{.*\}[ \t]*\n\s*\{/.test(text.trimStart());
    const json: unknown = isLineByLine ? undefined : JSON.parse(text);
    const lists = taskLists(json);
    if (lists.length > 0)
      return [{ format: "task-master", path: file, tickets: readTaskMaster(lists, file, problems) }];
    const lines = isLineByLine ? text.split("\n") : [json].flat().map((issue) => JSON.stringify(issue));
    return [{ format: "beads", path: file, tickets: readBeads(lines, file, problems) }];
  });
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function isBacklog(path: string): boolean {
  if (!isFolder(path) || !["tasks", "completed"].some((name) => isFolder(join(path, name)))) return false;
  return (
    /^\.?backlog$/.test(basename(path)) ||
    ["config.yml", "completed", "drafts"].some((name) => existsSync(join(path, name)))
  );
}
