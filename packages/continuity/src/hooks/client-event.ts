import { resolve } from "node:path";
import { type Context, locateProject } from "@worklore/kernel";

export interface HookInput {
  client?: string;
  event?: string;
}

/** The fields that the clients' events have in common, where they are given. */
export interface ClientEvent {
  cwd: string;
  source: string | undefined;
  prompt: string | undefined;
  session_id: string | undefined;
  isCursor: boolean;
}

const STDIN_PATIENCE_MS = 300;

/** An event that is absent or is not JSON is one with no fields. */
export async function readEvent(given: string | undefined, { session }: Context): Promise<ClientEvent> {
  let event: Record<string, unknown> = {};
  try {
    event = { ...JSON.parse((given ?? (await readStdin())).trim()) };
  } catch {}
  const text = (value: unknown): string | undefined => (typeof value === "string" && value !== "" ? value : undefined);
  const folder = text(event.cwd) ?? text(Array.isArray(event.workspace_roots) && event.workspace_roots[0]);
  return {
    cwd: resolve(session.cwd, folder ?? "."),
    source: text(event.source),
    prompt: text(event.prompt),
    session_id: text(event.session_id) ?? text(event.conversation_id),
    isCursor: event.hook_event_name === "sessionStart",
  };
}

/** The agent may have moved to another worktree than the one that the client starts hooks in. */
export async function hookContext(context: Context, { cwd }: ClientEvent): Promise<Context> {
  const isSamePlace = cwd === context.session.cwd || cwd === context.project.root;
  const project = isSamePlace ? context.project : await locateProject(cwd).catch(() => context.project);
  return { ...context, project, mustNotWait: true };
}

/** A client that leaves the pipe open does not hold up the hook. */
function readStdin(): Promise<string> {
  const { stdin } = process;
  if (stdin.isTTY) return Promise.resolve("");
  return new Promise((done) => {
    const chunks: string[] = [];
    const finish = (): void => {
      clearTimeout(timer);
      stdin.destroy();
      done(chunks.join(""));
    };
    // What has arrived is read before giving up, however busy the machine was.
    const timer = setTimeout(() => setImmediate(finish), STDIN_PATIENCE_MS);
    stdin.setEncoding("utf8").on("end", finish).on("error", finish);
    stdin.on("data", (chunk: string) => chunks.push(chunk));
  });
}
