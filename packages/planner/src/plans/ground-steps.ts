import type { Precedent } from "./recall-precedent.js";
import type { CodePlace, Ground } from "./survey-code.js";
import type { StepDefinition } from "./templates.js";

export interface Step {
  step_id: string;
  name: string;
  role: string;
  instructions: string;
  files: string[];
  symbols: string[];
  done_when: string;
}

/** What a plan keeps, so that it can fill any steps again. */
export interface Outline extends Pick<Precedent, "decisions" | "more_decisions" | "rejected_approaches"> {
  definitions: StepDefinition[];
  /** The names of the steps that a revision wrote. */
  added: string[];
  ground: Ground;
}

const NAMED_IN_TEXT = 3;

/** Fills a template's steps with this repository's files and symbols. Where there are none, the text says so. */
export function groundSteps({ definitions, ground, decisions }: Outline): Step[] {
  const decisionIds = decisions.map(({ id }) => id);
  const { targets, symbols, dependents, documents, config } = ground;
  const tests = ground.tests.map(({ file }) => file);
  const list = (items: string[], otherwise: string): string => items.slice(0, NAMED_IN_TEXT).join(", ") || otherwise;
  const at = ({ name, file, line }: CodePlace): string => `${name} (${file}:${line})`;
  const files = list(targets, "the code concerned (none was found)");
  const phrases = new Map([
    ["targets", list(symbols.map(at), files)],
    ["files", files],
    ["dependents", list(dependents.map(at), "its callers")],
    ["tests", list(tests, "the project's tests (none was found for this code)")],
    ["documents", list(documents, "the doc comments")],
    ["config", list(config, "the manifest")],
    ["decisions", list(decisionIds, "the project's conventions")],
  ]);
  const fill = (text: string): string => text.replace(/\{(\w+)\}/g, (whole, name) => phrases.get(name) ?? whole);
  const names = (places: CodePlace[]): string[] => places.map(({ qualified_name }) => qualified_name);
  const ofTargets = { files: targets, symbols: names(symbols) };
  const ofDependents = { files: [...new Set(dependents.map(({ file }) => file))], symbols: names(dependents) };
  const concerned: Record<StepDefinition["concerns"], Pick<Step, "files" | "symbols">> = {
    targets: ofTargets,
    dependents: dependents.length > 0 ? ofDependents : ofTargets,
    tests: { files: tests, symbols: names(symbols) },
    documents: { files: documents.length > 0 ? documents : targets, symbols: [] },
    config: { files: config, symbols: [] },
    nothing: { files: [], symbols: [] },
  };
  return definitions.map(({ name, role, concerns, instructions, done_when }, index) => ({
    step_id: String(index + 1),
    name,
    role,
    instructions: fill(instructions),
    ...concerned[concerns],
    done_when: fill(done_when),
  }));
}
