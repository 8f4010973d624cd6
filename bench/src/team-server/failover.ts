import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Acknowledged, Agent } from "./agent.js";
import { type Server, startServer } from "./server.js";

export interface Rate {
  claims: number;
  perSecond: number;
  medianMs: number;
  p99Ms: number;
}

export interface FailoverReport {
  /** Nothing but claims, with both servers up. */
  steady: Rate;
  /** Create, claim and complete in turn, through the loss of a server and of the database. */
  faulty: Rate;
  acknowledged: number;
  lost: string[];
  shared: string[];
  failures: Record<string, number>;
}

interface AuditEntry {
  action: string;
  phase_id: string;
  actor: string;
  details: { summary?: string };
}

const CLIENTS = 32;
const DEADLINE_MS = 600_000;

/** Two servers and 32 MCP clients on a PostgreSQL of their own. Each stage lasts for `claims` claims. */
export async function runFailover(checkout: string, claims: number): Promise<FailoverReport> {
  const postgres = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(join(checkout, ".ci/postgres-server"), args)).stdout.trim();
  const database = await postgres("create");
  const servers: Server[] = [];
  const record: Acknowledged = { tickets: [], claims: [], completions: [], failures: {} };
  const agents = Array.from({ length: CLIENTS }, (_, number) => new Agent(number, servers, record));
  const deadline = Date.now() + DEADLINE_MS;
  const stage = async (isOver: () => boolean, work: (agent: Agent) => Promise<unknown>): Promise<Rate> => {
    const [first, start] = [record.claims.length, performance.now()];
    await Promise.all(
      agents.map(async (agent) => {
        while (!isOver() && Date.now() < deadline) await work(agent);
      }),
    );
    if (!isOver()) throw new Error(`No end in sight. Failures: ${JSON.stringify(record.failures)}`);
    return rateOf(record.claims.slice(first), performance.now() - start);
  };
  try {
    const url = readFileSync(join(database, "url"), "utf8");
    const env = { WORKLORE_DATABASE_URL: url, WORKLORE_PROJECT: randomUUID() };
    while (servers.length < 2) servers.push(await startServer(join(checkout, "dist/worklore.js"), env));
    const [doomed, survivor] = servers as [Server, Server];
    await stage(
      () => record.tickets.length >= claims,
      (agent) => agent.create(),
    );
    const steady = await stage(
      () => record.claims.length >= claims,
      (agent) => agent.claim(),
    );

    const crash = async (): Promise<void> => {
      await postgres("crash", database);
      await postgres("start", database);
    };
    const faults = [doomed.kill, crash];
    const struck: Promise<void>[] = [];
    const faulty = await stage(
      () => record.claims.length >= 2 * claims,
      async (agent) => {
        const isDue = record.claims.length >= claims * (1 + (struck.length + 1) / 3);
        if (isDue) struck.push(...faults.splice(0, 1).map((fault) => fault()));
        await agent.create();
        const phase = await agent.claim();
        if (phase) await agent.complete(phase);
      },
    );
    await Promise.all(struck);
    return { steady, faulty, ...(await compare(record, survivor)), failures: record.failures };
  } finally {
    for (const agent of agents) await agent.close();
    for (const server of servers) await server.kill();
    await postgres("remove", database);
  }
}

function rateOf(claims: { ms: number }[], elapsedMs: number): Rate {
  const times = claims.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? Number.NaN;
  return { claims: times.length, perSecond: (times.length * 1000) / elapsedMs, medianMs: at(0.5), p99Ms: at(0.99) };
}

/** No claim is released and no lease runs out, so a phase that is granted twice is shared. */
async function compare(
  { tickets, claims, completions }: Acknowledged,
  { url, token }: Server,
): Promise<Pick<FailoverReport, "acknowledged" | "lost" | "shared">> {
  const list = async <Item>(name: string): Promise<Item[]> => {
    const request = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: '{"limit":1000000}' };
    return ((await (await fetch(`${url}/api/${name}`, request)).json()) as { items: Item[] }).items;
  };
  const audit = await list<AuditEntry>("get_audit_log");
  const grants = audit.filter(({ action }) => action === "phase_claimed");
  const stored = new Set([
    ...(await list<{ id: string; title: string }>("list_tickets")).map(({ id, title }) => `create ${id} ${title}`),
    ...grants.map(({ phase_id, actor }) => `claim ${phase_id} ${actor}`),
    ...audit.flatMap(({ action, phase_id, details }) =>
      action === "phase_completed" ? `complete ${phase_id} ${details.summary}` : [],
    ),
  ]);
  const writes = [
    ...tickets.map(({ id, title }) => `create ${id} ${title}`),
    ...claims.map(({ phase, agent }) => `claim ${phase} ${agent}`),
    ...completions.map(({ phase, summary }) => `complete ${phase} ${summary}`),
  ];
  const repeated = (ids: string[]): string[] => ids.sort().filter((id, index) => id === ids[index - 1]);
  return {
    acknowledged: writes.length,
    lost: writes.filter((write) => !stored.has(write)),
    shared: [...repeated(claims.map(({ phase }) => phase)), ...repeated(grants.map(({ phase_id }) => phase_id))],
  };
}
