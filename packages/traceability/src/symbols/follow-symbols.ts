import { type FileEdit, FileLineage, newestEditFirst } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import type { ChangeRow, Step } from "./describe-changes.js";
import { EditReader, type Position, type Sighting } from "./step-back.js";
import { storeTrail, type Trail, type TrailHead, trailFinder } from "./trails.js";

/** The history of one symbol while it is worked out. */
interface Walk {
  head: TrailHead | undefined;
  steps: Map<string, Step>;
  /** The versions that have been read or queued, or whose past a stored trail gave. */
  visited: Set<string>;
  hasGrown: boolean;
}

interface Visit {
  walk: Walk;
  position: Position;
  edit: FileEdit;
  sighting?: Sighting;
}

/**
 * The history of each symbol, in one pass from the newest edit of their files to the oldest. Only the changes are kept.
 * When `isTimeUp` says so it stops, and a later call goes on from there.
 */
export async function followSymbols(history: History, starts: Position[], isTimeUp: () => boolean): Promise<Trail[]> {
  const pass = new Pass(history);
  const walks = starts.map((start) => pass.begin(start));
  await pass.run(isTimeUp);
  const trails = walks.map((walk) => pass.trailOf(walk));
  const save = (): void => {
    for (const [index, { head, hasGrown }] of walks.entries()) {
      if (head && hasGrown) storeTrail(history, head, trails[index] as Trail);
    }
  };
  if (walks.some(({ hasGrown }) => hasGrown)) await history.write(save);
  return trails;
}

class Pass {
  readonly #history: History;
  readonly #lineage: FileLineage;
  readonly #findTrail: (head: TrailHead) => Trail | undefined;
  /** The newest edit is last. */
  readonly #queue: Visit[] = [];

  constructor(history: History) {
    this.#history = history;
    this.#lineage = new FileLineage(history);
    this.#findTrail = trailFinder(history);
  }

  begin(start: Position): Walk {
    const edit = this.#lineage.editThatMade(start, start.at);
    const head = edit && { commit_id: edit.commit, path: start.path, key: start.key };
    const walk = { head, steps: new Map(), visited: new Set<string>(), hasGrown: false };
    this.#reach(walk, start);
    return walk;
  }

  /** Reads at least one edit, so that every call gets further. */
  async run(isTimeUp: () => boolean): Promise<void> {
    let reader: EditReader | undefined;
    for (let next = this.#queue.at(-1); next; next = this.#queue.at(-1)) {
      const { walk, position, edit, sighting } = next;
      if (reader?.edit !== edit) {
        if (reader && isTimeUp()) return;
        this.#history.context.signal.throwIfAborted();
        this.#lineage.readAhead(edit);
        reader = new EditReader(this.#history, this.#lineage, edit);
      }
      this.#queue.pop();
      walk.hasGrown = true;
      const id = idOf({ commit_id: edit.commit, ...position });
      if (walk.steps.has(id)) continue;
      for (const link of await reader.stepBack(position, sighting)) {
        if (link.change?.changes && !walk.steps.has(id)) walk.steps.set(id, toStep(edit.commit, link.change));
        if (link.earlier) this.#reach(walk, link.earlier, link.sighting);
      }
    }
  }

  trailOf(walk: Walk): Trail {
    const pending = this.#queue.filter((visit) => visit.walk === walk).map(({ position }) => position);
    return { steps: [...walk.steps.values()], pending };
  }

  /** Queues the edit that led to a position, unless what lies behind it is known. */
  #reach(walk: Walk, position: Position, sighting?: Sighting, isPending = false): void {
    const edit = this.#lineage.editThatMade(position, position.at);
    if (!edit) return;
    const head = { commit_id: edit.commit, path: position.path, key: position.key };
    const id = idOf(head);
    if (walk.visited.has(id) || walk.steps.has(id)) return;
    const stored = isPending ? undefined : this.#findTrail(head);
    if (stored) {
      for (const step of stored.steps) walk.steps.set(idOf(step), step);
      for (const earlier of stored.pending) this.#reach(walk, earlier, undefined, true);
    } else {
      const newer = this.#queue.findLastIndex((visit) => newestEditFirst(edit, visit.edit) < 0) + 1;
      this.#queue.splice(newer, 0, { walk, position, edit, sighting });
    }
    walk.visited.add(id);
  }
}

function idOf({ commit_id, path, key }: TrailHead): string {
  return `${commit_id} ${path} ${key}`;
}

function toStep(commit_id: number, change: ChangeRow): Step {
  const { path, key, changes, qualified_name, signature, old_path, old_qualified_name } = change;
  return { commit_id, path, key, changes, qualified_name, signature, old_path, old_qualified_name };
}
