import { type Context, clip } from "@worklore/kernel";
import { type Decision, gist, governingDecisions, isBinding, isInScope, isOfSideProject } from "@worklore/traceability";
import type { Focus } from "./get-briefing.js";
import type { Sections } from "./sections.js";

const TITLE_CHARACTERS = 140;
const GIST_CHARACTERS = { bearing: 160, newest: 90 };

/** The decisions in force that bear on the work, closest first, and the newest others for any spare room. */
export async function decisionSections(context: Context, all: readonly Decision[], focus: Focus): Promise<Sections> {
  const { files, folder, ticket, texts, budget } = focus;
  const quick = context.mustNotWait === true;
  const work = { text: texts, files: folder ? [...files, folder] : files, ticket: ticket?.id };
  const governing = await governingDecisions(context, work, { bindingOnly: true, quick, among: all });
  const bearing = new Set(governing.map(({ decision }) => decision));
  const dateOf = ({ date }: Decision): string => date ?? "";
  // The decisions of a project that is nested in this one matter most to work inside it; an experiment's, only to that.
  const isNear = (decision: Decision): boolean => [folder, ...files].some((path) => isInScope(decision, path));
  const rankOf = (decision: Decision): number =>
    Number(decision.extraction_method === "intent") + Number(isNear(decision));
  const newest = all
    .filter(
      (decision) => isBinding(decision) && !bearing.has(decision) && (isNear(decision) || !isOfSideProject(decision)),
    )
    .reverse()
    .sort((a, b) => rankOf(b) - rankOf(a) || Number(dateOf(b) > dateOf(a)) - Number(dateOf(b) < dateOf(a)));
  const render = (decisions: Iterable<Decision>, gistCharacters: number): string[] => {
    const items: string[] = [];
    let room = budget;
    for (const decision of decisions) {
      if (room < 0) break;
      items.push(renderDecision(decision, gistCharacters));
      room -= items.at(-1)?.length ?? 0;
    }
    return items;
  };
  const unchecked = quick && files.length > 0 ? " (get_briefing also checks them by symbol and through renames)" : "";
  return {
    "decisions on this work": {
      heading: "Decisions in force that bear on this work",
      items: render(bearing, GIST_CHARACTERS.bearing),
      total: bearing.size,
    },
    "other decisions": {
      heading: `Newest decisions in force${unchecked}`,
      items: render(newest, GIST_CHARACTERS.newest),
      total: newest.length,
    },
  };
}

function renderDecision(decision: Decision, gistCharacters: number): string {
  const { id, title, status, superseded_by, extraction_method } = decision;
  const replaced = status === "partly_superseded" ? ` (in part replaced by ${superseded_by.join(", ")})` : "";
  const note = extraction_method === "intent" ? " (not in this register yet)" : replaced;
  const why = gist(decision, gistCharacters);
  return `${id} ${clip(title, TITLE_CHARACTERS)}${note}${why && `: ${why}`}`;
}
