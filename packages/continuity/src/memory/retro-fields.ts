export const RETRO_LISTS = {
  bugs: "Bugs",
  failed_assumptions: "Failed assumptions",
  decisions: "Decisions",
  rejected_approaches: "Rejected approaches",
  improvements: "Suggested improvements",
  open_questions: "Open questions",
  resolved_questions: "Resolved questions",
} as const;

export type RetroList = keyof typeof RETRO_LISTS;

export type RetroDetails = { summary?: string; track?: string } & {
  [List in RetroList]?: string[];
};

export function retroText(retro: RetroDetails): string {
  const lists = Object.entries(RETRO_LISTS).flatMap(([list, label]) => {
    const items = retro[list as RetroList] ?? [];
    return items.length > 0 ? [`${label}: ${items.join("; ")}`] : [];
  });
  return [retro.summary, ...lists].filter(Boolean).join("\n");
}
