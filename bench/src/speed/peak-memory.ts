import { readdirSync, readFileSync } from "node:fs";
import { type Command, run } from "../workspace/command.js";

const SAMPLE_EVERY_MS = 25;

/** Runs a command and returns the most megabytes that its process tree held; NaN without /proc. */
export async function runWithPeakMemory(command: Command): Promise<number> {
  let peak = 0;
  let timer: NodeJS.Timeout | undefined;
  const sample = (pid: number): void => {
    const tree = statusOfTree(pid);
    const resident = tree.reduce((sum, status) => sum + kilobytes(status, "VmRSS"), 0);
    // The kernel's high-water mark catches one process's spike between two samples.
    peak = Math.max(peak, resident, ...tree.map((status) => kilobytes(status, "VmHWM")));
  };
  try {
    await run(command, {
      onSpawn: (pid) => {
        timer = setInterval(sample, SAMPLE_EVERY_MS, pid);
      },
    });
  } finally {
    clearInterval(timer);
  }
  return peak === 0 ? Number.NaN : peak / 1024;
}

function statusOfTree(pid: number): string[] {
  const children = orElse(() => readdirSync(`/proc/${pid}/task`), []).flatMap(
    (thread) => read(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? [],
  );
  return [read(`/proc/${pid}/status`), ...children.map(Number).flatMap(statusOfTree)];
}

function kilobytes(status: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
}

function read(path: string): string {
  return orElse(() => readFileSync(path, "utf8"), "");
}

/** A process or thread may end while it is being read. */
function orElse<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
