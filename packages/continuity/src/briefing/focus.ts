import type { TicketHead } from "../store/tickets.js";

/** What a session is about, as far as can be told at its start. */
export interface Focus {
  branch: string | null;
  /** From the project's root; empty at the root. */
  folder: string;
  ticket: TicketHead | undefined;
  /** Uncommitted, then named by the prompt or handoff, then changed on this branch. */
  files: string[];
  /** The prompt, the ticket's title, the branch's name and the handoff's next focus. */
  words: string;
}
