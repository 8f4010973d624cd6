import { type Context, count, type Search } from "@worklore/kernel";
import type { Embedder } from "../model/embedder.js";
import { embedBacklog, findBacklog, isTicket } from "./backlog.js";
import { withVectors } from "./current-vectors.js";
import type { Embeddable } from "./entries.js";
import { compare, type Nearness } from "./vector-index.js";

export interface Compared extends Nearness {
  entry: Embeddable;
}

/**
 * How long a recall embeds before it answers, by whether the backlog is small. A server goes on in the background, and
 * its client gives up after a minute. A command has no later chance.
 */
const PATIENCE = {
  server: { smallBacklog: 100, smallMs: 30_000, largeMs: 2_000 },
  command: { smallBacklog: 2_000, smallMs: Number.POSITIVE_INFINITY, largeMs: 10_000 },
};

/** How alike each entry is to the query. Those that could not be embedded in time are left out, with a notice. */
export async function compareByMeaning(
  context: Context,
  embedder: Embedder,
  search: Search,
  entries: readonly Embeddable[],
): Promise<Compared[]> {
  // Even with nothing to compare, so that a model that does not work is reported at once.
  const whole = await embedder.embed(search.text);
  if (entries.length === 0) return [];
  const distinctive = search.distinctiveText === search.text ? whole : await embedder.embed(search.distinctiveText);
  await embedWhatIsWorthTheWait(context, embedder, await findBacklog(context, embedder, entries));
  const known = await withVectors(context, (vectors) => vectors.of(embedder.id));
  const query = { whole, distinctive };
  const compared: Compared[] = [];
  for (const entry of entries) {
    const packed = known.get(entry.digest);
    if (!packed) continue;
    const { similarity, passage } = compare(packed, query);
    compared.push({ entry, similarity, passage });
  }
  if (compared.length < entries.length) {
    const left = `${entries.length - compared.length} of ${count(entries.length, "entry", "entries")}`;
    const next = context.session.options.longLived
      ? "They are being embedded in the background."
      : "`worklore enable-model` embeds them all.";
    context.notices?.add(`Not yet compared by meaning, only by words: ${left}. ${next}`);
  }
  return compared;
}

function embedWhatIsWorthTheWait(context: Context, embedder: Embedder, backlog: Embeddable[]): Promise<void> {
  const { longLived } = context.session.options;
  const { smallBacklog, smallMs, largeMs } = longLived ? PATIENCE.server : PATIENCE.command;
  if (backlog.length <= smallBacklog) return embedBacklog(context, embedder, backlog, smallMs);
  // A few more tickets among thousands are not worth a pause in every reply.
  return embedBacklog(context, embedder, longLived ? backlog.filter((entry) => !isTicket(entry)) : backlog, largeMs);
}
