import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import { Checkout } from "../git/checkout.js";
import type { GateStatus } from "../model/statuses.js";
import { headOf } from "./branch-range.js";
import { hasBranchMoved, readContent } from "./gate-content.js";
import { readGate } from "./kept-content.js";
import type { FileChange } from "./read-changes.js";

export interface FileDiff extends Omit<FileChange, "version"> {
  /** The branch or commit that it belongs to, or that it is not committed. */
  part: string;
}

export interface GateDiff extends Page<FileDiff> {
  gate_id: string;
  status: GateStatus;
  /** Names exactly this content, for a decision. */
  revision: string;
  /** Whether this is the copy that a gate keeps once it has ended. Otherwise it is the work as it is now. */
  is_kept: boolean;
  /** For a pending gate, that the work has changed since it opened. For any other, that its branch has since moved. */
  has_moved: boolean;
  missing: string[];
}

const DEFAULT_PATCH_CHARACTERS = 8_000;

export async function getGateDiff(input: PageInput & { gate_id: string }, context: Context): Promise<GateDiff> {
  const stored = await readGate(input.gate_id, context);
  const { gate, kept } = stored;
  const is_kept = kept !== undefined && gate.status !== "pending";
  const { revision, ranges, edits, missing } = is_kept ? kept : await readContent(stored, context);
  const checkout = new Checkout(context.project.root, context);
  const has_moved = is_kept ? await hasBranchMoved(kept, checkout) : kept !== undefined && kept.revision !== revision;
  for (const { branch } of is_kept ? [] : ranges) {
    if (branch === null || (await headOf(branch, checkout))) continue;
    context.notices?.add(`${branch} no longer exists. It is shown as it was when the gate opened.`);
  }
  const room = input.limit === undefined ? DEFAULT_PATCH_CHARACTERS : Number.POSITIVE_INFINITY;
  const diffs = [...ranges, ...edits].flatMap(({ part, files }) =>
    files.map(({ version: _, patch, is_cut, ...file }) => ({
      part,
      ...file,
      patch: patch.slice(0, room),
      is_cut: is_cut || patch.length > room,
    })),
  );
  return { ...paginate(diffs, input), gate_id: gate.id, status: gate.status, revision, is_kept, has_moved, missing };
}
