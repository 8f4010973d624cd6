/** Ancestry among commits whose ids are in topological order. */
export class CommitGraph {
  readonly #parentsOf: (id: number) => number[];
  readonly #known = new Map<number, number[]>();

  constructor(parentsOf: (id: number) => number[]) {
    this.#parentsOf = parentsOf;
  }

  parents(id: number): number[] {
    let parents = this.#known.get(id);
    if (!parents) {
      parents = this.#parentsOf(id);
      this.#known.set(id, parents);
    }
    return parents;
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
