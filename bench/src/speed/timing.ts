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

export async function timesOf(work: () => Promise<unknown>): Promise<Times> {
  const before = childrenCpu();
  const wall = await milliseconds(work);
  return { wall, cpu: childrenCpu() - before };
}

function childrenCpu(): number {
  if (process.platform !== "linux") return Number.NaN;
  const afterName = readFileSync("/proc/self/stat", "latin1").replace(/.*\) /, "");
  const [user, system] = afterName.split(" ").slice(13);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}
