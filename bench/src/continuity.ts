import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { asking } from "./continuity/client.js";
import { openStore, seed } from "./continuity/seed.js";
import { median, milliseconds } from "./speed/timing.js";
import { workloreCommand } from "./tools/worklore.js";
import { cloneHead, git, inScratchFolder } from "./workspace/checkout.js";
import { type Command, run } from "./workspace/command.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: continuity.js PATH
Times the hooks and recall in a clone of PATH with 10,000 tickets, 1,000 decisions and 50,000 notes,
while another connection holds the write lock of every database.`;

const ROUNDS = 15;
const QUERIES = 200;
const LONE_QUERIES = 5;
const PAUSE_MS = 2_100;

await runProgram(async () => {
  const source = process.argv[2];
  if (!source || source.startsWith("-")) throw new Error(USAGE);
  await inScratchFolder(async (scratch) => {
    const root = await cloneHead(userPath(source), join(scratch, "copy"));
    const phrase = await seed(root);
    const side = join(scratch, "side");
    await git(root, "worktree", "add", "--quiet", "-b", "cache-request-headers", side);
    await run(workloreCommand(side, "list-decisions"));
    const locks = ["workflow.db", "recall.db", "traceability.db"].map((name) =>
      openStore(root, name).exec("BEGIN IMMEDIATE"),
    );
    const commands: Record<string, Command> = {
      "node -e 0": { program: process.execPath, args: ["-e", "0"] },
      "hook session-start": workloreCommand(root, "hook", "session-start"),
      "hook session-start, linked worktree": workloreCommand(side, "hook", "session-start"),
      "hook session-end": workloreCommand(root, "hook", "session-end"),
    };
    const samples = new Map(Object.keys(commands).map((name) => [name, [] as number[]]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, command] of Object.entries(commands)) {
        const input = JSON.stringify({ source: "startup", session_id: "bench", cwd: command.cwd });
        samples.get(name)?.push(await milliseconds(() => run(command, { input })));
      }
    }
    const places = { "recall over MCP": root, "recall over MCP, linked worktree": side };
    for (const [name, folder] of Object.entries(places)) {
      await asking(folder, async (ask) => {
        const times: number[] = [];
        for (let n = 0; n < QUERIES; n++)
          times.push(await milliseconds(() => ask("recall", { query: phrase(2 + (n % 7)) })));
        samples.set(name, times);
        if (folder !== root) return;
        const lone: number[] = [];
        for (let n = 0; n < LONE_QUERIES; n++) {
          await sleep(PAUSE_MS);
          lone.push(await milliseconds(() => ask("recall", { query: phrase(2 + n) })));
        }
        samples.set(`${name}, after a pause`, lone);
      });
    }
    for (const lock of locks) lock.close();
    const bare = median(samples.get("node -e 0") ?? []);
    const rows = [...samples].map(([name, times]) => {
      const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.9)] ?? 0;
      return [
        name,
        median(times).toFixed(1),
        slow.toFixed(1),
        !(name in commands) ? "" : `${(median(times) / bare).toFixed(1)}x`,
      ];
    });
    console.log(markdownTable(["Call", "Median ms", "90th percentile", "Of bare Node"], rows));
  });
});
