import type { Context } from "@worklore/kernel";
import { candidateClaims, type FileConflict, findConflicts, readWorkflow } from "@worklore/workflow-core/ledger";

/** What agents other than the caller have declared among the files. */
export function othersClaims(context: Context, files: string[]): Promise<FileConflict[]> {
  return readWorkflow(context, async (state) => {
    const { held } = await candidateClaims(state, {}, context);
    const agents = [...new Set(held.map(({ agent_id }) => agent_id))];
    // Where the caller could be any of several agents, none of their claims is left out.
    return findConflicts(state, files, agents.length === 1 ? agents : []);
  });
}
