import { clip, count, section, shorten, takeFitting } from "@worklore/kernel";
import type { Criterion } from "../model/criteria.js";
import type { Comment, Discussion } from "../tickets/discussion.js";

const ROOM = { criteria: 2_500, comments: 3_500, comment: 1_500, note: 400 };

export function renderComment({ author, written_at, text }: Comment): string {
  return `${clip(author, 80)}, ${written_at.slice(0, 16)}Z: ${text.trim()}`;
}

/** The criteria, the latest comments and the notes, in a part of a reply that leaves room for the description. */
export function renderDiscussion({ criteria, comments, notes }: Discussion & { criteria: Criterion[] }): string[] {
  const boxes = criteria.map(({ text, done }, index) => `[${done ? "x" : " "}] ${index + 1}. ${text}`);
  const shownBoxes = takeFitting(boxes, ROOM.criteria);
  const latest = comments.map((comment) => shorten(renderComment(comment), ROOM.comment)).reverse();
  const shown = takeFitting(latest, ROOM.comments).reverse();
  const isWhole = shown.length === comments.length && shown.every((text) => text.length < ROOM.comment - 1);
  const heading = `The last ${shown.length} of ${count(comments.length, "comment")} (list_comments has all in full)`;
  return [
    ...section(`Criteria${shownBoxes.length < boxes.length ? `, the first of ${boxes.length}` : ""}`, shownBoxes),
    ...section(isWhole ? "Comments" : heading, shown),
    ...section("Notes", notes, ({ id, text }) => `${id}: ${clip(text, ROOM.note)}`),
  ];
}
