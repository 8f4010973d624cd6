import { clip } from "@worklore/kernel";
import { plainText } from "../documents/outline-document.js";
import type { DecisionDraft, DecisionStatus } from "./decision.js";
import { DENIAL, STATUS_WORDS } from "./status-words.js";
import { fold } from "./vocabulary.js";

export const PARTLY = /\bpart(?:ly|ially|ial)?\b|\bexcept\b/i;

const LABEL_LENGTH = 60;
const DENIAL_LENGTH = 30;
/** A template lists the statuses to choose from, and some records keep the list. */
const LEAST_CHOICES = 3;
const EARLIER_STATUS = /\b(?:previously|formerly|originally) \w+/g;
const LATER_STATUS = /(?<=[\n.;,(→>] ?|\d )(?:partly |partially )?(?:super[sc]e+ded|deprecated|reverted)\b.*/g;

/** The status that a status field gives. One that is empty or not understood is unknown. */
export function readStatus(field: string): Pick<DecisionDraft, "status" | "status_label"> {
  const lines = plainText(field.replace(/~~[^~]*~~/g, "")).split("\n");
  const ticked = lines.filter((line) => /^\W*\[x\]/i.test(line));
  const stated = ticked.length > 0 ? ticked : lines.filter((line) => !/^\W*\[ \]/.test(line));
  const paragraphs = stated.join("\n").split("\n\n");
  const text = paragraphs.filter((paragraph) => !isChoiceOfStatuses(paragraph)).join("\n");
  const words = fold(text.trim()).replaceAll("_", " ").replace(EARLIER_STATUS, "");
  const label = (text.trim() || field).split("\n", 1)[0] ?? "";
  return { status: statusIn(words), status_label: clip(label, LABEL_LENGTH) || null };
}

function isChoiceOfStatuses(paragraph: string): boolean {
  const named = STATUS_WORDS.filter(({ words }) => words.test(fold(paragraph)));
  return named.length >= LEAST_CHOICES && /\||\w ?\/ ?\w+ ?\/|\bor\b/.test(paragraph) && !/\d{4}-\d\d/.test(paragraph);
}

/** The word that comes first wins, so "accepted; supersedes ADR-4" is accepted. */
function statusIn(text: string): DecisionStatus {
  const [first] = STATUS_WORDS.map(({ status, words }) => ({ status, at: text.search(words) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  if (!first) return "unknown";
  const { status, at } = first;
  // A status may be a log, of which the end counts: "Accepted 2020. Deprecated 2022."
  const later = status === "accepted" || status === "proposed" ? text.match(LATER_STATUS)?.at(-1) : undefined;
  if (later) return statusIn(later);
  if (status === "accepted" && DENIAL.test(text.slice(Math.max(0, at - DENIAL_LENGTH), at))) return "unknown";
  const opening = text.split("\n", 1)[0] ?? "";
  const isPartial = status === "superseded" ? PARTLY.test(opening) : /\bpart of\b/.test(text.slice(0, at));
  return isPartial && (status === "superseded" || status === "rejected") ? "partly_superseded" : status;
}
