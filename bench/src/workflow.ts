import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measure } from "./workflow/measure.js";
import { ACTIONS, makeTickets, type Ticket, type Tracker } from "./workflow/tracker.js";
import { backlog, taskMaster, worklore } from "./workflow/trackers.js";
import { cacheFolder } from "./workspace/cache.js";
import { positiveInteger, runProgram } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const GROWTH = 10;
const FEWEST_TICKETS = 2_000;

await runProgram(async () => {
  const { values } = parseArgs({
    options: { tickets: { type: "string", default: "10000" }, "no-peers": { type: "boolean" } },
  });
  const count = positiveInteger("--tickets", values.tickets);
  if (count < FEWEST_TICKETS)
    throw new Error(`--tickets must be at least ${FEWEST_TICKETS}, so that no call finds the queue empty.`);
  const scratch = await mkdtemp(join(await cacheFolder(), "workflow-"));
  const time = async (fill: (root: string, tickets: Ticket[]) => Promise<Tracker>, size: number) => {
    const tracker = await fill(await mkdtemp(join(scratch, "project-")), makeTickets(size));
    console.error(`Timing ${tracker.name} with ${size} tickets`);
    return { name: tracker.name, ...(await measure(tracker, size)) };
  };
  try {
    const ours = await time(worklore, count);
    const grown = await time(worklore, count * GROWTH);
    const peers = values["no-peers"] ? [] : [await time(taskMaster, count), await time(backlog, count)];
    const rows = (["cli", "mcp"] as const).flatMap((through) =>
      ACTIONS.map((action) => {
        const [own, large] = [ours[through][action], grown[through][action]];
        const theirs = peers.map((peer) => peer[through][action]);
        const lead = theirs.length > 0 ? `${(Math.min(...theirs) / own).toFixed(1)}x` : "";
        const shown = (ms: number): string => ms.toFixed(ms < 10 ? 2 : 0);
        return [
          `${through.toUpperCase()} ${action}`,
          ...[own, ...theirs].map(shown),
          lead,
          shown(large),
          `${(large / own).toFixed(2)}x`,
        ];
      }),
    );
    const header = [
      `${count} tickets, ms`,
      ours.name,
      ...peers.map((peer) => peer.name),
      "Lead",
      `worklore at ${count * GROWTH}`,
      "Growth",
    ];
    console.log(markdownTable(header, rows));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
});
