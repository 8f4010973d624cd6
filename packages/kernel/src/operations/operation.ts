import type * as z from "zod";
import type { Project } from "../project/project.js";
import type { Session } from "../project/session.js";
import type { RedactionLog } from "../redaction/redaction-log.js";
import type { Caller } from "./caller.js";

/** How far a long call has come. */
export interface Progress {
  message: string;
  done: number;
  total: number;
}

/** What a running operation is given beside its input. */
export interface Context {
  /** The checkout that the call is about: the `worktree` argument's, else the session's own. */
  project: Project;
  session: Session;
  /** Absent means the session's own. */
  caller?: Caller;
  signal: AbortSignal;
  /** Where the store notes the credentials that it takes out of this call's writes. */
  redactions?: RedactionLog;
  /** What the caller must know beside the answer. It is added to the result and its text, or to the error. */
  notices?: Set<string>;
  /** Set for a hook: nothing is created, migrated, locked or parsed for it. */
  mustNotWait?: boolean;
  /** Set for a destructive operation: the newest backup is made again without what its writes remove. */
  erases?: boolean;
  progress(update: Progress): void;
}

/** An operation's implementation. */
export type Handler<Input, Result> = (input: Input, context: Context) => Promise<Result> | Result;

/** `read` may still refresh rebuildable indexes. A read-only server serves nothing else. */
export type Effect = "read" | "write" | "destructive";

/** The one definition from which the library function, the command, the MCP tool and the reference are made. */
export interface Operation<Schema extends z.ZodObject = z.ZodObject, Result = unknown, Does extends Effect = Effect> {
  /** In snake_case. The command is the same words in kebab-case. */
  name: string;
  /** The command, where it is a word under another: `hook session-start`. */
  command?: `${string} ${string}`;
  /** What it answers and when to use it. */
  summary: string;
  toolset: string;
  effect: Does;
  /** Flat: strings, numbers, booleans, enums and lists of those. */
  input: Schema;
  /** What a read-only server serves in its place, where an optional argument would have it store something. */
  readOnlyForm?: AnyOperation;
  /** Set on operations for the command line and the library alone. */
  servedOverMcp?: false;
  /** Set on decisions that are a person's to make. A client that can is asked to have each call approved. */
  needsPerson?: true;
  /** Set where a call runs a command that the caller or the repository chooses. Off over HTTP by default. */
  runsCommands?: true;
  /** Set where a call pushes or posts to another system, or brings back what strangers wrote there. */
  reachesOut?: true;
  /** The result is an array, and the command always prints one JSON line an item. */
  printsJsonLines?: true;
  /** Makes this a check: the command exits 1 when it returns true. */
  hasFindings?(result: Result): boolean;
  /** The result to give, with a warning, in place of an expected error. For hooks, which must not stop their client. */
  resultOnError?: Result;
  /** Imports the implementation, so that start-up pays only for the operation that runs. */
  load(): Promise<Handler<z.output<Schema>, Result>>;
  render(result: Result): string;
  /** Forms of the result for other programs, which the command prints for `--format NAME`. They get every page. */
  formats?: Record<string, { render(result: Result): string }>;
}

/** `input` may be a function, so that start-up builds only the schema of the operation that runs. */
export function defineOperation<Schema extends z.ZodObject, Result, Does extends Effect>({
  input,
  ...operation
}: Omit<Operation<Schema, Result, Does>, "input"> & { input: Schema | (() => Schema) }): Operation<
  Schema,
  Result,
  Does
> {
  let schema: Schema | undefined;
  return {
    ...operation,
    get input() {
      schema ??= typeof input === "function" ? input() : input;
      return schema;
    },
  };
}

/** An operation in a list of mixed ones. */
export type AnyOperation = Omit<Operation, "load"> & { load(): Promise<Handler<never, unknown>> };

/** The words that run an operation on the command line. */
export function commandName(operation: AnyOperation): string {
  return operation.command ?? kebabCase(operation.name);
}

/** `find_callers` becomes `find-callers`. */
export function kebabCase(name: string): string {
  return name.replaceAll("_", "-");
}
