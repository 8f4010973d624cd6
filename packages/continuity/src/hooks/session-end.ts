import { type Context, redact } from "@worklore/kernel";
import { readCheckpoint, writeCheckpoint } from "../handoff/checkpoint.js";
import { generateState, renderState } from "../handoff/generated-state.js";
import { type HookInput, hookContext, readEvent } from "./client-event.js";

/** Saves the generated part of a handoff. It never fails, and never waits for a lock or the network. */
export async function sessionEnd(input: HookInput, given: Context): Promise<Record<string, never>> {
  try {
    const event = await readEvent(input.event, given);
    const context = await hookContext(given, event);
    if (!context.project.git) return {};
    const last = readCheckpoint(context.project);
    const session_id = event.session_id ?? null;
    // A session that is resumed ends twice, as does one whose client runs two sets of hooks.
    const since = (session_id !== null && session_id === last?.session_id ? last.since : last?.at) ?? "";
    const at = new Date().toISOString();
    const text = redact(renderState(await generateState(context, since)));
    writeCheckpoint(context.project, { session_id, at, since, text });
  } catch (error) {
    given.session.warn(`The session's state was not saved: ${(error as Error).message}`);
  }
  return {};
}
