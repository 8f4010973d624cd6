import type * as z from "zod";
import { explainFault, WorkloreError } from "../errors.js";
import { Session } from "../project/session.js";
import type { Caller } from "./caller.js";
import type { AnyOperation, Handler, Operation, Progress } from "./operation.js";

export interface CallOptions {
  /** A folder of the project. Defaults to the current one; ignored when `session` is given. */
  cwd?: string;
  /** Keeps databases and caches open between calls. Without one, each call opens and closes its own. */
  session?: Session;
  /** Tells apart the clients that share a session. */
  caller?: Caller;
  signal?: AbortSignal;
  onProgress?(update: Progress): void;
}

/** Runs an operation. Library, CLI and MCP all come through here, so their defaults and errors cannot differ. */
export async function invoke(operation: AnyOperation, rawInput: unknown, options: CallOptions = {}): Promise<unknown> {
  const input = parseInput(operation, rawInput ?? {});
  const session = options.session ?? new Session({ cwd: options.cwd });
  const signal = options.signal ?? new AbortController().signal;
  try {
    signal.throwIfAborted();
    const caller = options.caller ?? session.caller;
    // The code loads while git is finding the project.
    const [, usual, handler] = await Promise.all([
      session.project(),
      session.options.beforeCall?.({ operation, input, session, caller }),
      operation.load(),
    ]);
    const worktree = typeof input.worktree === "string" ? input.worktree : usual?.worktree;
    const project = await session.project(worktree);
    const progress = options.onProgress ?? (() => {});
    return await (handler as Handler<unknown, unknown>)(input, { project, session, caller, signal, progress });
  } catch (error) {
    const fault = explainFault(error);
    if (operation.resultOnError === undefined || !(fault instanceof WorkloreError)) throw fault;
    session.warn(fault.message);
    return operation.resultOnError;
  } finally {
    if (!options.session) await session.close();
  }
}

export type LibraryFunction<Schema extends z.ZodObject, Result> = (
  ...args: Record<string, never> extends z.input<Schema>
    ? [input?: z.input<Schema>, options?: CallOptions]
    : [input: z.input<Schema>, options?: CallOptions]
) => Promise<Result>;

export function toFunction<Schema extends z.ZodObject, Result>(
  operation: Operation<Schema, Result>,
): LibraryFunction<Schema, Result> {
  return (...[input, options]) => invoke(operation, input, options) as Promise<Result>;
}

function parseInput(operation: AnyOperation, rawInput: unknown): Record<string, unknown> {
  const known = Object.keys(operation.input.shape);
  const parsed = operation.input.safeParse(rawInput, {
    jitless: true,
    error: (issue) => (issue.input === undefined ? "is required" : undefined),
  });
  const problems = [
    ...(parsed.error?.issues ?? []).map((issue) => `${issue.path.join(".") || "input"}: ${issue.message}`),
    ...Object.keys(rawInput as object)
      .filter((key) => !known.includes(key))
      .map((key) => `${key}: is not an argument`),
  ];
  if (parsed.success && problems.length === 0) return parsed.data;
  const usage = `${operation.name} takes: ${known.join(", ") || "no arguments"}.`;
  throw new WorkloreError("invalid_input", problems.join("; "), usage);
}
