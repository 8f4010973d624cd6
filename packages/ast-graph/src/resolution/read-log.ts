/** A fact that an answer rested on, such as "class C has no member m", as a hash. It is never negative. */
export type DependencyKey = number;

/** A key, or a list of reads in the log, by the complement of its place there. */
export type Read = number;

/** The empty list, which starts the log. */
export const NO_READS: Read = ~0;

/** A list in the log starts with the number of the last walk that met it, and its length. */
const HEADER = 2;

/**
 * What each result read. A large repository has millions of short lists, which are walked once for each file that
 * rests on them. In one typed array they cost the garbage collector nothing, and lie close together.
 */
export class ReadLog {
  #log = new Int32Array(1 << 14);
  #length = HEADER;
  /** The reads of the results that are being worked out, the innermost last. */
  readonly #open: Read[] = [];
  #top = 0;
  #start = 0;
  #walks = 0;

  add(read: Read): void {
    if (read === NO_READS || (this.#top > this.#start && this.#open[this.#top - 1] === read)) return;
    this.#open[this.#top++] = read;
  }

  /** Starts a list inside the current one. Pass the result to `close`. */
  open(): number {
    const outer = this.#start;
    this.#start = this.#top;
    return outer;
  }

  close(outer: number): Read {
    const start = this.#start;
    const count = this.#top - start;
    this.#top = start;
    this.#start = outer;
    if (count <= 1) return count === 0 ? NO_READS : (this.#open[start] as Read);
    const list = this.#allocate(count);
    for (let index = 0; index < count; index++) this.#log[~list + HEADER + index] = this.#open[start + index] as Read;
    return list;
  }

  /** Stands for a list that is still open, until `fill` says which it is. */
  reserve(): Read {
    return this.#allocate(1);
  }

  fill(reserved: Read, read: Read): void {
    this.#log[~reserved + HEADER] = read;
  }

  /** The keys in a list and in all lists that it leads to, sorted. */
  keysOf(first: Read): Int32Array {
    const log = this.#log;
    const walk = ++this.#walks;
    const keys = new Set<DependencyKey>();
    const pending = [first];
    for (let read = pending.pop(); read !== undefined; read = pending.pop()) {
      if (read >= 0) {
        keys.add(read);
      } else if (log[~read] !== walk) {
        log[~read] = walk;
        const start = ~read + HEADER;
        for (let at = start, end = start + (log[~read + 1] as number); at < end; at++) pending.push(log[at] as Read);
      }
    }
    return new Int32Array([...keys]).sort();
  }

  #allocate(count: number): Read {
    const place = this.#length;
    this.#length += HEADER + count;
    if (this.#length > this.#log.length) {
      const larger = new Int32Array(2 * this.#length);
      larger.set(this.#log);
      this.#log = larger;
    }
    this.#log[place + 1] = count;
    return ~place;
  }
}
