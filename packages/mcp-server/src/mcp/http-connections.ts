import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { WebStandardStreamableHTTPServerTransport as Transport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { Caller, type Session, WorkloreError } from "@worklore/kernel";
import { OpenReplies } from "../http/open-replies.js";
import type { Permissions } from "../http/permissions.js";
import { createServer } from "./create-server.js";

interface Connection {
  transport: Transport;
  replies: OpenReplies;
}

const MAX_CONNECTIONS = 2_000;
const SESSION_NOT_FOUND = -32001;

/** The MCP sessions of one role. Each is a caller of its own, so that agents on one server are told apart. */
export class HttpConnections {
  readonly #connections = new Map<string, Connection>();
  readonly #permissions: Permissions;
  readonly #session: Session;

  constructor(permissions: Permissions, session: Session) {
    this.#permissions = permissions;
    this.#session = session;
  }

  async answer(request: Request, parsedBody: unknown, reply: ServerResponse): Promise<Response> {
    const id = request.headers.get("mcp-session-id");
    const connection = id === null ? await this.#open() : this.#connections.get(id);
    if (!connection) {
      const error = { code: SESSION_NOT_FOUND, message: "Session not found. Initialize a new one." };
      return Response.json({ jsonrpc: "2.0", error, id: null }, { status: 404 });
    }
    connection.replies.add(reply);
    return connection.transport.handleRequest(request, { parsedBody });
  }

  async close(): Promise<void> {
    for (const { transport } of [...this.#connections.values()]) await transport.close();
  }

  /** It is kept only if the request turns out to be `initialize`. */
  async #open(): Promise<Connection> {
    if (this.#connections.size >= MAX_CONNECTIONS) await this.#dropLongestIdle();
    const replies = new OpenReplies();
    const transport = new Transport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void this.#connections.set(id, { transport, replies }),
    });
    transport.onclose = () => this.#connections.delete(transport.sessionId ?? "");
    const { allowed, explainMissing, mayDecide } = this.#permissions;
    // A client that dies says nothing, so only an open stream or call shows that it lives.
    const caller = new Caller({ isClient: true, isPresent: () => replies.any, mayDecide });
    await createServer(allowed, this.#session, { caller, explainMissing }).connect(transport);
    return { transport, replies };
  }

  async #dropLongestIdle(): Promise<void> {
    const idle = [...this.#connections.values()].filter(({ replies }) => !replies.any);
    const [oldest] = idle.sort((a, b) => a.replies.lastEndedAt - b.replies.lastEndedAt);
    if (oldest) return oldest.transport.close();
    const cause = `${MAX_CONNECTIONS} clients are connected, which is the limit.`;
    throw new WorkloreError("too_many_sessions", cause, "Try again later, or run another server.");
  }
}
