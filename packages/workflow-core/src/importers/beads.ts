import * as z from "zod";
import { STANDARD_PRIORITIES } from "../model/priority.js";
import { attempt } from "./read-text.js";
import { isoTime, joinSections, metadataOf, type Problems, type SourceTicket } from "./source-ticket.js";
import { plainWords, statusOf } from "./status-labels.js";

const text = z.string().nullish();
const issueSchema = z.looseObject({
  id: z.string().min(1),
  title: z.string(),
  description: text,
  design: text,
  acceptance_criteria: text,
  notes: text,
  status: text,
  priority: z.union([z.number(), z.string()]).nullish(),
  labels: z.array(z.string()).nullish(),
  dependencies: z.array(z.object({ depends_on_id: z.string(), type: text })).nullish(),
  comments: z.array(z.object({ author: text, text })).nullish(),
  created_at: text,
  updated_at: text,
  closed_at: text,
});

const NOT_METADATA = [...Object.keys(issueSchema.shape), "content_hash"];
const BLOCKING = ["blocks", "conditional-blocks", "waits-for"];

/** Beads' export: one issue a line. */
export function readBeads(lines: string[], file: string, problems: Problems): SourceTicket[] {
  const issues = lines.flatMap((line, index) =>
    line.trim() ? attempt(`${file}:${index + 1}`, problems, () => [issueSchema.parse(JSON.parse(line))]) : [],
  );
  const ids = new Set(issues.map((issue) => issue.id));
  return issues.map((issue) => {
    const { id, title, status, priority } = issue;
    const links = (issue.dependencies ?? []).map((link) => ({
      id: link.depends_on_id,
      type: plainWords(link.type || "blocks").replaceAll(" ", "-"),
    }));
    const dependsOn = links.filter((link) => BLOCKING.includes(link.type));
    const dotted = id.replace(/\.\d+$/, "");
    const parent =
      links.find((link) => link.type === "parent-child") ??
      (dotted !== id && ids.has(dotted) ? { id: dotted } : undefined);
    const related = links
      .filter((link) => link !== parent && !dependsOn.includes(link))
      .map((link) => `${link.type} ${link.id}`);
    const discussion = issue.comments?.map((comment) => `${comment.author}: ${comment.text}`).join("\n\n");
    return {
      id,
      slug: issue.created_at ?? title,
      file,
      title,
      description: joinSections(issue.description, {
        Design: issue.design,
        "Acceptance criteria": issue.acceptance_criteria,
        Notes: issue.notes,
        Comments: discussion,
      }),
      state: statusOf(status, { id, file, waits: dependsOn.length > 0 }, problems),
      milestones: status ? [status] : [],
      priority: typeof priority === "number" ? (STANDARD_PRIORITIES[priority] ?? "low") : (priority ?? undefined),
      labels: issue.labels ?? [],
      components: [],
      metadata: metadataOf({ ...issue, related }, NOT_METADATA),
      parent,
      dependsOn,
      blocks: [],
      inheritsDependencies: true,
      waitsForChildren: issue.issue_type === "epic",
      createdAt: isoTime(issue.created_at),
      updatedAt: isoTime(issue.updated_at),
      finishedAt: isoTime(issue.closed_at),
    };
  });
}
