import { deflateRawSync, inflateRawSync } from "node:zlib";
import { getOrInsert } from "@worklore/kernel";
import type { History } from "../commits/history.js";
import type { Step } from "./describe-changes.js";
import type { Position } from "./step-back.js";

/** The changes that made a symbol what it is, in no set order. */
export interface Trail {
  steps: Step[];
  /** Where reading stopped for lack of time. Empty once the history is whole. */
  pending: Position[];
}

/** A symbol in the version of its file that a commit made. */
export interface TrailHead {
  commit_id: number;
  path: string;
  key: string;
}

/** A newer trail of a symbol holds all of an older one, which only a checkout of another branch may still need. */
const TRAILS_PER_SYMBOL = 3;

/** Gives the function that finds the stored trail of a symbol. It asks the index once for each symbol. */
export function trailFinder({ store }: History): (head: TrailHead) => Trail | undefined {
  const trails = store.build.selectFrom("symbol_trails").select(["commit_id", "trail"]);
  const ofSymbol = new Map<string, Map<number, Buffer>>();
  return ({ commit_id, path, key }) => {
    const stored = getOrInsert(ofSymbol, `${path}\0${key}`, () => {
      const rows = store.all(trails.where("path", "=", path).where("key", "=", key));
      return new Map(rows.map((row) => [row.commit_id, row.trail]));
    }).get(commit_id);
    return stored && JSON.parse(inflateRawSync(stored).toString());
  };
}

/** Call it inside a write. */
export function storeTrail({ store }: History, head: TrailHead, trail: Trail): void {
  store.run(store.build.replaceInto("symbol_trails").values({ ...head, trail: deflateRawSync(JSON.stringify(trail)) }));
  store.connection
    .prepare(`DELETE FROM symbol_trails WHERE rowid IN
      (SELECT rowid FROM symbol_trails WHERE path = ? AND key = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`)
    .run(head.path, head.key, TRAILS_PER_SYMBOL);
}
