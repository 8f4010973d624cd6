import { posix } from "node:path";
import { type Context, gitFields, listFiles } from "@worklore/kernel";
import { getSymbolHistory } from "@worklore/traceability";
import { unlessExpected } from "../expected-errors.js";
import { inCheckout } from "../git/checkouts.js";
import type { Link } from "../store/memories.js";
import { type HashedSymbol, hashFile, hashSymbols } from "./code-hashes.js";

/** What a note is about, as it is today. */
export interface Subject {
  kind: Link["kind"];
  name: string;
  file: string | null;
  state: "current" | "changed" | "gone";
  former_name?: string;
}

const MAX_SEARCHED_FILES = 300;
const MAX_FOLLOWED_SYMBOLS = 20;
const MAX_HISTORY = 500;
const MAX_COMMITS = 1_000;

/** Follows the code that notes are tied to into the working tree. It remembers what it saw, so make one for each call. */
export class CodeTracker {
  readonly #context: Context;
  readonly #known = new Map<string, unknown>();

  constructor(context: Context) {
    this.#context = context;
  }

  async follow(link: Link): Promise<Subject> {
    const { kind, name, path } = link;
    if (path === null || link.file_hash === null) return { kind, name, file: null, state: "current" };
    const found = (now: string, file: string, isSame: boolean): Subject => ({
      kind,
      name: now,
      file,
      state: isSame ? "current" : "changed",
      ...(now !== name && { former_name: name }),
    });
    const file = this.#hash(path) ? path : await this.#movedTo(link, path);
    const isSameFile = file !== undefined && this.#hash(file) === link.file_hash;
    // A hook cannot wait for a parser, so there a symbol counts as changed when its file has.
    if (kind === "file" || (isSameFile && file === path) || this.#context.mustNotWait) {
      if (file) return found(kind === "file" ? file : name, file, isSameFile);
    } else {
      const symbol = await this.#findSymbol(link, file);
      if (symbol) return found(symbol.name, symbol.path, symbol.hash === link.symbol_hash);
    }
    return { kind, name, file: null, state: "gone" };
  }

  async #findSymbol(link: Link, file: string | undefined): Promise<HashedSymbol | undefined> {
    const inFile = file ? await this.#symbols([file]) : [];
    const isSame = ({ hash }: HashedSymbol): boolean => hash === link.symbol_hash;
    const isNamesake = ({ local_name }: HashedSymbol): boolean => local_name === link.local_name;
    const near = inFile.find(isNamesake) ?? sole(inFile.filter(isSame));
    if (near) return near;
    const touched = [...(await this.#untracked()), ...(await this.#changedSince(link.commit_sha))];
    const elsewhere = await this.#symbols(touched.slice(0, MAX_SEARCHED_FILES));
    const moved = sole(elsewhere.filter(isSame));
    if (moved) return moved;
    const newName = await this.#throughHistory(link, file);
    return elsewhere.find(({ name }) => name === newName) ?? sole(elsewhere.filter(isNamesake));
  }

  /** For a symbol that was both renamed and edited: of those added since, the name of the one that once had its name. */
  async #throughHistory(link: Link, file: string | undefined): Promise<string | undefined> {
    if (!isSha(link.commit_sha)) return undefined;
    const { session, signal, project } = this.#context;
    const range = link.commit_sha;
    const { changedSymbols } = await import("@worklore/ast-graph/engine");
    const diff = await this.#once(`diff ${range}`, () =>
      changedSymbols({ range }, this.#context).catch(unlessExpected),
    );
    const added = (diff?.symbols ?? []).filter(({ change, kind }) => change === "added" && kind !== "module");
    const nearestFirst = added.sort((a, b) => Number(b.file === file) - Number(a.file === file));
    for (const { qualified_name, file: path, line } of nearestFirst.slice(0, MAX_FOLLOWED_SYMBOLS)) {
      const input = { qualified_name: `${path}:${line}`, limit: MAX_HISTORY, worktree: project.root };
      const history = await this.#once(`history ${path}:${line}`, () =>
        getSymbolHistory(input, { session, signal }).catch(unlessExpected),
      );
      if (history?.items.some((entry) => entry.qualified_name === link.name)) return qualified_name;
    }
    return undefined;
  }

  async #movedTo({ commit_sha, file_hash }: Link, from: string): Promise<string | undefined> {
    const renames = ["-z", "--name-status", "--find-renames", "--diff-filter=R"];
    const range = ["--ignore-missing", "HEAD", ...(isSha(commit_sha) ? [`^${commit_sha}`] : [])];
    const log = ["log", "--format=", "--reverse", "--topo-order", `--max-count=${MAX_COMMITS}`];
    const [committed, uncommitted, untracked] = await Promise.all([
      this.#git(...log, ...renames, ...range, "--"),
      this.#git("diff", ...renames, "HEAD", "--"),
      this.#untracked(),
    ]);
    const moves = [...committed, ...uncommitted];
    let path = from;
    // Each rename is three fields: its status, the old path and the new one.
    for (let at = 0; at < moves.length; at += 3) if (moves[at + 1] === path) path = moves[at + 2] as string;
    if (this.#hash(path)) return path;
    // Git knows of no rename to a file that is not added yet, or from one that was never committed.
    const others = [...new Set([...untracked, ...(await this.#changedSince(commit_sha))])].slice(0, MAX_SEARCHED_FILES);
    return (
      sole(others.filter((other) => this.#hash(other) === file_hash)) ??
      sole(untracked.filter((other) => posix.basename(other) === posix.basename(path)))
    );
  }

  #untracked(): Promise<string[]> {
    return this.#once("untracked", () =>
      listFiles({ ...inCheckout(this.#context), only: "untracked" }).catch(() => []),
    );
  }

  #changedSince(commit: string | null): Promise<string[]> {
    const since = isSha(commit) ? commit : "HEAD";
    return this.#git("diff", "-z", "--name-only", "--no-renames", "--diff-filter=d", since, "--");
  }

  /** A commit that a rebase has taken away, or a repository without one, has nothing to tell. */
  #git(...args: string[]): Promise<string[]> {
    return this.#once(args.join(" "), () => gitFields(args, inCheckout(this.#context)).catch(() => []));
  }

  #hash(path: string): string | undefined {
    return this.#once(`hash ${path}`, () => hashFile(this.#context.project, path));
  }

  #symbols(paths: string[]): Promise<HashedSymbol[]> {
    return this.#once(`symbols ${paths.join("\0")}`, () => hashSymbols(this.#context, paths));
  }

  #once<Value>(key: string, make: () => Value): Value {
    if (!this.#known.has(key)) this.#known.set(key, make());
    return this.#known.get(key) as Value;
  }
}

function sole<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function isSha(text: string | null): text is string {
  return /^[\da-f]{40,64}$/.test(text ?? "");
}
