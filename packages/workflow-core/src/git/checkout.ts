import { setTimeout as sleep } from "node:timers/promises";
import {
  type Context,
  currentBranch,
  type GitOptions,
  gitAnswer,
  gitEnvironment,
  gitFields,
  gitText,
  resolveCommit,
  WorkloreError,
} from "@worklore/kernel";

const SILENCE_LIMIT_MS = 10 * 60_000;
const LOCK_RETRIES = 20;
const LOCK_PAUSE_MS = 100;
const LONGEST_MESSAGE = 4_000;
const LOCK_HELD = /\.lock': File exists|could not lock config file/;
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/@]+@/g;

/** One worktree, for the git commands that change it or talk to its remote. */
export class Checkout {
  readonly root: string;
  /** For the kernel's git functions. */
  readonly options: GitOptions;

  constructor(root: string, { signal }: Partial<Pick<Context, "signal">> = {}, env: Record<string, string> = {}) {
    this.root = root;
    this.options = { cwd: root, signal, env };
  }

  /** A question that git may answer with nothing. */
  ask(...args: string[]): Promise<string | undefined> {
    return gitAnswer(args, this.options);
  }

  /** A question that git answers with any number of lines. */
  async lines(...args: string[]): Promise<string[]> {
    return (await this.ask(...args))?.split("\n") ?? [];
  }

  /** A question that is asked with `-z`. */
  list(...args: string[]): Promise<string[]> {
    return gitFields(args, this.options);
  }

  async branch(): Promise<string | undefined> {
    return (await currentBranch(this.options)) ?? undefined;
  }

  commitOf(revision: string): Promise<string | undefined> {
    return resolveCommit(revision, this.options);
  }

  /** The commit of a revision that the caller has named. */
  async requireCommit(revision: string): Promise<string> {
    const commit = await this.commitOf(revision);
    if (commit) return commit;
    throw new WorkloreError("revision_not_found", `There is no commit ${revision}.`, "Give a branch, a tag or a SHA.");
  }

  /** The settings that start with one of the prefixes. git spells a key's first and last part in lower case. */
  async settings(...prefixes: string[]): Promise<Map<string, string>> {
    const settings = new Map<string, string>();
    for (const entry of await this.list("config", "-z", "--list")) {
      // A key with no value is a flag that is set.
      const [key = "", value = "true"] = entry.split("\n");
      if (prefixes.some((prefix) => key.startsWith(prefix))) settings.set(key, value);
    }
    return settings;
  }

  /** Where `git push` would send the branch: a remote's name, unless the settings give a URL or another word. */
  async remoteOf(branch: string | undefined): Promise<string | undefined> {
    const settings = await this.settings("branch.", "remote.");
    const keys = [`branch.${branch}.pushremote`, "remote.pushdefault", `branch.${branch}.remote`];
    const named = keys.map((key) => settings.get(key)).find((remote) => remote && remote !== ".");
    if (named) return named;
    const remotes = await this.lines("remote");
    return remotes.length === 1 ? remotes[0] : remotes.find((remote) => remote === "origin");
  }

  /** Runs a plumbing command that changes the index, a ref or the config. */
  change(...args: string[]): Promise<string> {
    return this.#waitingForLocks(() => gitText(args, this.options));
  }

  /** Runs a command with the user's own settings and hooks. */
  async run(...args: string[]): Promise<string> {
    const { simpleGit } = await import("simple-git");
    const { signal } = this.options;
    const env = { ...gitEnvironment(), ...this.options.env };
    const git = simpleGit({
      baseDir: this.root,
      ...(signal && { abort: signal }),
      timeout: { block: SILENCE_LIMIT_MS },
      allowEnvironment: Object.keys(env),
      // A hook may fail without a word, which simple-git would take for success.
      errors(error, { exitCode, stdOut, stdErr }) {
        if (error || exitCode === 0) return error;
        return Buffer.concat([...stdOut, ...stdErr, Buffer.from(`git ${args[0]} exited with ${exitCode}`)]);
      },
    }).env(env);
    return this.#waitingForLocks(() => git.raw(args));
  }

  /** Tries again for a moment while another git holds a lock. */
  async #waitingForLocks(command: () => Promise<string>): Promise<string> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await command();
      } catch (error) {
        const output = (error as Error).message.trim().replace(URL_CREDENTIALS, "").slice(-LONGEST_MESSAGE);
        if (attempt === LOCK_RETRIES || !LOCK_HELD.test(output)) {
          throw new WorkloreError("git_failed", output, "Fix what git reports, then try again.");
        }
        await sleep(LOCK_PAUSE_MS, undefined, { signal: this.options.signal });
      }
    }
  }
}
