import { setTimeout as sleep } from "node:timers/promises";
import { type Context, gitEnvironment, gitText, WorkloreError } from "@worklore/kernel";
import { simpleGit } from "simple-git";

const SILENCE_LIMIT_MS = 10 * 60_000;
const LOCK_RETRIES = 20;
const LOCK_PAUSE_MS = 100;
const LONGEST_MESSAGE = 4_000;

/** One worktree, for the git commands that change it or talk to its remote. */
export class Checkout {
  readonly root: string;
  readonly #signal: AbortSignal;

  constructor(root: string, { signal }: Pick<Context, "signal">) {
    this.root = root;
    this.#signal = signal;
  }

  /** A question that git may answer with nothing. */
  async ask(...args: string[]): Promise<string | undefined> {
    return (await gitText(args, { cwd: this.root, signal: this.#signal, allowedExitCodes: [1] })).trim() || undefined;
  }

  branch(): Promise<string | undefined> {
    return this.ask("branch", "--show-current");
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`);
  }

  /** Where `git push` would send the branch. */
  async remoteOf(branch: string | undefined): Promise<string | undefined> {
    const remotes = (await this.ask("remote"))?.split("\n") ?? [];
    for (const key of [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`]) {
      const remote = await this.ask("config", "--get", key);
      if (remote && remotes.includes(remote)) return remote;
    }
    return remotes.length === 1 ? remotes[0] : remotes.find((remote) => remote === "origin");
  }

  /** Runs a command with the user's own settings and hooks. It waits a moment for another git that holds a lock. */
  async run(...args: string[]): Promise<string> {
    const env = gitEnvironment();
    const git = simpleGit({
      baseDir: this.root,
      abort: this.#signal,
      timeout: { block: SILENCE_LIMIT_MS },
      allowEnvironment: Object.keys(env),
      // A hook may fail without a word, which simple-git would take for success.
      errors: (error, { exitCode, stdOut, stdErr }) =>
        error ??
        (exitCode === 0
          ? undefined
          : Buffer.concat([...stdOut, ...stdErr, Buffer.from(`git ${args[0]} exited with ${exitCode}`)])),
    }).env(env);
    for (let attempt = 1; ; attempt++) {
      try {
        return await git.raw(args);
      } catch (error) {
        const said = withoutCredentials((error as Error).message.trim()).slice(-LONGEST_MESSAGE);
        if (attempt === LOCK_RETRIES || !/\.lock': File exists|could not lock config file/.test(said)) {
          throw new WorkloreError("git_failed", said, "Fix what git reports, then try again.");
        }
        await sleep(LOCK_PAUSE_MS, undefined, { signal: this.#signal });
      }
    }
  }
}

function withoutCredentials(text: string): string {
  return text.replace(/(?<=:\/\/)[^\s/@]+@/g, "");
}
