import { readFileSync } from "node:fs";

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? Number.NaN;
  return (at(sorted.length >> 1) + at((sorted.length - 1) >> 1)) / 2;
}

/** In milliseconds. `cpu` is that of the child processes that have ended, and is only known on Linux. */
export interface Times {
  wall: number;
  cpu: number;
}

const MS_PER_TICK = 10;

export function timesOf(work: () => Promise<unknown>): Promise<Times> {
  return timesBy(() => cpuOf("self").children, work);
}

/** As `timesOf`, for work that a running process does: `cpu` is its own and that of its children. */
export function timesOfProcess(pid: number, work: () => Promise<unknown>): Promise<Times> {
  return timesBy(() => cpuOf(pid).own + cpuOf(pid).children, work);
}

async function timesBy(readCpu: () => number, work: () => Promise<unknown>): Promise<Times> {
  const before = readCpu();
  const wall = await milliseconds(work);
  return { wall, cpu: readCpu() - before };
}

function cpuOf(pid: number | "self"): { own: number; children: number } {
  if (process.platform !== "linux") return { own: Number.NaN, children: Number.NaN };
  const afterName = readFileSync(`/proc/${pid}/stat`, "latin1").replace(/.*\) /, "");
  const [user = 0, system = 0, childUser = 0, childSystem = 0] = afterName.split(" ").slice(11).map(Number);
  return { own: (user + system) * MS_PER_TICK, children: (childUser + childSystem) * MS_PER_TICK };
}
