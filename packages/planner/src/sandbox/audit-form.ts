import MarkdownIt from "markdown-it";
import type { Task } from "./task.js";

export const SECTIONS = [
  "Summary",
  "Design comparison",
  "Changeset report",
  "Requirement coverage",
  "Self-audit",
  "Results",
] as const;
export type SectionName = (typeof SECTIONS)[number];

export const SELF_CHECKS = [
  "The code does what the spec says, and no more",
  "The code follows the standards and decisions",
  "The design matches the proposed diagram, or the difference is explained",
  "No stub, placeholder or disabled test is left",
];

export interface Section {
  hasContent: boolean;
  /** Of its tables, by the lower-case heading of each column. */
  rows: Record<string, string>[];
}

export function auditTemplate({ requirements }: Task): string {
  const form = (hint: string, header: string[], firstCells: string[]): string => {
    const rows = [header, header.map(() => "---"), ...firstCells.map((cell) => [cell, ""])];
    return `<!-- ${hint} -->\n\n${rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`;
  };
  const ids = requirements.map(({ id }) => id);
  const reportHint =
    "A row for each changed file. Action: created, modified or deleted. " +
    "Lines: as git counts them, like +12 -3. Requirement: ids, with commas between.";
  const coverageHint =
    "Files: those that meet it, with commas between. " +
    `Tag the code there, in a comment or a decorator: @traces(reqs=["${ids[0]}"])`;
  const bodies: Record<SectionName, string> = {
    Summary: "<!-- What was done, in a few sentences. -->",
    "Design comparison": "<!-- How the result differs from context/proposed-diagram.mmd, and why. -->",
    "Changeset report": form(reportHint, ["File", "Action", "Lines", "Requirement"], []),
    "Requirement coverage": form(coverageHint, ["Requirement", "Files"], ids),
    "Self-audit": form("Result: pass, fail or n/a.", ["Check", "Result"], SELF_CHECKS),
    Results: "<!-- What was run or checked, and what came of it. -->",
  };
  return `# Audit\n\n${SECTIONS.map((name) => `## ${name}\n\n${bodies[name]}\n`).join("\n")}`;
}

export const plainWords = (text: string): string => text.toLowerCase().replace(/[^\p{L}]+/gu, "");

/** The sections that the audit has. Comments are no content. */
export function parseAudit(text: string): Map<SectionName, Section> {
  const sections = new Map<SectionName, Section>();
  const tokens = new MarkdownIt({ html: true }).parse(text, {});
  let open: { section: Section; tag: string } | undefined;
  let header: string[] = [];
  let cells: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const { type: before, tag } = tokens[index - 1] ?? { type: "", tag: "" };
    const content = token.content.replace(/<!--.*?(-->|$)/gs, "").trim();
    if (before === "heading_open") {
      const name = SECTIONS.find((each) => plainWords(each) === plainWords(content));
      if (name) {
        open = { section: sections.get(name) ?? { hasContent: false, rows: [] }, tag };
        sections.set(name, open.section);
      } else if (open && tag <= open.tag) open = undefined;
    } else if (token.type === "thead_open") header = [];
    else if (before === "th_open") header.push(plainWords(content).replace(/s$/, ""));
    // The cell as written: Markdown would take the underscores of `__init__.py` for emphasis.
    else if (before === "td_open") cells.push(content.replace(/`|\*\*|\\(?=\p{P})/gu, "").trim());
    else if (token.type === "tr_close" && cells.length > 0) {
      if (cells.some(Boolean))
        open?.section.rows.push(Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ""])));
      cells = [];
    }
    if (open && content !== "" && before !== "heading_open" && before !== "th_open") open.section.hasContent = true;
  }
  return sections;
}
