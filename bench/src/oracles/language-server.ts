import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import type { Command } from "../workspace/command.js";

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

/** The server is alive, but failed on one request. */
export class RequestError extends Error {}

/** Just enough of a Language Server Protocol client to ask questions over stdio. */
export class LanguageServer {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #waiting = new Map<number, (reply: Message | undefined) => void>();
  #unread: Buffer = Buffer.alloc(0);
  #nextId = 0;

  constructor({ program, args, cwd }: Command) {
    this.#child = spawn(program, args, { cwd, stdio: ["pipe", "pipe", "inherit"] });
    this.#child.stdout.on("data", (chunk: Buffer) => this.#read(chunk));
    this.#child.on("close", () => {
      for (const settle of this.#waiting.values()) settle(undefined);
    });
  }

  request<Result>(method: string, params: unknown): Promise<Result> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (reply) => {
        this.#waiting.delete(id);
        if (!reply) reject(new Error(`The language server exited during ${method}.`));
        else if (reply.error) reject(new RequestError(reply.error.message));
        else resolve(reply.result as Result);
      });
      this.#send({ id, method, params });
    });
  }

  notify(method: string, params: unknown): void {
    this.#send({ method, params });
  }

  stop(): void {
    this.#child.kill();
  }

  #send(message: Message): void {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    this.#child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  #read(chunk: Buffer): void {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (;;) {
      const start = this.#unread.indexOf("\r\n\r\n") + 4;
      if (start < 4) return;
      const header = this.#unread.toString("ascii", 0, start);
      const end = start + Number(/Content-Length: (\d+)/i.exec(header)?.[1]);
      if (this.#unread.length < end) return;
      const message = JSON.parse(this.#unread.toString("utf8", start, end)) as Message;
      this.#unread = this.#unread.subarray(end);
      if (message.id === undefined) continue;
      if (message.method === undefined) this.#waiting.get(message.id)?.(message);
      else this.#send({ id: message.id, result: null });
    }
  }
}
