import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Context, gitEnvironment, gitText } from "@worklore/kernel";
import type { Sandbox } from "./store.js";

export interface CommandRun {
  command: string;
  /** Null if a signal ended it. */
  exit_code: number | null;
  timed_out: boolean;
  /** Its last part, where it is long. */
  output: string;
}

const KEPT_CHARACTERS = 1_000_000;
const DRAIN_MS = 1_000;
/** The code under test must not be able to approve its own gate, or reach the team's data. */
const OWN_SECRETS = /^(WORKLORE_\w*(TOKEN|URL)|NEO4J_PASSWORD)$/;
const NOBODY = {
  GIT_AUTHOR_NAME: "sandbox",
  GIT_AUTHOR_EMAIL: "sandbox@localhost",
  GIT_COMMITTER_NAME: "sandbox",
  GIT_COMMITTER_EMAIL: "sandbox@localhost",
};

/** Runs the task's commands on a throwaway checkout of `tree`, up to the first that fails. */
export async function runCommands(sandbox: Sandbox, tree: string, context: Context): Promise<CommandRun[]> {
  const { root: cwd, base_commit, task } = sandbox;
  const commitTree = ["commit-tree", "--no-gpg-sign", "-p", base_commit, "-m", "Verify", tree];
  const commit = (await gitText(commitTree, { cwd, env: NOBODY })).trim();
  const scratch = mkdtempSync(join(tmpdir(), "worklore-verify-"));
  const worktree = join(scratch, "checkout");
  try {
    const withoutHooks = ["-c", `core.hooksPath=${join(scratch, "none")}`];
    await gitText([...withoutHooks, "worktree", "add", "--detach", worktree, commit], { cwd });
    const runs: CommandRun[] = [];
    for (const command of task.commands) {
      context.progress({ message: command, done: runs.length, total: task.commands.length });
      const run = await runCommand(command, worktree, task.timeout_seconds, context.signal);
      runs.push(run);
      if (run.exit_code !== 0) break;
    }
    return runs;
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    await gitText(["worktree", "remove", "--force", "--force", worktree], { cwd, allowedExitCodes: [128] });
  }
}

async function runCommand(command: string, cwd: string, seconds: number, signal: AbortSignal): Promise<CommandRun> {
  signal.throwIfAborted();
  const env = Object.fromEntries(Object.entries(gitEnvironment()).filter(([name]) => !OWN_SECRETS.test(name)));
  // The locale that is pinned for git's messages would change what the commands do.
  env.LC_ALL = process.env.LC_ALL;
  const inOwnGroup = process.platform !== "win32";
  const child = spawn(command, { cwd, env, shell: true, detached: inOwnGroup, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > 2 * KEPT_CHARACTERS) output = output.slice(-KEPT_CHARACTERS);
    });
  }
  const stop = (): void => {
    try {
      process.kill(inOwnGroup ? -(child.pid as number) : (child.pid as number), "SIGKILL");
    } catch {
      // All of its processes have ended already.
    }
  };
  // In a group of its own, the command does not hear the terminal's Ctrl-C.
  const passOn = (name: NodeJS.Signals): void => {
    stop();
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };
  let timed_out = false;
  const timer = setTimeout(() => {
    timed_out = true;
    stop();
  }, seconds * 1000);
  signal.addEventListener("abort", stop);
  process.once("SIGINT", passOn).once("SIGTERM", passOn).once("exit", stop);
  try {
    const closed = new Promise((resolve) => child.once("close", resolve));
    const [exit_code] = (await once(child, "exit")) as [number | null];
    clearTimeout(timer);
    stop();
    // A process that left the group may hold the pipes open for ever.
    await Promise.race([closed, once(AbortSignal.timeout(DRAIN_MS), "abort")]);
    signal.throwIfAborted();
    return { command, exit_code, timed_out, output: output.slice(-KEPT_CHARACTERS) };
  } finally {
    clearTimeout(timer);
    child.stdout.destroy();
    child.stderr.destroy();
    signal.removeEventListener("abort", stop);
    process.off("SIGINT", passOn).off("SIGTERM", passOn).off("exit", stop);
  }
}
