import { createHash } from "node:crypto";
import { type Document, excerpt, plainText } from "../documents/outline-document.js";
import { buildDraft } from "./build-draft.js";
import type { DecisionDraft } from "./decision.js";
import { fieldName } from "./field-names.js";
import type { Entry } from "./read-entries.js";
import { readFields, readLabel } from "./read-fields.js";

const MIN_RATIONALE = 20;
const SUBJECT_LINE = /^\s*(?:\d+\.|[-*+])?\s*\*\*([^*]{3,120}?):?\*\*:?\s*(.*)/;

/** Reasons that a design gives in passing: a "Rationale" label or heading, or a section that asks "Why …?". */
export function mineRationale(document: Document, entries: Entry[], ticket: string | undefined): DecisionDraft[] {
  const { lines, sections, quoted, path } = document;
  const drafts: DecisionDraft[] = [];
  const repeats = new Map<string, number>();
  const add = (heading: string, line: number, end: number, rationale: string, decision = ""): void => {
    if (rationale.length < MIN_RATIONALE || /^[{[<]/.test(rationale)) return;
    repeats.set(heading, (repeats.get(heading) ?? 0) + 1);
    const hash = createHash("sha1").update(`${path}\n${heading}\n${repeats.get(heading)}`);
    const id = `H-${hash.digest("hex").slice(0, 8)}`;
    const title = heading.replace(/^[\d.]+ /, "");
    const identity = { id, title, source_file: path, line: line + 1, extraction_method: "heuristic" } as const;
    const draft = buildDraft({ ...identity, ...excerpt(document, line, end) }, { rationale, decision }, "", ticket);
    drafts.push({ ...draft, status: "unknown", options: [], replaces: [], replaced_by: [] });
  };

  const stated = new Set<number>();
  for (const { start, end } of entries) for (let at = start; at < end; at++) stated.add(at);
  for (const [index, section] of sections.entries()) {
    if (stated.has(section.line)) continue;
    const end = sections[index + 1]?.line ?? lines.length;
    if (fieldName(section.title) === "rationale" || /^why\b/i.test(plainText(section.title))) {
      const text = lines.slice(section.start, end).filter((line) => line !== "---");
      const title = fieldName(section.title) ? (section.parent ?? section).title : section.title;
      add(title, section.line, end, text.join("\n").trim());
      continue;
    }
    let subject: string | undefined;
    let decision = "";
    for (let at = section.start; at < end; at++) {
      if (quoted.has(at) || stated.has(at)) continue;
      const line = lines[at] as string;
      const label = readLabel(line);
      if (label?.name === "decision") decision = label.value;
      else if (/^\d+\./.test(line)) subject = SUBJECT_LINE.exec(line)?.[1] ?? subject;
      if (label?.name !== "rationale") continue;
      const start = at;
      while (at + 1 < end && continuesValue(lines[at + 1] as string, label.indent, label.value === "")) at++;
      const { fields } = readFields(document, { start, end: at + 1 }, []);
      add(subject ?? section.title, start, at + 1, fields.rationale ?? "", decision);
      decision = "";
    }
  }
  return drafts;
}

function continuesValue(line: string, indent: number, mayBeList: boolean): boolean {
  if (line === "" || readLabel(line)?.name) return false;
  return line.search(/\S/) > indent || mayBeList || !/^\s*(?:[-*+] |\d+\. |\*\*)/.test(line);
}
