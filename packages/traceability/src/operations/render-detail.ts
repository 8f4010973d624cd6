import { clip, joinLines, listSome, shorten } from "@worklore/kernel";
import type { Option } from "../decisions/decision.js";
import type { AffectedCode } from "../decisions/resolve-targets.js";
import type { DecisionDetail } from "../queries/get-decision.js";
import { renderCommit, renderDecision, renderSection } from "./render-parts.js";

/** What is left of a reply after the record's options, code and commits. */
const TEXT_CHARACTERS = 8_000;
const RESTATEMENT_CHARACTERS = 1_000;
const OPTION_CHARACTERS = 80;
const MAX_LISTED = 8;

export function renderDetail(decision: DecisionDetail): string {
  const { ticket, ticket_title, date, scope, supersedes, also_in, cited_in } = decision;
  if (decision.from_line > decision.text_line) return joinLines(renderDecision(decision), renderText(decision));
  const commits = decision.commits.map((commit) => `${commit.link}: ${renderCommit(commit)}`);
  const places = cited_in.map(({ file, line }) => `${file}:${line}`);
  return joinLines(
    renderDecision(decision),
    date && `Date: ${date}`,
    ticket && `Ticket: ${ticket} ${ticket_title ?? ""}`.trim(),
    scope && `Governs only: ${scope}/`,
    supersedes.length > 0 && `Supersedes: ${supersedes.join(", ")}`,
    renderOptions(decision.options),
    decision.text ? renderText(decision) : renderFields(decision),
    also_in.flatMap(({ source_file, line, rationale }) =>
      renderSection(`Also in ${source_file}:${line}`, [shorten(rationale, RESTATEMENT_CHARACTERS)]),
    ),
    renderSection("Affects", decision.affected_code.map(renderAffected)),
    places.length > 0 && `Cited in: ${listSome(places, MAX_LISTED)}`,
    renderSection("Commits", commits, decision.commit_count),
  );
}

function renderOptions(options: Option[]): string[] {
  const [chosen = [], rejected = []] = ["chosen", "rejected"].map((wanted) =>
    options.filter(({ verdict }) => verdict === wanted).map(({ name }) => `"${clip(name, OPTION_CHARACTERS)}"`),
  );
  if (rejected.length === 0) return [];
  const turnedDown = `Turned down: ${listSome(rejected, MAX_LISTED)}`;
  return chosen.length > 0 ? [`Chosen: ${listSome(chosen, MAX_LISTED)}`, turnedDown] : [turnedDown];
}

/** As many whole lines as fit, and where to read on. */
function renderText({ text, text_line, from_line }: DecisionDetail): string[] {
  const lines = text
    .trimEnd()
    .split("\n")
    .slice(from_line - text_line);
  if (lines.length === 0) return [`The record ends before line ${from_line}.`];
  let room = TEXT_CHARACTERS;
  const cut = lines.findIndex((line, index) => {
    room -= line.length + "\n  ".length;
    return room < 0 && index > 0;
  });
  const shown = lines.slice(0, cut < 0 ? undefined : cut).map((line) => shorten(line, TEXT_CHARACTERS));
  const more = cut < 0 ? [] : [`${lines.length - cut} more lines: ask again with from_line ${from_line + cut}.`];
  return [...renderSection("Text", shown), ...more];
}

/** A decision that is not yet in a file may have fields alone. */
function renderFields({ rationale, alternatives }: DecisionDetail): string[] {
  const fields = Object.entries({ Rationale: rationale, Alternatives: alternatives });
  return fields.flatMap(([title, text]) => renderSection(title, text ? [shorten(text, TEXT_CHARACTERS / 2)] : []));
}

function renderAffected({ written, state, symbols, files }: AffectedCode): string {
  if (state === "removed") return `${written}: since removed`;
  const named = symbols.map(({ qualified_name, file, line }) => `${qualified_name} (${file}:${line})`);
  const places = (named.length > 0 ? named : files).join(", ");
  if (state === "unknown" || places === written) return written;
  return `${written}: ${state === "renamed" ? "now " : ""}${places}`;
}
