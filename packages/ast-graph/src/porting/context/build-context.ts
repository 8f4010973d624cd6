import type { Context } from "@worklore/kernel";
import type { Routine } from "../class-facts.js";
import { complexityOf } from "../compare/rate-methods.js";
import { loadScope, type ScopeInput } from "./load-scope.js";
import type { Scope, Usage } from "./scope.js";

export interface BuiltContext {
  qualified_name: string;
  text: string;
  /** Estimated, at four characters each. */
  tokens: number;
  /** Lines that the budget had no room for. */
  omitted: number;
}

const CHARACTERS_PER_TOKEN = 4;
const MAX_LINE = 240;

export async function buildContext(input: ScopeInput & { budget: number }, context: Context): Promise<BuiltContext> {
  const scope = await loadScope(input, context);
  const { qualified_name, file, line } = scope.facts;
  const { text, omitted } = fit(
    `# ${qualified_name} (${file}:${line})`,
    sectionsOf(scope),
    input.budget * CHARACTERS_PER_TOKEN,
  );
  return { qualified_name, text, tokens: Math.ceil(text.length / CHARACTERS_PER_TOKEN), omitted };
}

type Section = [heading: string, lines: string[]];

/** Most needed first. */
function sectionsOf(scope: Scope): Section[] {
  const { facts } = scope;
  const usage = ({ name, used_by }: Usage): string => `${name} (${used_by.join(", ")})`;
  const method = (routine: Routine): string => {
    const decorators = routine.decorators.map((each) => `@${each.replace(/^@/, "")} `).join("");
    const place = routine.file === facts.file ? `line ${routine.line}` : `${routine.file}:${routine.line}`;
    return `${decorators}${routine.signature} [${place}, complexity ${complexityOf(routine)}]`;
  };
  const shown = new Set([...scope.constructors(), ...scope.validators()]);
  return [
    [
      "Declaration",
      [
        facts.signature,
        ...(facts.is_pydantic ? ["A Pydantic model."] : []),
        ...(facts.docstring?.split(/\n\s*\n/, 1) ?? []),
      ],
    ],
    [
      "Counterpart",
      scope.counterparts.map(
        ({ qualified_name, project, file, line }) =>
          `${qualified_name}${project ? ` in ${project}` : ""}${file ? ` (${file}:${line})` : ""}`,
      ),
    ],
    ["Constructor", scope.constructors().map(method)],
    ["Methods", facts.methods.filter((each) => !shown.has(each)).map(method)],
    [
      "Fields",
      facts.fields.map(
        ({ name, type_annotation: type, value }) => `${name}${type ? `: ${type}` : ""}${value ? ` = ${value}` : ""}`,
      ),
    ],
    ["Services used", scope.servicesUsed().map(usage)],
    ["Validators", scope.validators().map(method)],
    ["Exceptions raised", scope.exceptionsRaised().map(usage)],
    ["Environment variables read", scope.environmentVariables().map(usage)],
    ["Stub methods", scope.stubMethods().map(({ name }) => name)],
    ["Ancestors", scope.ancestors.map(({ qualified_name, file, line }) => `${qualified_name} (${file}:${line})`)],
    [
      "Inherited methods",
      scope
        .inheritedMethods()
        .filter((each) => !shown.has(each))
        .map(({ signature }) => signature),
    ],
  ];
}

/** Sections take a line each in turn, so that a long one does not crowd out those after it. */
function fit(title: string, all: Section[], room: number): { text: string; omitted: number } {
  const clip = (line: string): string =>
    line.replace(/\s+/g, " ").replace(new RegExp(`^(.{${MAX_LINE}}).+`, "u"), "$1…");
  const sections = all.map(([heading, lines]) => ({ heading: `\n\n## ${heading}`, lines, kept: [] as string[] }));
  const total = all.reduce((sum, [, lines]) => sum + lines.length, 0);
  const notice = (omitted: number): string => `\n\n(${omitted} more lines are over the budget.)`;
  let left = room - clip(title).length - notice(total).length;
  let omitted = total;
  for (let open = sections; open.length > 0; ) {
    open = open.filter(({ heading, lines, kept }) => {
      if (kept.length === lines.length) return false;
      const line = `\n- ${clip(lines[kept.length] as string)}`;
      const cost = line.length + (kept.length === 0 ? heading.length : 0);
      if (cost > left) return false;
      left -= cost;
      omitted--;
      return kept.push(line);
    });
  }
  const body = sections.map(({ heading, kept }) => (kept.length > 0 ? heading + kept.join("") : "")).join("");
  return { text: `${clip(title)}${body}${omitted > 0 ? notice(omitted) : ""}`, omitted };
}
