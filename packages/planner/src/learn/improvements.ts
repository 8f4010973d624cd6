import { count, shorten } from "@worklore/kernel";
import { repeated } from "../arithmetic.js";
import { changedFilesOf, outlineOf, type StoredPlan } from "../store/stored-plans.js";

export interface Improvement {
  kind: "drop_step" | "add_step" | "include_file" | "heed_feedback";
  /** The step, the file or the plan that it is about. */
  subject: string;
  text: string;
}

const POOR_RATING = 2;
const MOSTLY = 0.75;
const MAX_OF_A_KIND = 3;

/** What the completed plans of one type say about its steps. */
export function stepImprovements(plans: readonly StoredPlan[], type: string): Improvement[] {
  const phases = plans.flatMap(({ ticket }) => ticket.phases);
  const skipped = phases.filter(({ skipped_by }) => skipped_by === "choice");
  const drops = repeated(skipped.map(({ name }) => name)).flatMap(([name, times]): Improvement[] => {
    const offered = phases.filter((phase) => phase.name === name).length;
    if (times / offered < MOSTLY) return [];
    const last = shorten(skipped.find((phase) => phase.name === name)?.summary ?? "", 200);
    const text = `Drop the step "${name}": it was skipped in ${times} of ${count(offered, `${type} plan`)}. ${last}`;
    return [{ kind: "drop_step", subject: name, text }];
  });
  const additions = repeated(plans.flatMap(({ row }) => outlineOf(row).added)).map(([name, times]): Improvement => {
    const text = `Add the step "${name}" to the template: ${count(times, `${type} plan`)} needed it.`;
    return { kind: "add_step", subject: name, text };
  });
  return [...drops.slice(0, MAX_OF_A_KIND), ...additions.slice(0, MAX_OF_A_KIND)];
}

/** What similar plans teach: the files that a plan like this one overlooks, and what went badly. */
export function lessonsOf(similar: readonly StoredPlan[], planned: ReadonlySet<string>): Improvement[] {
  const overlooked = similar.flatMap(({ row }) => changedFilesOf(row)).filter((file) => !planned.has(file));
  const files = repeated(overlooked).map(([file, times]): Improvement => {
    const text = `Expect to change ${file} too: ${count(times, "similar plan")} did.`;
    return { kind: "include_file", subject: file, text };
  });
  const warnings = similar.flatMap(({ row: { ticket_id, rating, comments } }): Improvement[] => {
    if (rating === null || rating > POOR_RATING || !comments) return [];
    const text = `The similar plan ${ticket_id} was rated ${rating}: ${shorten(comments, 300)}`;
    return [{ kind: "heed_feedback", subject: ticket_id, text }];
  });
  return [...files.slice(0, MAX_OF_A_KIND), ...warnings.slice(0, MAX_OF_A_KIND)];
}
