import { type DependencyKey, NO_READS, type Read, ReadLog } from "./read-log.js";

/** Above any position, and unlike infinity a number that V8 does not box. */
const NOWHERE = 2 ** 30 - 1;

/** One remembered result, with everything that was read to work it out. */
export class Cell<Result> {
  result: Result | undefined = undefined;
  /** Its place on the stack while it or a cycle that it is in is being worked out; -1 before and after. */
  position = -1;
  /** The lowest position that it has led back to. */
  lowest = NOWHERE;
  reads: Read = NO_READS;
}

// Far beyond real chains of inference, and well inside the call stack.
const MAX_DEPTH = 300;

/**
 * Remembers results and what they depend on. Every result that lies on a cycle is its fallback, whichever member was
 * asked first (cycles are found as in Tarjan's algorithm), so that a partial update agrees with a full one.
 */
export class Memo {
  readonly #stack: Cell<unknown>[] = [];
  readonly #log = new ReadLog();
  #current: Cell<unknown> = new Cell();
  #depth = 0;

  get<Result>(cell: Cell<Result>, fallback: Result, compute: () => Result): Result {
    const reader = this.#current;
    if (cell.position >= 0) {
      reader.lowest = Math.min(reader.lowest, cell.position);
      if (cell.reads === NO_READS) cell.reads = this.#log.reserve();
      this.#log.add(cell.reads);
      return fallback;
    }
    if (cell.result === undefined) {
      if (this.#depth >= MAX_DEPTH) return fallback;
      cell.position = this.#stack.push(cell) - 1;
      this.#current = cell;
      this.#depth++;
      const outer = this.#log.open();
      const result = compute();
      const reads = this.#log.close(outer);
      if (cell.reads === NO_READS) cell.reads = reads;
      else this.#log.fill(cell.reads, reads);
      this.#depth--;
      this.#current = reader;
      cell.result = cell.lowest <= cell.position ? fallback : result;
      if (cell.lowest < cell.position) reader.lowest = Math.min(reader.lowest, cell.lowest);
      else while (cell.position >= 0) (this.#stack.pop() as Cell<unknown>).position = -1;
    }
    this.#log.add(cell.reads);
    return cell.result;
  }

  track(key: DependencyKey): void {
    this.#log.add(key);
  }

  /** Runs `work`, and returns the keys of all that it read, through remembered results too, sorted. */
  dependenciesOf(work: () => void): Int32Array {
    this.#current = new Cell();
    const outer = this.#log.open();
    work();
    return this.#log.keysOf(this.#log.close(outer));
  }
}
