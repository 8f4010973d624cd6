import { type Context, count, type Health } from "@worklore/kernel";
import { chosenEmbedder } from "../model/embedder.js";
import { findBacklog } from "./backlog.js";
import { currentEntries } from "./entries.js";

/** For `doctor`. It runs the model once, and embeds no entry. */
export async function checkModel(context: Context): Promise<Health> {
  const embedder = await chosenEmbedder(context.session);
  if (!embedder) return { status: "ok", detail: "Recall by meaning is off. `worklore enable-model` turns it on." };
  await embedder.check();
  const entries = context.project.git ? await currentEntries(context) : [];
  const embedded = entries.length - (await findBacklog(context, embedder, entries)).length;
  const state = `${embedded} of ${count(entries.length, "entry", "entries")} embedded`;
  return { status: "ok", detail: `Recall by meaning is on, with ${embedder.model.folder}: ${state}.` };
}
