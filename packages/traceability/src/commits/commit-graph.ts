/** The commits whose ids are in a range, with their parents. */
type ReadParents = (from: number, to: number) => [id: number, parents: number[]][];

const READ_AHEAD = 64;

/** Ancestry among commits whose ids are in topological order. */
export class CommitGraph {
  readonly #read: ReadParents;
  readonly #known = new Map<number, number[]>();

  constructor(read: ReadParents) {
    this.#read = read;
  }

  add(id: number, parents: number[]): void {
    this.#known.set(id, parents);
  }

  parents(id: number): number[] {
    if (!this.#known.has(id)) {
      for (const [other, parents] of this.#read(id - READ_AHEAD, id)) this.add(other, parents);
    }
    return this.#known.get(id) ?? [];
  }

  /** A test for `head` and its ancestors, which reads only as far back as it is asked about. */
  ancestry(head: number): (id: number) => boolean {
    const reached = new Set([head]);
    let cursor = head;
    return (id) => {
      for (; cursor > id && !reached.has(id); cursor--) {
        if (reached.has(cursor)) for (const parent of this.parents(cursor)) reached.add(parent);
      }
      return reached.has(id);
    };
  }

  /** The commits that a merge brought in: those that its first parent does not reach. */
  mergedBy([first, ...others]: number[]): number[] {
    const isOnMainLine = this.ancestry(first as number);
    const merged = new Set(others.filter((id) => !isOnMainLine(id)));
    for (const id of merged) for (const parent of this.parents(id)) if (!isOnMainLine(parent)) merged.add(parent);
    return [...merged];
  }
}
