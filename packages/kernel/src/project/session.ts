import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { WorkloreError } from "../errors.js";
import { listWorktreeFolders } from "../git/worktrees.js";
import { Caller } from "../operations/caller.js";
import type { AnyOperation } from "../operations/operation.js";
import type { PreciousSection } from "../precious/section.js";
import { printable } from "../text/printable.js";
import { type PackageDescriptor, withDependencies } from "./packages.js";
import { locateProject, type Project } from "./project.js";

export interface Call {
  operation: AnyOperation;
  input: Record<string, unknown>;
  session: Session;
  caller: Caller;
}

/** How a package hears from one below it. The lower package adds its callbacks to this interface. */
export interface Callbacks {
  /** Runs ahead of every operation, and may name the worktree for a call that names none. */
  beforeCall?(call: Call): Promise<{ worktree?: string }> | undefined;
}

/** A callback that is given here takes the place of the packages' own. */
export interface SessionOptions extends Callbacks {
  cwd?: string;
  /** For many calls, where watching files costs less than checking them at each call. */
  longLived?: boolean;
  /** Set by a command, which may change settings of the whole process. */
  ownsProcess?: boolean;
  /** The whole program, so any other config key gets a warning. Default: the packages that have been imported. */
  packages?: readonly PackageDescriptor[];
  /** Defaults to stderr. */
  onWarning?(message: string): void;
}

export interface Resource {
  close(): void | Promise<void>;
}

/** What outlasts one call: located checkouts, open databases and watchers. */
export class Session {
  readonly cwd: string;
  readonly options: SessionOptions;
  readonly packages: readonly PackageDescriptor[];
  /** Makes the calls that name no other caller. */
  readonly caller = new Caller();
  /** Also told of each warning: the clients of a server, which do not see its stderr. */
  readonly warningListeners = new Set<(message: string) => void>();
  readonly #resources = new Map<string, Promise<Resource>>();
  readonly #warned = new Set<string>();
  readonly #background = new Set<Promise<void>>();
  readonly #closing = new AbortController();

  constructor(options: SessionOptions = {}) {
    this.cwd = resolve(options.cwd ?? ".");
    this.options = options;
    this.packages = withDependencies(options.packages);
  }

  /** Every callback of this name, the lowest package's first. */
  callbacks<Name extends keyof Callbacks>(name: Name): NonNullable<Callbacks[Name]>[] {
    const given: Callbacks[Name] = this.options[name];
    return given ? [given] : this.packages.flatMap(({ callbacks }) => callbacks?.[name] ?? []);
  }

  /** Every section of the precious database that the program has. */
  async sections(): Promise<PreciousSection[]> {
    return (await Promise.all(this.packages.map(({ loadSections }) => loadSections?.() ?? []))).flat();
  }

  /** The session's own checkout, or another worktree of the same repository. */
  async project(worktree?: string): Promise<Project> {
    const own = await this.#locate(this.cwd, () => locateProject(this.cwd));
    if (worktree === undefined) return own;
    const given = resolve(own.root, worktree);
    const folder = existsSync(given) ? realpathSync(given) : undefined;
    if (folder === own.root) return own;
    return this.#locate(folder ?? `${given} (missing)`, async () => {
      const known = own.git ? await listWorktreeFolders(own.root) : [own.root];
      if (folder && known.some((path) => existsSync(path) && realpathSync(path) === folder)) {
        return locateProject(folder);
      }
      const cause = `${worktree} is not a worktree of this repository.`;
      throw new WorkloreError("unknown_worktree", cause, `Use one of: ${known.join(", ")}`);
    });
  }

  /** The one resource of this key, opened on first use and closed with the session. A failed opening is not kept. */
  resource<Kind extends Resource>(key: string, open: () => Promise<Kind> | Kind): Promise<Kind> {
    let opening = this.#resources.get(key);
    if (!opening) {
      opening = Promise.resolve().then(open);
      this.#resources.set(key, opening);
      opening.catch(() => this.#resources.delete(key));
    }
    return opening as Promise<Kind>;
  }

  /** Runs work that no call waits for. Closing aborts it and lets it end, before anything that it uses is closed. */
  inBackground(work: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.#closing;
    if (signal.aborted) return;
    const running = work(signal)
      .catch((error: Error) => {
        if (!signal.aborted) this.warn(error.message);
      })
      .finally(() => this.#background.delete(running));
    this.#background.add(running);
  }

  /** Tells the user something, once a session. */
  warn(text: string): void {
    const message = printable(text);
    if (this.#warned.has(message)) return;
    this.#warned.add(message);
    for (const listener of this.warningListeners) listener(message);
    if (this.options.onWarning) this.options.onWarning(message);
    else console.error(`warning: ${message}`);
  }

  async close(): Promise<void> {
    this.caller.disconnect();
    this.#closing.abort();
    if (this.#background.size > 0) await Promise.all(this.#background);
    const opened = await Promise.allSettled([...this.#resources.values()].reverse());
    this.#resources.clear();
    for (const outcome of opened) if (outcome.status === "fulfilled") await outcome.value.close();
  }

  async #locate(folder: string, locate: () => Promise<Project>): Promise<Project> {
    return (await this.resource(`project ${folder}`, async () => ({ project: await locate(), close() {} }))).project;
  }
}
