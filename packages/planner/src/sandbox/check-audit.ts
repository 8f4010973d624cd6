import { lstatSync, readFileSync } from "node:fs";
import { isSourceFile } from "@worklore/ast-graph";
import { readTags } from "@worklore/traceability";
import { parseAudit, plainWords, SECTIONS, SELF_CHECKS, type Section, type SectionName } from "./audit-form.js";
import type { Changeset, FileChange } from "./changeset.js";
import type { Finding, Task } from "./task.js";

type Rows = Section["rows"];

const MAX_AUDIT_BYTES = 2 ** 20;
const ACTION_WORDS: [RegExp, FileChange["action"]][] = [
  [/^(creat|add|new)/i, "created"],
  [/^(modif|chang|edit|updat)/i, "modified"],
  [/^(delet|remov)/i, "deleted"],
];

export function checkAudit(file: string, task: Task, changeset: Changeset): Finding[] {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_AUDIT_BYTES) {
    return [{ code: "audit_missing", message: "AUDIT.md must be a plain file of at most 1 MiB, beside work/." }];
  }
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) return [{ code: "audit_missing", message: "AUDIT.md is not UTF-8 text." }];
  const sections = parseAudit(text);
  const rows = (name: SectionName): Rows => sections.get(name)?.rows ?? [];
  const lacking = SECTIONS.filter((name) => !sections.get(name)?.hasContent);
  const report = rows("Changeset report");
  const problems = Object.entries({
    audit_incomplete: lacking.map((name) => `"${name}" is ${sections.has(name) ? "empty" : "missing"}.`),
    changeset_mismatch: checkReport(report, changeset.changes),
    requirement_mismatch: checkRequirements(report, rows("Requirement coverage"), task, changeset),
    self_audit_failed: checkSelfAudit(rows("Self-audit")),
  });
  return problems.flatMap(([code, messages]) => messages.map((message) => ({ code, message: `AUDIT.md: ${message}` })));
}

const pathIn = (cell = ""): string => cell.trim().replace(/^\.\//, "");
const idsIn = (cell = ""): string[] => cell.split(/[\s,;]+/).filter(Boolean);

function checkReport(rows: Rows, changes: FileChange[]): string[] {
  const extra = rows.filter((row) => !changes.some(({ file }) => file === pathIn(row.file)));
  const wrong = changes.flatMap(({ file, action, added, removed }) => {
    const truth = `${action}, +${added} -${removed}`;
    const [row, ...repeated] = rows.filter((each) => pathIn(each.file) === file);
    if (!row) return `the changeset report has no row for ${file} (${truth}).`;
    if (repeated.length > 0) return `the changeset report has several rows for ${file}.`;
    const reported = ACTION_WORDS.find(([word]) => word.test(row.action ?? ""))?.[1];
    const isRight = reported === action && reportedLines(row.line ?? "", action) === `+${added} -${removed}`;
    return isRight ? [] : `${file} is reported as "${row.action ?? ""}, ${row.line ?? ""}", but is ${truth}.`;
  });
  return [...wrong, ...extra.map((row) => `the changeset report lists "${row.file ?? ""}", which did not change.`)];
}

/** Spells `12`, `+12/-3` or `-3` as `+12 -3` is. A bare number counts removed lines only for a deleted file. */
function reportedLines(cell: string, action: FileChange["action"]): string {
  const [, first, second = "0"] = /^\+?(\d+)(?:[\s/,]*[-−–](\d+))?$/.exec(cell.replace(/^[-−–]/, "+0 -")) ?? [];
  return action === "deleted" && cell === first ? `+0 -${first}` : `+${first} -${second}`;
}

function tagsIn(text = ""): string[] {
  return readTags(text).flatMap(({ requirements }) => requirements);
}

/** The report's rows, the coverage matrix and the tags in the code must all tell the same story. */
function checkRequirements(report: Rows, coverage: Rows, task: Task, { texts, patch }: Changeset): string[] {
  const known = task.requirements.map(({ id }) => id);
  const matrix = new Map<string, string[]>();
  for (const row of coverage) {
    const id = idsIn(row.requirement)[0]?.replace(/:$/, "") ?? "";
    const cell = pathIn(row.file);
    const files = task.allowed_files.includes(cell) ? [cell] : cell.split(/,|<br\s*\/?>/).map(pathIn);
    matrix.set(id, [...(matrix.get(id) ?? []), ...files.filter(Boolean)]);
  }
  const problems = [...matrix.keys()]
    .filter((id) => !known.includes(id))
    .map((id) => `"${id}" is not a requirement of the task.`);
  for (const id of known) {
    const files = matrix.get(id) ?? [];
    if (files.length === 0) problems.push(`the coverage names no file for ${id}.`);
    for (const file of files.filter((each) => !task.allowed_files.includes(each)))
      problems.push(`the coverage of ${id} names "${file}", which is not an allowed file.`);
    const code = files.filter((file) => texts.has(file) && isSourceFile(file));
    if (code.length > 0 && !code.some((file) => tagsIn(texts.get(file)).includes(id)))
      problems.push(`no @traces tag in ${code.join(" or ")} names ${id}.`);
  }
  const checkClaim = (file: string, id: string, how: string): void => {
    if (!matrix.get(id)?.includes(file))
      problems.push(`${file} is ${how} ${id}, but the coverage does not list it there.`);
  };
  for (const row of report) {
    const ids = idsIn(row.requirement);
    if (ids.length === 0) problems.push(`the row for ${row.file} names no requirement.`);
    for (const id of ids) checkClaim(pathIn(row.file), id, "reported for");
  }
  // A tag that was there before, or only moved, may belong to another task.
  const tagsOn = (lines: RegExp): string[] => tagsIn(patch.match(lines)?.join("\n"));
  const removed = tagsOn(/(?<=\n-)[^\n]*/g);
  const added = tagsOn(/(?<=\n\+)[^\n]*/g).filter((id) => !removed.includes(id));
  for (const [file, text] of texts) {
    for (const id of new Set(tagsIn(text))) if (added.includes(id)) checkClaim(file, id, "tagged with");
  }
  return problems;
}

function checkSelfAudit(rows: Rows): string[] {
  const passes = (result = ""): boolean =>
    /^(?:[✅✓✔]\uFE0F?\s*)?(pass(ed)?\b|yes\b|ok\b|n\/a\b)|^[✅✓✔]\uFE0F?$/iu.test(result) && !/\bfail/i.test(result);
  const listed = new Set(rows.map((row) => plainWords(row.check ?? "")));
  return [
    ...rows
      .filter((row) => !passes(row.result))
      .map((row) => `the self-audit's "${row.check ?? ""}" is ${row.result ? `"${row.result}"` : "not answered"}.`),
    ...SELF_CHECKS.filter((check) => !listed.has(plainWords(check))).map((check) => `the self-audit lacks "${check}".`),
  ];
}
