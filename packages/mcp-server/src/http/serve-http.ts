import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { databaseUrl, errorCode, openPrecious, type Session, WorkloreError } from "@worklore/kernel";
import { Hono } from "hono";
import { createSession } from "../create-session.js";
import { HttpConnections } from "../mcp/http-connections.js";
import { callOperation } from "./call-operation.js";
import { confinePages, type Guarded, requireToken, sameSiteOnly } from "./guards.js";
import { OpenReplies } from "./open-replies.js";
import { type PermissionOptions, permissionsOf } from "./permissions.js";
import { readBody } from "./read-body.js";
import { refusal } from "./refusal.js";
import { completeTokens, type Role, type Tokens } from "./tokens.js";

export interface HttpOptions extends PermissionOptions {
  cwd?: string;
  /** The address to listen on. Default: 127.0.0.1. */
  host?: string;
  /** Default: 4780. 0 takes a free one. */
  port?: number;
  /** The names under which clients reach the server, beside `localhost` and addresses. */
  allowedHosts?: readonly string[];
  /** The agents' token. Default: `WORKLORE_TOKEN`, else a random one. */
  token?: string;
  /** Default: `WORKLORE_REVIEWER_TOKEN`, else a random one. */
  reviewerToken?: string;
  /** A folder whose files are served without a token. */
  staticFolder?: string;
}

export interface HttpServer {
  /** Without a path: `http://127.0.0.1:4780`. */
  url: string;
  tokens: Tokens;
  /** Stops listening, lets the calls that are under way finish, and closes the databases. */
  close(): Promise<void>;
}

const DEFAULT_PORT = 4780;
/** Docker kills a container ten seconds after asking it to stop. */
const CALLS_AWAITED_MS = 8_000;
/** Longer than a proxy keeps an idle connection, so that it never sends on one that is being closed. */
const KEEP_ALIVE_MS = 75_000;

/** Serves MCP at `/mcp` and the operations at `/api`, and resolves once it listens. */
export async function serveHttp(options: HttpOptions = {}): Promise<HttpServer> {
  const { host = "127.0.0.1", port = DEFAULT_PORT, allowedHosts = [], staticFolder } = options;
  const tokens = completeTokens({
    agent: options.token ?? process.env.WORKLORE_TOKEN,
    reviewer: options.reviewerToken ?? process.env.WORKLORE_REVIEWER_TOKEN,
  });
  const session = createSession({ cwd: options.cwd, longLived: true });
  const mcp = byRole((role) => new HttpConnections(permissionsOf(role, "mcp", options), session));
  const api = byRole((role) => permissionsOf(role, "api", options));
  const calls = new OpenReplies();
  let closing: Promise<void> | undefined;

  const app = new Hono<Guarded>();
  app.onError((error, { req }) => (req.raw.signal.aborted ? new Response(null, { status: 499 }) : refusal(error)));
  app.use(confinePages, ({ req, env }, next) => {
    if (closing) throw new WorkloreError("shutting_down", "The server is shutting down.", "Try again shortly.");
    if (req.method === "POST") calls.add(env.outgoing);
    return next();
  });
  // Ahead of the guards, since a probe knows neither token nor name. It tells nothing of the project.
  app.get("/health", (context) => context.json({ status: "ok" }));
  app.use(sameSiteOnly(allowedHosts));
  for (const path of ["/mcp", "/api/*"]) app.use(path, requireToken(tokens));
  app.all("/mcp", async ({ req, env, var: { role } }) =>
    mcp[role].answer(req.raw, await readBody(env.incoming), env.outgoing),
  );
  app.post("/api/:name", async ({ req, env, var: { role } }) =>
    callOperation(req.param("name"), await readBody(env.incoming), api[role], { session, signal: req.raw.signal }),
  );
  app.all("/api/:name", ({ req }) => {
    throw new WorkloreError("method_not_allowed", `${req.method} calls no operation.`, "Use POST.");
  });
  if (staticFolder) app.get("*", serveStatic({ root: staticFolder }));
  app.notFound(() => refusal(new WorkloreError("page_not_found", "Nothing is served here.", "MCP is at /mcp.")));

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAlive: true, keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  const url = await checkSettings(session)
    .then(() => listen(server, host, port))
    .catch(async (error: unknown) => {
      await session.close();
      throw error;
    });
  const close = async (): Promise<void> => {
    server.close();
    await calls.ended(CALLS_AWAITED_MS);
    for (const connections of Object.values(mcp)) await connections.close();
    server.closeAllConnections();
    await session.close();
  };
  return { url, tokens, close: () => (closing ??= close()) };
}

function byRole<Value>(make: (role: Role) => Value): Record<Role, Value> {
  return { agent: make("agent"), reviewer: make("reviewer") };
}

/** A wrong folder, password or project stops the start. A database that is only down may yet come up. */
async function checkSettings(session: Session): Promise<void> {
  const project = await session.project();
  if (!databaseUrl()) return;
  try {
    await (await openPrecious({ project, session }, [])).read(async () => {});
  } catch (error) {
    if (errorCode(error) !== "database_unavailable") throw error;
    session.warn((error as Error).message);
  }
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new WorkloreError("invalid_input", "The port is not a number from 0 to 65535.", "Correct --port.");
  }
  // Node takes an empty host for every address.
  if (host.trim() === "") throw new WorkloreError("invalid_input", "The host is empty.", "Correct --host.");
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const code = errorCode(error) === "EADDRINUSE" ? "port_in_use" : "cannot_listen";
    throw new WorkloreError(code, (error as Error).message, "Choose another --port or --host.");
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
