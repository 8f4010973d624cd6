import type { Context } from "@worklore/kernel";
import { getBriefing } from "../briefing/get-briefing.js";
import { type HookInput, hookContext, readEvent } from "./client-event.js";

export type HookOutput =
  | { hookSpecificOutput: { hookEventName: "SessionStart"; additionalContext: string } }
  | { additional_context: string }
  | Record<string, never>;

/** These sessions still have the briefing that they were given. */
const CONTINUED = ["resume", "fork"];

/** It never fails: a session must start whatever state the project is in. */
export async function sessionStart(input: HookInput, given: Context): Promise<HookOutput> {
  try {
    const event = await readEvent(input.event, given);
    if (CONTINUED.includes(event.source ?? "")) return {};
    const context = await hookContext(given, event);
    if (!context.project.git) return {};
    const { text } = await getBriefing({ request: event.prompt }, context, event.cwd);
    const isCursor = input.client ? input.client === "cursor" : event.isCursor;
    return isCursor
      ? { additional_context: text }
      : { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: text } };
  } catch (error) {
    given.session.warn(`No briefing could be made: ${(error as Error).message}`);
    return {};
  }
}
