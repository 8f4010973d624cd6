import type { Context } from "@worklore/kernel";
import type { Field, Placed, Routine } from "../class-facts.js";
import { complexityOf } from "../compare/rate-methods.js";
import { loadScope, type ScopeInput } from "./load-scope.js";
import type { Counterpart, Scope, Usage } from "./scope.js";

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
  const { qualified_name } = scope.facts;
  const { text, omitted } = fit(`# ${located(scope.facts)}`, sectionsOf(scope), input.budget * CHARACTERS_PER_TOKEN);
  return { qualified_name, text, tokens: Math.ceil(text.length / CHARACTERS_PER_TOKEN), omitted };
}

type Sections = Record<string, string[]>;

const located = ({ qualified_name, file, line }: Placed): string => `${qualified_name} (${file}:${line})`;
const usage = ({ name, used_by }: Usage): string => `${name} (${used_by.join(", ")})`;

function field({ name, type_annotation: type, value }: Field): string {
  return `${name}${type ? `: ${type}` : ""}${value ? ` = ${value}` : ""}`;
}

function counterpart({ qualified_name, project, file, line }: Counterpart): string {
  return `${qualified_name}${project ? ` in ${project}` : ""}${file ? ` (${file}:${line})` : ""}`;
}

/** Most needed first. */
function sectionsOf(scope: Scope): Sections {
  const { facts } = scope;
  const method = (routine: Routine): string => {
    const decorators = routine.decorators.map((each) => `@${each.replace(/^@/, "")} `).join("");
    const place = routine.file === facts.file ? `line ${routine.line}` : `${routine.file}:${routine.line}`;
    return `${decorators}${routine.signature} [${place}, complexity ${complexityOf(routine)}]`;
  };
  const shown = new Set([...scope.constructors(), ...scope.validators()]);
  const others = (methods: Routine[]): Routine[] => methods.filter((each) => !shown.has(each));
  const firstParagraph = facts.docstring?.split(/\n\s*\n/, 1) ?? [];
  return {
    Declaration: [facts.signature, ...(facts.is_pydantic ? ["A Pydantic model."] : []), ...firstParagraph],
    Counterpart: scope.counterparts.map(counterpart),
    Constructor: scope.constructors().map(method),
    Methods: others(facts.methods).map(method),
    Fields: facts.fields.map(field),
    "Services used": scope.servicesUsed().map(usage),
    Validators: scope.validators().map(method),
    "Exceptions raised": scope.exceptionsRaised().map(usage),
    "Environment variables read": scope.environmentVariables().map(usage),
    "Stub methods": scope.stubMethods().map(({ name }) => name),
    Ancestors: scope.ancestors.map(located),
    "Inherited methods": others(scope.inheritedMethods()).map(({ signature }) => signature),
  };
}

/** Sections take a line each in turn, so that a long one does not crowd out those after it. */
function fit(title: string, all: Sections, room: number): { text: string; omitted: number } {
  const clip = (line: string): string =>
    line.replace(/\s+/g, " ").replace(new RegExp(`^(.{${MAX_LINE}}).+`, "u"), "$1…");
  const sections = Object.entries(all).map(([heading, lines]) => ({
    heading: `\n\n## ${heading}`,
    lines,
    kept: [] as string[],
  }));
  const total = Object.values(all).flat().length;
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
