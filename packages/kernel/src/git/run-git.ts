import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode, WorkloreError } from "../errors.js";

/** Where and how git is run. */
export interface GitOptions {
  cwd: string;
  input?: string | Buffer;
  signal?: AbortSignal;
  env?: Record<string, string>;
  /** Exit codes other than 0 that are an answer and not a failure. */
  allowedExitCodes?: number[];
}

// A git hook exports these for its own repository and folder; the folder that we run in decides instead.
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|\w+_PATHSPECS)$/;

const PINNED_CONFIG = [
  "core.quotepath=false",
  "color.ui=false",
  "log.showSignature=false",
  "diff.relative=false",
  "diff.suppressBlankEmpty=false",
  "diff.autoRefreshIndex=false",
];

/** The environment in which git finds its repository from the folder alone, and takes no lock that it can spare. */
export function gitEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  return { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };
}

/** Starts git, for output that is read as a stream. */
export function spawnGit(args: string[], options: GitOptions): ChildProcessWithoutNullStreams {
  const pinned = PINNED_CONFIG.flatMap((setting) => ["-c", setting]);
  const env = { ...gitEnvironment(), ...options.env };
  const child = spawn("git", ["--no-pager", ...pinned, ...args], { cwd: options.cwd, env, signal: options.signal });
  // If git exits before reading its input, its exit code tells why.
  child.stdin.on("error", () => {});
  return child;
}

/** Resolves when git has ended well, and rejects with what it said otherwise. */
export function gitExit(child: ChildProcessWithoutNullStreams, allowedExitCodes: number[] = []): Promise<void> {
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr += text;
  });
  return new Promise((resolve, reject) => {
    child.on("error", (error) => {
      const missing = new WorkloreError("git_missing", "git could not be started.", "Install git and put it on PATH.");
      reject(errorCode(error) === "ENOENT" ? missing : error);
    });
    child.on("close", (code) => {
      if (code === 0 || allowedExitCodes.includes(code ?? -1)) resolve();
      else reject(new WorkloreError("git_failed", stderr.trim(), "Fix what git reports, then try again."));
    });
  });
}

/** Whether git stopped at an object that this clone lacks, or has only in a damaged form. */
export function isMissingObject(error: unknown): boolean {
  const lack = /unable to read|bad (tree )?object|could not fetch .* from promisor|object .* is corrupt/;
  return errorCode(error) === "git_failed" && lack.test((error as Error).message);
}

/** What git prints. A failure is a `WorkloreError` with git's own words. */
export async function gitBytes(args: string[], options: GitOptions): Promise<Buffer> {
  if (args[0] === "diff") return diffOnCopyOfIndex(args, options);
  const child = spawnGit(args, options);
  const chunks: Buffer[] = [];
  child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
  child.stdin.end(options.input);
  await gitExit(child, options.allowedExitCodes);
  return Buffer.concat(chunks);
}

/**
 * `git diff` either lists files that were only touched, or refreshes the index under its lock, whatever
 * GIT_OPTIONAL_LOCKS says. That would fail a commit made at the same moment, so it refreshes a copy.
 */
async function diffOnCopyOfIndex(args: string[], options: GitOptions): Promise<Buffer> {
  const index = (await gitText(["rev-parse", "--path-format=absolute", "--git-path", "index"], options)).slice(0, -1);
  return withTemporaryIndex(async (env) => {
    // git distrusts the entries that are as new as the index itself.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true, dereference: true });
    return gitBytes(["-c", "diff.autoRefreshIndex=true", ...args], { ...options, env: { ...options.env, ...env } });
  });
}

/** Gives `use` the environment in which git has an index of its own, at first empty, somewhere below `parent`. */
export async function withTemporaryIndex<Result>(
  use: (env: { GIT_INDEX_FILE: string }) => Promise<Result>,
  parent: string = tmpdir(),
): Promise<Result> {
  const folder = mkdtempSync(join(parent, "worklore-index-"));
  try {
    return await use({ GIT_INDEX_FILE: join(folder, "index") });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What git prints, as text. */
export async function gitText(args: string[], options: GitOptions): Promise<string> {
  return (await gitBytes(args, options)).toString();
}

/** The fields of a command that was given `-z`. */
export async function gitFields(args: string[], options: GitOptions): Promise<string[]> {
  return (await gitText(args, options)).split("\0").slice(0, -1);
}
