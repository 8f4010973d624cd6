import { readFileSync, statSync } from "node:fs";
import { classifyFile } from "@worklore/ast-graph";
import { fileInProject, type Project, redact, WorkloreError } from "@worklore/kernel";
import { filledLines } from "../text/wording.js";

// Clients load CLAUDE.md and AGENTS.md by themselves.
const USUAL_FILES = [".workflow/context.md", "CONTEXT.md"];
const MAX_BYTES = 1024 * 1024;

/** The lines of the project's context file, or with `file#Heading` of that section. */
export function readContextFile(project: Project, configured = ""): { path: string; lines: string[] } | undefined {
  const [named, heading] = configured.split(/#(.*)/);
  const nextStep = "Correct it, or continuity.context_file.";
  const refusal = (problem: string): WorkloreError =>
    new WorkloreError("invalid_config", `The context file ${configured} ${problem}.`, nextStep);
  for (const path of named ? [named] : USUAL_FILES) {
    const file = fileInProject(project, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    // The config of a cloned repository must not put `.env` into a session.
    if (classifyFile(file).content !== "document") throw refusal("is not a document");
    if (stats.size > MAX_BYTES) throw refusal("is larger than 1 MiB");
    const text = new TextDecoder().decode(readFileSync(file));
    if (text.includes("\0")) throw refusal("is not UTF-8 text");
    const lines = filledLines(redact(text)).map((line) => line.trimEnd());
    const chosen = heading ? sectionOf(lines, heading) : lines;
    if (!chosen) throw refusal("has no such heading");
    return { path, lines: chosen };
  }
  if (named) throw refusal("does not exist");
  return undefined;
}

function sectionOf(lines: string[], heading: string): string[] | undefined {
  const slug = (text: string): string => text.toLowerCase().replace(/[\s#*`_.,:?!-]/g, "");
  let isFenced = false;
  const levels = lines.map((line) => {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    return (!isFenced && /^ {0,3}(#{1,6})\s/.exec(line)?.[1]?.length) || Number.POSITIVE_INFINITY;
  });
  const start = lines.findIndex((line, index) => Number.isFinite(levels[index]) && slug(line) === slug(heading));
  if (start === -1) return undefined;
  const end = levels.findIndex((level, index) => index > start && level <= (levels[start] as number));
  return lines.slice(start + 1, end === -1 ? undefined : end);
}
