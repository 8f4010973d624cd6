import { dependencesOf, type Graph, symbolsNamed } from "@worklore/ast-graph/engine";
import { isInScope } from "@worklore/traceability";
import type { Code } from "./code.js";
import { Pattern, partsOf } from "./patterns.js";
import { problemAt } from "./read-rules.js";
import type { Rule, RuleProblem } from "./rule.js";

/** The places and targets that match nothing, which is either a slip or a ban on something that nobody uses yet. */
export function unmatchedPatterns(graph: Graph, rules: readonly Rule[], code: Code, files: string[]): RuleProblem[] {
  let imports: Code["imports"] | undefined;
  return rules.flatMap((rule) => {
    const { decision } = rule;
    const own = files.filter((file) => isInScope(decision, file));
    const isPlace = (pattern: Pattern): boolean => own.some((file) => pattern.inFile(file, code));
    const isTarget = (pattern: Pattern): boolean => {
      const symbols = symbolsNamed(graph, partsOf(pattern.text).at(-1) ?? "");
      if (files.some((file) => pattern.inFile(file, code))) return true;
      if (symbols.some((symbol) => pattern.inSymbol(symbol, code))) return true;
      imports ??= dependencesOf(graph, undefined, ["import"]);
      return [code.dependences, imports].some((uses) => uses.some((use) => pattern.inTarget(use, code)));
    };
    const unmatched = (texts: string[], matches: (pattern: Pattern) => boolean): string[] =>
      texts.filter((text) => !matches(new Pattern(text, decision.scope)));
    const problems = [
      ...unmatched(placesOf(rule), isPlace).map((text) => `"${text}" matches no file or module.`),
      ...unmatched(targetsOf(rule), isTarget).map(
        (text) => `The target "${text}" matches nothing that the project has or uses. Check its spelling.`,
      ),
    ];
    return problems.map((problem) => problemAt(decision, rule.line, problem));
  });
}

function placesOf(rule: Rule): string[] {
  switch (rule.type) {
    case "forbid":
      return [...rule.in, ...rule.except];
    case "layers":
      return [...rule.layers.flat(), ...rule.except];
    case "independent":
      return [...rule.independent, ...rule.except];
    case "no_cycles":
      return [...rule.no_cycles, ...rule.except];
    case "change":
      return [...rule.change, ...rule.needs, ...rule.except];
  }
}

function targetsOf(rule: Rule): string[] {
  const namesCode = rule.type === "forbid" && rule.forbid.some((kind) => kind !== "text" && kind !== "statement");
  return namesCode ? rule.target : [];
}
