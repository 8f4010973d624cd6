import { type Context, gitAnswer, insertRows, type Page, type PageInput } from "@worklore/kernel";
import type { AgentInput } from "../agents/enlist.js";
import { isPerson } from "../agents/identify.js";
import { randomToken } from "../model/ids.js";
import type { Ledger } from "../store/ledger.js";
import { selectPage } from "../store/queries.js";
import type { CommentRow, Ticket } from "../store/tables.js";
import { type Db, storedTicketId } from "../store/ticket-rows.js";
import { readWorkflow } from "../store/transactions.js";
import type { WorkflowState } from "../store/workflow-state.js";

/** What someone has said on a ticket. */
export type Comment = Pick<CommentRow, (typeof SHOWN)[number]>;

/** A note or retro that is about a ticket, or was written during work on it. */
export interface TicketNote {
  id: string;
  text: string;
  written_at: string;
}

/** What has been said about a ticket. */
export interface Discussion {
  /** Oldest first. */
  comments: Comment[];
  /** The latest few, newest first. */
  notes: TicketNote[];
}

declare module "@worklore/kernel" {
  interface Callbacks {
    /** Runs in the transaction that reads the ticket. */
    ticketNotes?(state: WorkflowState, ticketId: string): Promise<TicketNote[]>;
  }
}

const SHOWN = ["id", "author", "written_at", "text"] as const;

export async function readDiscussion(state: WorkflowState, id: string, { session }: Context): Promise<Discussion> {
  const notes: TicketNote[] = [];
  for (const read of session.callbacks("ticketNotes")) notes.push(...(await read(state, id)));
  return { comments: await commentsOn(state.db, id, "asc").execute(), notes };
}

export function listComments(input: PageInput & { ticket_id: string }, context: Context): Promise<Page<Comment>> {
  return readWorkflow(context, async ({ db }) =>
    selectPage(commentsOn(db, await storedTicketId(db, input.ticket_id), "asc"), input, (rows) => rows),
  );
}

/** A person goes by their name in git. It asks git, so call it before the transaction. */
export async function personsName(input: AgentInput, context: Context): Promise<string | undefined> {
  if (!isPerson(input, context)) return undefined;
  return (await gitAnswer(["config", "user.name"], { cwd: context.project.root })) ?? "a person";
}

export async function addComment(ledger: Ledger, ticket: Ticket, text: string, author: string): Promise<void> {
  const ticket_id = ticket.row.id;
  // An answer must come after what it answers, whatever the clock of the clone that asked.
  const last = await commentsOn(ledger.db, ticket_id, "desc").limit(1).executeTakeFirst();
  const earliest = Date.parse(last?.written_at ?? "") + 1 || 0;
  const written_at = new Date(Math.max(earliest, Date.parse(ledger.now))).toISOString();
  const id = `comment-${randomToken(9)}`;
  await insertRows(ledger.db, "comments", [{ ticket_id, id, author, written_at, edited_at: written_at, text }]);
  ledger.record("comment_added", { ticket, details: { comment_id: id } });
}

function commentsOn(db: Db, ticketId: string, order: "asc" | "desc") {
  const comments = db.selectFrom("comments").select(SHOWN).where("ticket_id", "=", ticketId);
  return comments.orderBy("written_at", order).orderBy("id", order);
}
