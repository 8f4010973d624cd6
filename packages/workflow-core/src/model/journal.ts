import type { PhaseRow, Ticket } from "../store/tables.js";

export interface Entry {
  ticket?: Ticket;
  phase?: PhaseRow;
  details?: Record<string, unknown>;
}

/** What the rules of the model need of a transaction. A ticket is stored only if a change to it was recorded. */
export interface Journal {
  readonly now: string;
  readonly actor: string | null;
  /** Whether a person makes the change. Nobody else may take a ticket past a gate. */
  readonly byPerson: boolean;
  record(action: string, entry: Entry): void;
}
