/** A fact that an answer rested on, such as "class C has no member m", as a hash. */
export type DependencyKey = number;

/** One remembered result, with everything that was read to work it out. */
export class Cell<Result> {
  result: Result | undefined = undefined;
  /** Its place on the stack while it or a cycle that it is in is being worked out; -1 before and after. */
  position = -1;
  /** The lowest position that it has led back to. */
  lowest = Number.POSITIVE_INFINITY;
  reads: (Cell<unknown> | DependencyKey)[] | undefined = undefined;
  visitedBy = 0;
}

// Far beyond real chains of inference, and well inside the call stack.
const MAX_DEPTH = 300;

/**
 * Remembers results and what they depend on. Every result that lies on a cycle is its fallback, whichever member was
 * asked first (cycles are found as in Tarjan's algorithm), so that a partial update agrees with a full one.
 */
export class Memo {
  readonly #stack: Cell<unknown>[] = [];
  #current: Cell<unknown> = new Cell();
  #depth = 0;
  #visits = 0;

  get<Result>(cell: Cell<Result>, fallback: Result, compute: () => Result): Result {
    const reader = this.#current;
    if (cell.position >= 0) {
      reader.lowest = Math.min(reader.lowest, cell.position);
      this.track(cell);
      return fallback;
    }
    if (cell.result === undefined) {
      if (this.#depth >= MAX_DEPTH) return fallback;
      cell.position = this.#stack.push(cell) - 1;
      this.#current = cell;
      this.#depth++;
      const result = compute();
      this.#depth--;
      this.#current = reader;
      cell.result = cell.lowest <= cell.position ? fallback : result;
      if (cell.lowest < cell.position) reader.lowest = Math.min(reader.lowest, cell.lowest);
      else while (cell.position >= 0) (this.#stack.pop() as Cell<unknown>).position = -1;
    }
    if (cell.reads) this.track(cell);
    return cell.result;
  }

  track(read: Cell<unknown> | DependencyKey): void {
    const { reads } = this.#current;
    if (!reads) this.#current.reads = [read];
    else if (reads[reads.length - 1] !== read) reads.push(read);
  }

  /** Runs `work`, and returns the keys of all that it read, through remembered results too, sorted. */
  dependenciesOf(work: () => void): Int32Array {
    const root = new Cell();
    this.#current = root;
    work();
    const visit = ++this.#visits;
    const keys: DependencyKey[] = [];
    const pending: Cell<unknown>[] = [root];
    for (let cell = pending.pop(); cell; cell = pending.pop()) {
      for (const read of cell.reads ?? []) {
        if (typeof read === "number") {
          keys.push(read);
        } else if (read.visitedBy !== visit) {
          read.visitedBy = visit;
          pending.push(read);
        }
      }
    }
    return new Int32Array(keys).sort().filter((key, index, sorted) => key !== sorted[index - 1]);
  }
}
