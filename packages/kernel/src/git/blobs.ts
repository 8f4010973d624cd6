import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { createHash } from "node:crypto";
import { type GitOptions, gitExit, isMissingObject, spawnGit } from "./run-git.js";

/** The id that git gives to these bytes in a SHA-1 repository. */
export function blobId(content: Uint8Array): string {
  return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}

interface Blob {
  id: string;
  /** Undefined where git lacks it. */
  content: Buffer | undefined;
}

interface Request {
  id: string;
  resolve(content: Buffer | undefined): void;
  reject(error: unknown): void;
}

/** How many objects git may be ahead of a reader that takes them in turn. */
const READ_AHEAD = 16;

/** Streams objects out of one git process, in the order asked. */
export async function* readBlobs(
  ids: readonly string[],
  options: Pick<GitOptions, "cwd" | "signal">,
): AsyncGenerator<Blob> {
  const reader = new BlobReader(options);
  try {
    yield* reader.stream(ids);
  } finally {
    reader.close();
  }
}

/** Reads objects as they are asked for, from one git process that starts at the first. Close it when done. */
export class BlobReader {
  #options: GitOptions;
  #child: ChildProcessWithoutNullStreams | undefined;
  /** What git has been asked for and has not given yet, in order. */
  readonly #requests: Request[] = [];

  constructor(options: Pick<GitOptions, "cwd" | "signal">) {
    this.#options = options;
  }

  /** The content of an object, or undefined where git lacks it. It need not be awaited, as when reading ahead. */
  read(id: string): Promise<Buffer | undefined> {
    const content = new Promise<Buffer | undefined>((resolve, reject) => {
      this.#requests.push({ id, resolve, reject });
    });
    content.catch(() => {});
    this.#send([id]);
    return content;
  }

  async *stream(ids: readonly string[]): AsyncGenerator<Blob> {
    const ahead: Promise<Buffer | undefined>[] = [];
    for (const [index, id] of ids.entries()) {
      if (ahead.length <= READ_AHEAD / 2) {
        for (const next of ids.slice(index + ahead.length, index + READ_AHEAD)) ahead.push(this.read(next));
      }
      yield { id, content: await ahead.shift() };
    }
  }

  /** Ends git. What was asked for and has not come is lost. */
  close(): void {
    this.#child?.kill();
    this.#child = undefined;
    for (const { reject } of this.#requests.splice(0)) reject(new Error("The reader of blobs was closed."));
  }

  #send(ids: string[]): void {
    this.#child ??= this.#start();
    const { stdin } = this.#child;
    // All that is asked for in one go is one write.
    stdin.cork();
    stdin.write(ids.map((id) => `${id}\n`).join(""));
    process.nextTick(() => stdin.uncork());
  }

  #start(): ChildProcessWithoutNullStreams {
    const child = spawnGit(["cat-file", "--batch"], this.#options);
    const deliver = (content: Buffer | undefined): void => {
      if (this.#child === child) this.#requests.shift()?.resolve(content);
    };
    child.stdout.on("data", objectSplitter(deliver));
    gitExit(child).catch((error: unknown) => this.#child === child && this.#recover(error));
    return child;
  }

  /** git ends at an object that is damaged, or that the remote of a partial clone does not send. */
  #recover(error: unknown): void {
    this.#child = undefined;
    if (!isMissingObject(error)) {
      for (const { reject } of this.#requests.splice(0)) reject(error);
      return;
    }
    this.#options = { ...this.#options, env: { GIT_NO_LAZY_FETCH: "1" } };
    this.#requests.shift()?.resolve(undefined);
    if (this.#requests.length > 0) this.#send(this.#requests.map(({ id }) => id));
  }
}

/** Gives the function that takes the output of `cat-file --batch` in chunks, and delivers each whole object. */
function objectSplitter(deliver: (content: Buffer | undefined) => void): (chunk: Buffer) => void {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  let neededBytes = 0;
  return (chunk) => {
    pending.push(chunk);
    pendingBytes += chunk.length;
    if (pendingBytes < neededBytes) return;
    let rest = Buffer.concat(pending);
    for (let start = rest.indexOf("\n") + 1; start > 0; start = rest.indexOf("\n") + 1) {
      const size = /^\w+ \w+ (\d+)\n$/.exec(rest.toString("latin1", 0, start))?.[1];
      neededBytes = size === undefined ? start : start + Number(size) + 1;
      if (rest.length < neededBytes) break;
      deliver(size ? rest.subarray(start, neededBytes - 1) : undefined);
      rest = rest.subarray(neededBytes);
      neededBytes = 0;
    }
    pending = [rest];
    pendingBytes = rest.length;
  };
}
