import type { ChangeRow } from "./describe-changes.js";

/** One change in the history of a symbol. */
export type Step = Omit<ChangeRow, "line" | "parent" | "old_blob" | "old_key" | "old_name"> & { commit_id: number };

export function toStep(row: ChangeRow, commit_id: number): Step {
  const { path, key, name, qualified_name, kind, signature, changes, old_path, old_qualified_name } = row;
  return { commit_id, path, key, name, qualified_name, kind, signature, changes, old_path, old_qualified_name };
}
