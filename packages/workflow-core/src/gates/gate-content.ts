import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { type Context, isMissingObject } from "@worklore/kernel";
import { Checkout } from "../git/checkout.js";
import type { Ticket } from "../store/tables.js";
import { headOf } from "./branch-range.js";
import { changesInRange, changesOnDisk, type FileChange } from "./read-changes.js";
import { type Edits, findEdits, findRanges, type Range, type Trail } from "./work-under-review.js";

type WithFiles<Comparison> = Comparison & { files: FileChange[] };

/** The work behind a gate at one moment. */
export interface GateContent {
  /** Equal for two moments at which every changed file has the same content. */
  revision: string;
  trail: Trail;
  ranges: WithFiles<Range>[];
  edits: WithFiles<Edits>[];
  /** The branches and commits that the ticket names and this clone lacks. */
  missing: string[];
}

const MAX_FILE_CHARACTERS = 200_000;
const MAX_GATE_CHARACTERS = 4_000_000;
const REVISION_LENGTH = 16;

/** The ticket's work as it is now. Merging or deleting a branch does not change it: `kept` stands in for what is gone. */
export async function readContent(
  { ticket, trail, kept }: { ticket: Ticket; trail: Trail; kept: GateContent | undefined },
  context: Pick<Context, "project"> & { signal?: AbortSignal },
): Promise<GateContent> {
  const { root } = context.project;
  const checkout = new Checkout(root, context);
  const isComparable = kept?.missing.length === 0 && JSON.stringify(kept.trail) === JSON.stringify(trail);
  const unmoved = isComparable && !(await hasBranchMoved(kept, checkout)) ? kept : undefined;
  const found = unmoved ?? (await findRanges(trail, checkout));

  const ranges: GateContent["ranges"] = [];
  for (const [index, range] of found.ranges.entries()) {
    const files = await changesInRange(range, root).catch((error: unknown) => {
      const keptFiles = unmoved?.ranges[index]?.files;
      if (keptFiles && isMissingObject(error)) return keptFiles;
      throw error;
    });
    ranges.push({ ...range, files });
  }
  const edits = unmoved?.edits.filter(({ folder }) => !existsSync(folder)) ?? [];
  for (const each of await findEdits(ticket, ranges, kept?.edits ?? [], root)) {
    edits.push({ ...each, files: await changesOnDisk(each) });
  }
  const files = [...ranges, ...edits].flatMap((part) => part.files);
  cutPatches(files);
  return { revision: revisionOf(files), trail, ranges, edits, missing: found.missing };
}

/** Whether a branch that still exists has other commits than it had. */
export async function hasBranchMoved({ ranges }: GateContent, checkout: Checkout): Promise<boolean> {
  for (const { branch, head } of ranges) {
    if (branch !== null && ((await headOf(branch, checkout)) ?? head) !== head) return true;
  }
  return false;
}

export function revisionOf(files: FileChange[]): string {
  const states = new Set(files.map(({ old_path, path, version }) => JSON.stringify([path, old_path, version])));
  const hash = createHash("sha256").update([...states].sort().join());
  return hash.digest("hex").slice(0, REVISION_LENGTH);
}

/** The shortest patches are served first, so that generated files do not crowd out the others. */
function cutPatches(files: FileChange[]): void {
  let room = MAX_GATE_CHARACTERS;
  for (const [index, file] of files.toSorted((a, b) => a.patch.length - b.patch.length).entries()) {
    const share = Math.min(MAX_FILE_CHARACTERS, Math.floor(room / (files.length - index)));
    file.is_cut ||= file.patch.length > share;
    file.patch = file.patch.slice(0, share);
    room -= file.patch.length;
  }
}
