import { type Context, type Page, type PageInput, paginate, WorkloreError } from "@worklore/kernel";
import {
  getSymbolHistory,
  getTicketImpact,
  governingDecisions,
  type HistoryEntry,
  readCommits,
  type Work,
} from "@worklore/traceability";
import { type FileConflict, findConflicts, readWorkflow, ticketsById } from "@worklore/workflow-core/ledger";
import { searchStored } from "../search/search.js";
import type { Link } from "../store/memories.js";
import { readMemory } from "../store/transactions.js";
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
const TEXT_CHARACTERS = 400;

export async function getFacts(input: PageInput & { about: string }, context: Context): Promise<Facts> {
  const subject = await resolveSubject(context, input.about);
  const { kind, name, path } = subject;
  const { commits, formerNames } = await historyOf(context, subject);
  const ticketIds = [
    ...new Set([
      ...(kind === "ticket" ? [name] : []),
      ...commits.flatMap(({ tickets }) => tickets.map(({ id }) => id)),
    ]),
  ];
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
  const page = (entries: Entry[], room: number): Page<Entry> =>
    paginate(
      entries.map((entry) => (input.limit ? entry : { ...entry, text: entry.text.slice(0, TEXT_CHARACTERS) })),
      input,
      room,
    );
  return {
    subject: { kind, name, file: path },
    decisions: page(
      governing.map(({ decision }) => decisionEntry(decision)),
      3_000,
    ),
    memories: page(await memoriesOf(context, subject, formerNames), 5_000),
    tickets: page(tickets.map(ticketEntry), 2_000),
    commits: paginate(
      commits.map(({ sha, subject }) => ({ sha, subject })),
      input,
      1_000,
    ),
    claims,
  };
}

type Commit = Pick<HistoryEntry, "sha" | "subject" | "tickets">;

async function historyOf(
  context: Context,
  { kind, name }: Link,
): Promise<{ commits: Commit[]; formerNames: string[] }> {
  const { session, signal, project } = context;
  const scope = { limit: MAX_COMMITS, worktree: project.root };
  try {
    if (kind === "folder") {
      const commits = await readCommits(context, { limit: MAX_COMMITS });
      const isInside = ({ current_path }: { current_path: string }): boolean =>
        name === "." || current_path.startsWith(`${name}/`);
      return { commits: commits.filter(({ files }) => files.some(isInside)), formerNames: [] };
    }
    if (kind === "ticket") {
      const impact = await getTicketImpact({ ticket_number: name, ...scope }, { session, signal });
      return { commits: impact.commits.items, formerNames: [] };
    }
    const { items } = await getSymbolHistory({ qualified_name: name, ...scope }, { session, signal });
    return { commits: items, formerNames: items.flatMap((entry) => [entry.qualified_name, entry.file]) };
  } catch (error) {
    // What is not committed yet has no history, and may still have notes.
    if (!(error instanceof WorkloreError)) throw error;
    return {
      commits: kind === "file" ? await readCommits(context, { path: name, limit: MAX_COMMITS }) : [],
      formerNames: [],
    };
  }
}

async function memoriesOf(context: Context, subject: Link, formerNames: string[]): Promise<Entry[]> {
  const { kind, name, path, symbol_hash, file_hash } = subject;
  const names = [...new Set([name, path ?? name, ...formerNames])];
  const { linked, during } = await readMemory(context, async (db) => ({
    linked: await db
      .selectFrom("memory_links")
      .innerJoin("memories", "id", "memory_id")
      .select("id")
      .where((eb) =>
        eb.or([
          eb("name", "in", names),
          eb("path", "in", names),
          eb("symbol_hash", "=", symbol_hash ?? ""),
          eb("file_hash", "=", file_hash ?? ""),
          ...(kind === "folder" ? [eb("path", "like", `${path}%`)] : []),
        ]),
      )
      .orderBy("written_at", "desc")
      .limit(MAX_MEMORIES)
      .execute(),
    during:
      kind === "ticket"
        ? await db.selectFrom("memories").select("id").where("ticket_id", "=", name).limit(MAX_MEMORIES).execute()
        : [],
  }));
  const word = subject.local_name ?? name;
  const { stored } = await searchStored(context, { text: word, kinds: ["note", "retro", "handoff"], count: 50 });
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
