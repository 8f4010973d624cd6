import { existsSync, realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { type Context, oneLine, projectPath, WorkloreError } from "@worklore/kernel";
import { isPerson } from "../agents/identify.js";
import { callerOf } from "../agents/presence.js";
import { readLifecycle, readPriorities, readSettings } from "../config/settings.js";
import type { Lifecycle } from "../model/plan-phases.js";
import { choosePriority, type Priority, STANDARD_PRIORITIES } from "../model/priority.js";
import type { Ledger } from "../store/ledger.js";
import { withLedger } from "../store/transactions.js";
import { listColumn } from "../tickets/new-ticket.js";
import { dependencyEdges } from "../transfer/reconcile.js";
import { addImported, type Incoming, recordOf, updateImported } from "./apply-ticket.js";
import { findTrackers, readPath, type Source } from "./find-sources.js";
import { type Links, linkTickets } from "./link-tickets.js";
import { type Match, matchTickets } from "./match-tickets.js";
import type { Problem, Problems } from "./source-ticket.js";
import { plainWords } from "./status-labels.js";

export interface ImportReport extends Problems {
  created: number;
  updated: number;
  unchanged: number;
  sources: { format: Source["format"]; path: string; tickets: number }[];
}

interface Setting {
  root: string;
  lifecycle: Lifecycle;
  priorities: string[];
  report: ImportReport;
}

const ERRORS_SHOWN = 5;
const PRIORITY_WORDS = [
  /\b(critical|urgent|blocker|highest|p?0)\b/,
  /\b(high|major|p?1)\b/,
  /\b(medium|normal|p?2)\b/,
  /\b(low|lowest|minor|trivial|p?[34])\b/,
];

export async function importTickets({ from }: { from?: string }, context: Context): Promise<ImportReport> {
  const { root } = context.project;
  const lifecycle = await readLifecycle(context);
  const priorities = await readPriorities(context);
  const report: ImportReport = { created: 0, updated: 0, unchanged: 0, errors: [], warnings: [], sources: [] };
  const sources = await findSources(from, context, lifecycle, report);
  if (sources.some((source) => source.tickets.length > 0)) {
    await withLedger(context, async (ledger) => {
      ledger.byPerson = isPerson({}, context);
      for (const source of sources) {
        // What is stored is redacted, and only the same text can be compared with it.
        const tickets = source.tickets.map((ticket) => context.redactions?.scrub(ticket, ticket.id) ?? ticket);
        await importSource(ledger, { ...source, tickets }, { root, lifecycle, priorities, report });
      }
    });
  } else if (report.errors.length > 0) {
    const shown = report.errors.slice(0, ERRORS_SHOWN).map(({ file, message }) => `${file}: ${message}`);
    throw new WorkloreError("unreadable_tickets", shown.join("\n"), "Correct it and try again. Nothing was imported.");
  }
  const shorten = ({ file, message }: Problem): Problem => ({ file: shownPath(root, file), message });
  return { ...report, errors: report.errors.map(shorten), warnings: report.warnings.map(shorten) };
}

async function findSources(
  from: string | undefined,
  context: Context,
  { fields }: Lifecycle,
  problems: Problems,
): Promise<Source[]> {
  const { project, session } = context;
  const settings = await readSettings(context, "tickets");
  const directory = projectPath(project, settings.directory) || ".";
  const named = from === undefined ? undefined : resolve(session.cwd, from);
  if (named && !existsSync(named))
    throw new WorkloreError("file_not_found", `${from} does not exist.`, "Give a file or a folder of tickets.");
  const start = realpathSync(named ?? project.root);
  // A person at the command line may name any file; a server's client may not.
  if (callerOf(context).isClient) projectPath(project, start);
  const checkFound = (path: string): void => void projectPath({ ...project, root: start }, path);
  const search = { ...settings, directory, fields, problems, checkFound };
  const sources = named ? readPath(start, search) : findTrackers(start, search);
  if (sources.length > 0 || problems.errors.length > 0) return sources;
  const nextStep = `Name their file or folder with \`from\`. Without it, .beads, .taskmaster, backlog and ${directory} are tried.`;
  throw new WorkloreError("tickets_not_found", `No tickets were found in ${start}.`, nextStep);
}

async function importSource(
  ledger: Ledger,
  { format, path, tickets }: Source,
  { root, lifecycle, priorities, report }: Setting,
): Promise<void> {
  const origin = shownPath(root, path);
  report.sources.push({ format, path: origin, tickets: tickets.length });
  const ids = new Set((await ledger.db.selectFrom("tickets").select("id").execute()).map((row) => row.id));
  const matches = await matchTickets(ledger.db, root, origin, tickets);
  const links = linkTickets(matches, tickets, { ids, edges: await dependencyEdges(ledger.db) }, report);
  const changed = new Map<string, Incoming>();
  for (const source of tickets) {
    const { id, earlier } = matches.get(source) as Match;
    const warn = (message: string): unknown => report.warnings.push({ file: source.file, message });
    const own = links.get(id) as Links;
    const status = source.milestones.at(-1);
    const columns = {
      title: oneLine(source.title) || id,
      description: source.description.replaceAll("\0", ""),
      ...readPriority(source.priority, priorities, warn),
      labels: listColumn(source.labels.map(oneLine)),
      components: listColumn(source.components.map(oneLine)),
      metadata: JSON.stringify({ ...source.metadata, source_status: status }),
      parent_id: own.parent,
      source: shownPath(root, source.file),
    };
    const incoming = { id, origin, source, columns, links: own };
    if (!earlier) {
      if (id !== source.id) warn(`${source.id} is imported as ${id}, because that id is taken or not usable.`);
      addImported(ledger, incoming, lifecycle);
      report.created++;
    } else if (JSON.stringify(recordOf(incoming)) === JSON.stringify(earlier)) report.unchanged++;
    else changed.set(id, incoming);
  }
  for (const ticket of await ledger.tickets([...changed.keys()])) {
    const incoming = changed.get(ticket.row.id) as Incoming;
    const objection = await ledger.attempt(ticket, () => updateImported(ledger, ticket, incoming, lifecycle));
    if (!objection) report.updated++;
    else report.errors.push({ file: incoming.source.file, message: `${objection} A person can import this change.` });
  }
  await ledger.settle();
}

/** The project's priority of that name, else the one at the same height in its order. */
function readPriority(label: string | undefined, order: string[], warn: (message: string) => void): Priority {
  const words = plainWords(label ?? "");
  const own = order.find((name) => `${words} `.startsWith(`${plainWords(name)} `));
  if (own || words === "") return choosePriority(order, own);
  const level = PRIORITY_WORDS.findIndex((pattern) => pattern.test(words));
  if (level === -1) warn(`The priority "${label}" is not understood, so the default is used.`);
  const standard = STANDARD_PRIORITIES[level];
  const scaled = order[Math.round((level * (order.length - 1)) / (STANDARD_PRIORITIES.length - 1))];
  return choosePriority(order, standard && (order.includes(standard) ? standard : scaled));
}

/** From the project's root if it is inside, so that it is the same in every worktree and clone. */
function shownPath(root: string, path: string): string {
  return path.startsWith(root + sep) ? relative(root, path).split(sep).join("/") : path;
}
