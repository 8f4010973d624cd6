import type { Context, Session } from "@worklore/kernel";
import { chosenEmbedder, type Embedder } from "../model/embedder.js";
import { embedBacklog, findBacklog } from "./backlog.js";
import { currentEntries } from "./entries.js";

/** Embeds every entry of the project that has no vectors yet, and says how many entries there are. */
export async function embedAll(context: Context, embedder: Embedder): Promise<number> {
  if (!context.project.git) return 0;
  const entries = await currentEntries(context);
  await embedBacklog(context, embedder, await findBacklog(context, embedder, entries));
  return entries.length;
}

/** Does nothing without a model. */
export async function embedInBackground(session: Session, signal: AbortSignal): Promise<void> {
  const embedder = await chosenEmbedder(session);
  if (embedder) await embedAll({ project: await session.project(), session, signal, progress() {} }, embedder);
}
