import { explainFault, WorkloreError } from "../errors.js";
import { ownCheckout } from "../project/own-checkout.js";
import type { Project } from "../project/project.js";
import { Session } from "../project/session.js";
import { RedactionLog } from "../redaction/redaction-log.js";
import { markedArguments } from "./argument-marks.js";
import type { Caller } from "./caller.js";
import { withNotices } from "./notices.js";
import type { AnyOperation, Handler, Progress } from "./operation.js";

type Input = Record<string, unknown>;

/** Where and for whom a call runs. */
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
  const redactions = new RedactionLog();
  const input = scrubArguments(operation, parseInput(operation, rawInput ?? {}), redactions);
  const session = options.session ?? new Session({ cwd: options.cwd });
  const signal = options.signal ?? new AbortController().signal;
  try {
    signal.throwIfAborted();
    const caller = options.caller ?? session.caller;
    // The code loads while git is finding the project.
    const [, handler, ...preparations] = await Promise.all([
      session.project(),
      operation.load(),
      ...session.callbacks("beforeCall").map((prepare) => prepare({ operation, input, session, caller })),
    ]);
    const usualWorktree = preparations.find((each) => each?.worktree)?.worktree;
    const project = await chooseCheckout(session, input.worktree, usualWorktree);
    const progress = options.onProgress ?? (() => {});
    const erases = operation.effect === "destructive";
    const context = { project, session, caller, signal, progress, redactions, erases, notices: new Set<string>() };
    const run = async () => redactions.addTo(await (handler as Handler<unknown, unknown>)(input, context));
    return await withNotices(operation, context, run);
  } catch (error) {
    const fault = explainFault(error);
    if (operation.resultOnError === undefined || !(fault instanceof WorkloreError)) throw fault;
    session.warn(fault.message);
    return operation.resultOnError;
  } finally {
    if (!options.session) await session.close();
  }
}

/** The checkout that the call names, else the caller's usual one, else the session's. */
async function chooseCheckout(session: Session, named: unknown, usual: string | undefined): Promise<Project> {
  if (typeof named !== "string") return (usual && (await ownCheckout(session, usual))) || session.project();
  const project = await session.project(named);
  if (await ownCheckout(session, named)) return project;
  const cause = `${named} belongs to the repository that this one was copied from.`;
  throw new WorkloreError("unknown_worktree", cause, "Name a worktree of this one.");
}

/** Arguments also reach commits, documents and GitHub, which the store never sees. */
function scrubArguments(operation: AnyOperation, input: Input, log: RedactionLog): Input {
  if (operation.effect === "read") return input;
  const verbatim = markedArguments(operation, "isVerbatim");
  const scrub = (name: string, value: unknown): unknown => (verbatim.includes(name) ? value : log.scrub(value, name));
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, scrub(name, value)]));
}

function parseInput(operation: AnyOperation, rawInput: unknown): Input {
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
