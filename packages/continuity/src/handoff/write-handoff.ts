import type { Context } from "@worklore/kernel";
import { currentBranch, section } from "@worklore/kernel";
import { isBinding, readCommits, readDecisions } from "@worklore/traceability";
import { listOpenPullRequests } from "@worklore/workflow-core/ledger";
import { checkNamedIds } from "../briefing/named-ids.js";
import { inCheckout } from "../git/checkouts.js";
import { storeMemory } from "../memory/notes.js";
import { memoryId } from "../store/memories.js";
import { type GeneratedState, generateState, renderState } from "./generated-state.js";
import { detailsOf, type HandoffDetails, lastHandoffs } from "./handoffs.js";

export interface Handoff {
  id: string;
  /** What to give the next session. */
  prompt: string;
  state: GeneratedState;
}

const COMMITS_SEARCHED = 1_000;

export async function writeHandoff(input: { next_focus: string; notes?: string }, context: Context): Promise<Handoff> {
  const { own, latest } = await lastHandoffs(context, await currentBranch(inCheckout(context)));
  const previous = own[0] ?? latest;
  const [generated, decisions, pull_requests] = await Promise.all([
    generateState(context, previous?.written_at ?? ""),
    readDecisions(context),
    listOpenPullRequests(context),
  ]);
  const inForce = decisions.filter(isBinding).map(({ id }) => id);
  const known = new Set(previous && detailsOf(previous).known_decisions);
  const recorded = new Set(generated.new_decisions);
  const new_decisions = inForce.filter((id) => (previous ? !known.has(id) : recorded.has(id)));
  const state = { ...generated, new_decisions, pull_requests };
  await addCommitsByMessage(context, state);

  const text = [`Next focus: ${input.next_focus.trim()}`, input.notes?.trim()].filter(Boolean).join("\n");
  const details: HandoffDetails = { state: renderState(state), known_decisions: inForce };
  const id = memoryId("handoff", [text, details.state]);
  await storeMemory(context, { id, kind: "handoff", text, details: JSON.stringify(details) });
  const named = section("Status of the ids named above", await checkNamedIds(context, text, decisions));
  return { id, prompt: [text, ...named, "", details.state].join("\n"), state };
}

/** A ticket's commits may have been made by hand, and name it only in their messages. */
async function addCommitsByMessage(context: Context, { completed, head }: GeneratedState): Promise<void> {
  if (completed.total === 0 || head === null) return;
  for (const { sha, tickets } of (await readCommits(context, { limit: COMMITS_SEARCHED })).toReversed()) {
    for (const { commits } of completed.items.filter((item) => tickets.some(({ id }) => id === item.id))) {
      if (!commits.some((known) => sha.startsWith(known))) commits.push(sha);
    }
  }
}
