import { type Entry, workOnCode } from "@worklore/continuity";
import { type Context, clip } from "@worklore/kernel";
import { gist, governingDecisions } from "@worklore/traceability";
import { isStored, type Spot } from "./spot.js";

/** What the project has on record about some code. Each list holds the closest few. */
export interface Records {
  decisions: { id: string; title: string; gist: string; reason: string }[];
  notes: Pick<Entry, "id" | "text" | "possibly_outdated">[];
  tickets: Pick<Entry, "id" | "title" | "status">[];
  /** Files that other agents have declared. */
  claims: { file: string; agent_id: string; ticket_id: string }[];
  /** How many more there are in all, which `get_facts` lists. */
  more_records: number;
}

const SHOWN = 3;
const TEXT_CHARACTERS = 160;

export const NO_RECORDS: Records = { decisions: [], notes: [], tickets: [], claims: [], more_records: 0 };

export async function recallRecords(context: Context, text: string, spots: Spot[]): Promise<Records> {
  if (!context.project.git) return NO_RECORDS;
  const code = spots.map(({ file, definition }) => ({
    file,
    ...(isStored(definition) && { symbol: definition.qualified_name, name: definition.name }),
  }));
  const [governing, { notes, tickets, claims }] = await Promise.all([
    governingDecisions(context, { text, edits: code }, { bindingOnly: true }),
    workOnCode(context, code),
  ]);
  return {
    decisions: governing.slice(0, SHOWN).map(({ decision, reasons }) => ({
      id: decision.id,
      title: clip(decision.title, TEXT_CHARACTERS),
      gist: gist(decision, TEXT_CHARACTERS),
      reason: reasons[0]?.text ?? "",
    })),
    notes: notes
      .slice(0, SHOWN)
      .map(({ id, text, possibly_outdated }) => ({ id, text: clip(text, TEXT_CHARACTERS), possibly_outdated })),
    tickets: tickets
      .slice(0, SHOWN)
      .map(({ id, title, status }) => ({ id, title: clip(title, TEXT_CHARACTERS), status })),
    claims: claims.slice(0, SHOWN).map(({ file, agent_id, ticket_id }) => ({ file, agent_id, ticket_id })),
    more_records: [governing, notes, tickets, claims].reduce(
      (more, { length }) => more + Math.max(0, length - SHOWN),
      0,
    ),
  };
}
