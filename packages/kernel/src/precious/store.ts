import type { Kysely } from "kysely";
import type { AnyTables } from "./section.js";

/** What is left to do once a write's transaction has ended. */
export interface PendingWrite {
  onCommit(): Promise<void>;
  onFailure(): void;
}

/** All that differs between the database servers that can hold precious data. */
export interface PreciousStore {
  /**
   * A transaction with the access mode "read only" sees one state and waits for no writer.
   * Any other runs alone among all writers of all processes, so it may read, decide and then write.
   */
  kysely: Kysely<AnyTables>;
  /** Absent on a server. */
  file?: string;
  /** The time by the store's clock, which every process that shares the store agrees on. */
  now(transaction: Kysely<AnyTables>): Promise<string> | string;
  /** The tables that hold data, without those that the server keeps for itself. */
  tableNames(transaction: Kysely<AnyTables>): Promise<string[]>;
  /** Makes room for the first tables, in the transaction that creates them. */
  create?(transaction: Kysely<AnyTables>): Promise<void>;
  /** Keeps a copy of the committed state, ahead of a change that is hard to undo. */
  backUp?(reason: string): void;
  /** Called last in a write's transaction. If it `erases`, the newest backup must not keep what it removed. */
  beforeCommit?(erases: boolean): PendingWrite | undefined;
  /** Whether its file was deleted or moved, so that nobody else would see what it writes. */
  isDetached?(): boolean;
  close(): Promise<void>;
}
