import type { Section } from "./fit-budget.js";

/** A briefing's sections, in order, by what their items are called. */
const LAYOUT = {
  "context lines": { share: 0.15, isProse: true },
  "handoff lines": { share: 0.12, isProse: true },
  "other handoffs": { share: 0.04 },
  "state lines": { share: 0.04, isProse: true, cap: 900 },
  "named ids": { share: 0.06 },
  "decisions on this work": { share: 0.19 },
  "tickets in progress": { share: 0.07 },
  "done tickets": { share: 0.07 },
  "retro items": { share: 0.1 },
  notes: { share: 0.2 },
  worktrees: { share: 0.02, cap: 700 },
  "other decisions": { share: 0.07 },
};

export type Sections = { [Name in keyof typeof LAYOUT]?: Pick<Section, "heading" | "items" | "total" | "cap"> };

/** The sections that have anything in them. */
export function layOut(sections: Sections): Section[] {
  return Object.entries(LAYOUT).flatMap(([name, layout]) => {
    const content = sections[name as keyof Sections];
    return content?.items.length ? { name, ...layout, ...content } : [];
  });
}
