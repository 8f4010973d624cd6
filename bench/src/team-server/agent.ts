import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { Server } from "./server.js";

/** What the servers have acknowledged, and what they have not. */
export interface Acknowledged {
  tickets: { id: string; title: string }[];
  claims: { phase: string; agent: string; ms: number }[];
  completions: { phase: string; summary: string }[];
  /** How many calls failed, by the error's code. */
  failures: Record<string, number>;
}

const PAUSE_AFTER_FAILURE_MS = 100;

/** An MCP client that turns to the next server when it loses its own. */
export class Agent {
  readonly #id: string;
  readonly #servers: Server[];
  readonly #record: Acknowledged;
  #turn: number;
  #client: Client | undefined;
  #calls = 0;

  constructor(number: number, servers: Server[], record: Acknowledged) {
    this.#id = `agent${number}`;
    this.#turn = number;
    this.#servers = servers;
    this.#record = record;
  }

  async create(): Promise<void> {
    const title = `${this.#id} call ${this.#calls}`;
    const id = (await this.#call("create_ticket", { title }))?.match(/wl-\w+/)?.[0];
    if (id) this.#record.tickets.push({ id, title });
  }

  async claim(): Promise<string | undefined> {
    const start = performance.now();
    const phase = (await this.#call("claim_phase", { agent_id: this.#id }))?.match(/^Claimed (\S+)/)?.[1];
    if (phase) this.#record.claims.push({ phase, agent: this.#id, ms: performance.now() - start });
    return phase;
  }

  async complete(phase: string): Promise<void> {
    const summary = `${this.#id} call ${this.#calls}`;
    const reply = await this.#call("complete_phase", { agent_id: this.#id, phase_id: phase, summary });
    if (reply) this.#record.completions.push({ phase, summary });
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.close();
  }

  async #call(name: string, input: Record<string, unknown>): Promise<string | undefined> {
    this.#calls++;
    let failure: string;
    try {
      this.#client ??= await this.#connect();
      const { content, isError } = await this.#client.callTool({ name, arguments: input });
      const [{ text }] = content as [{ text: string }];
      if (!isError) return text;
      failure = text.split(":", 1)[0] as string;
    } catch (error) {
      failure =
        (error as { code?: unknown }).code === ErrorCode.InternalError ? (error as Error).message : "server_lost";
      await this.close();
      this.#turn++;
    }
    this.#record.failures[failure] = (this.#record.failures[failure] ?? 0) + 1;
    await sleep(PAUSE_AFTER_FAILURE_MS);
    return undefined;
  }

  async #connect(): Promise<Client> {
    const { url, token } = this.#servers[this.#turn % this.#servers.length] as Server;
    const client = new Client({ name: this.#id, version: "0" });
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
    // A call whose stream breaks would otherwise wait for its timeout.
    client.onerror = () => void client.close();
    return client;
  }
}
