import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import {
  getSymbolHistory,
  getTicketImpact,
  governingDecisions,
  type HistoryEntry,
  readCommits,
  type Work,
} from "@worklore/traceability";
import { type FileConflict, findConflicts, readWorkflow, ticketsById } from "@worklore/workflow-core/ledger";
import { unlessExpected } from "../expected-errors.js";
import { searchStored } from "../search/search.js";
import type { Link } from "../store/memories.js";
import { type Db, readMemory } from "../store/transactions.js";
import type { Entry } from "./entry.js";
import { resolveSubject } from "./subjects.js";
import { decisionEntry, memoryEntries, ticketEntry } from "./to-entries.js";

export interface Facts {
  subject: { kind: Link["kind"]; name: string; file: string | null };
  decisions: Page<Entry>;
  /** Notes, retros and handoffs that are tied to it, then those that name it. */
  memories: Page<Entry>;
  tickets: Page<Entry>;
  commits: Page<{ sha: string; subject: string }>;
  claims: FileConflict[];
}

const MAX_MEMORIES = 500;
const MAX_COMMITS = 200;
const MAX_SEARCHED = 50;
const TEXT_CHARACTERS = 400;
/** The characters of a reply that each list may take. */
const ROOM = { decisions: 3_000, memories: 5_000, tickets: 2_000, commits: 1_000 };

export async function getFacts(input: PageInput & { about: string }, context: Context): Promise<Facts> {
  const subject = await resolveSubject(context, input.about);
  const { kind, name, path } = subject;
  const { commits, formerNames } = await historyOf(context, subject);
  const ofCommits = commits.flatMap(({ tickets }) => tickets.map(({ id }) => id));
  const ticketIds = [...new Set(kind === "ticket" ? [name, ...ofCommits] : ofCommits)];
  const { tickets, claims } = await readWorkflow(context, async (state) => ({
    tickets: await ticketsById(state, ticketIds),
    claims: path ? await findConflicts(state, [path], []) : [],
  }));
  const title = tickets.find(({ id }) => id === name)?.title;
  const works: Record<Link["kind"], Work> = {
    ticket: { ticket: name, text: title },
    symbol: { symbols: [input.about] },
    file: { files: [name] },
    folder: { files: [name] },
  };
  const governing = await governingDecisions(context, works[kind], { bindingOnly: true });
  const decisions = governing.map(({ decision }) => decisionEntry(decision));
  const subjects = commits.map(({ sha, subject }) => ({ sha, subject }));
  const shortened = (entry: Entry): Entry => ({ ...entry, text: entry.text.slice(0, TEXT_CHARACTERS) });
  const page = (entries: Entry[], room: number) =>
    paginate(input.limit ? entries : entries.map(shortened), input, room);
  return {
    subject: { kind, name, file: path },
    decisions: page(decisions, ROOM.decisions),
    memories: page(await memoriesOf(context, subject, formerNames), ROOM.memories),
    tickets: page(tickets.map(ticketEntry), ROOM.tickets),
    commits: paginate(subjects, input, ROOM.commits),
    claims,
  };
}

interface History {
  commits: Pick<HistoryEntry, "sha" | "subject" | "tickets">[];
  formerNames?: string[];
}

/** What is not committed yet has no history, and may still have notes. */
async function historyOf(context: Context, { kind, name }: Link): Promise<History> {
  const { session, signal, project } = context;
  const scope = { limit: MAX_COMMITS, worktree: project.root };
  if (kind === "folder") {
    const commits = await readCommits(context, { limit: MAX_COMMITS }).catch(unlessExpected);
    const isInside = (file: { current_path: string }) => name === "." || file.current_path.startsWith(`${name}/`);
    return { commits: commits?.filter(({ files }) => files.some(isInside)) ?? [] };
  }
  if (kind === "ticket") {
    const impact = await getTicketImpact({ ticket_number: name, ...scope }, { session, signal }).catch(unlessExpected);
    return { commits: impact?.commits.items ?? [] };
  }
  const found = await getSymbolHistory({ qualified_name: name, ...scope }, { session, signal }).catch(unlessExpected);
  if (found) return { commits: found.items, formerNames: found.items.flatMap((at) => [at.qualified_name, at.file]) };
  return { commits: kind === "file" ? await readCommits(context, { path: name, limit: MAX_COMMITS }) : [] };
}

async function memoriesOf(context: Context, subject: Link, formerNames: string[] = []): Promise<Entry[]> {
  const { kind, name, path } = subject;
  const { linked, during } = await readMemory(context, async (db) => {
    const ofTicket = db.selectFrom("memories").select("id").where("ticket_id", "=", name).limit(MAX_MEMORIES);
    const during = kind === "ticket" ? await ofTicket.execute() : [];
    return { linked: await possiblyLinked(db, subject, formerNames), during };
  });
  const word = subject.local_name ?? name;
  const { stored } = await searchStored(context, {
    text: word,
    kinds: ["note", "retro", "handoff"],
    count: MAX_SEARCHED,
  });
  const ids = [...linked, ...during].map(({ id }) => id);
  const entries = await memoryEntries(context, [...ids, ...stored.map(({ owner }) => owner)]);
  const isWithin = (file: string | null): boolean =>
    kind === "folder" ? `${file}`.startsWith(path ? `${path}/` : "") : kind === "file" && file === path;
  const naming = new RegExp(String.raw`(?<!\w)${word.replace(/\W/g, "\\$&")}(?!\w)`);
  return entries.filter(
    ({ id, about, text }) =>
      about.some((each) => each.name === name || each.name.startsWith(`${name}.`) || isWithin(each.file)) ||
      during.some((row) => row.id === id) ||
      naming.test(text),
  );
}

/** By any name or content that the subject has had. Only following each link shows whether it leads there today. */
function possiblyLinked(db: Db, { kind, name, path, symbol_hash, file_hash }: Link, formerNames: string[]) {
  const names = [...new Set([name, path ?? name, ...formerNames])];
  const links = db.selectFrom("memory_links").where((eb) => {
    const byName = [eb("name", "in", names), eb("path", "in", names)];
    const byContent = [eb("symbol_hash", "=", symbol_hash ?? ""), eb("file_hash", "=", file_hash ?? "")];
    return eb.or([...byName, ...byContent, ...(kind === "folder" ? [eb("path", "like", `${path}%`)] : [])]);
  });
  const memories = links.innerJoin("memories", "id", "memory_id").select("id");
  return memories.orderBy("written_at", "desc").limit(MAX_MEMORIES).execute();
}
