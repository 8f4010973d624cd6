import type { SymbolDraft } from "../facts/draft.js";
import type { FactsBuilder } from "../facts/facts-builder.js";
import type { Parameter } from "../facts/outline.js";
import type { Span } from "../facts/source-text.js";
import type { Term } from "../facts/terms.js";
import type { CallRule, Framework, FrameworkFile, ReadArguments } from "./framework.js";
import { FRAMEWORKS } from "./registry.js";
import { RouteNotes } from "./routes/route-notes.js";
import type { WrittenCall } from "./written-call.js";

const OTHER_NAMES = "*";

const rulesByLanguage = new Map<string, Map<string, CallRule[]>>();

/** Shows a file's calls and parameters to the frameworks of its language, as they are read. */
export class FrameworkReading implements FrameworkFile {
  readonly facts: FactsBuilder;
  readonly routes: RouteNotes;
  readonly imports: FrameworkFile["imports"];
  readonly #frameworks: readonly Framework[];
  readonly #rules: Map<string, CallRule[]>;

  private constructor(facts: FactsBuilder) {
    const language = facts.rules.name;
    this.facts = facts;
    this.routes = new RouteNotes(facts);
    this.imports = importTest(facts);
    this.#frameworks = FRAMEWORKS[language] ?? [];
    this.#rules = rulesByLanguage.get(language) ?? rulesByName(this.#frameworks);
    rulesByLanguage.set(language, this.#rules);
    facts.finishers.push(this);
  }

  /** The readers of a file's regions share one. */
  static of(facts: FactsBuilder): FrameworkReading {
    return facts.finishers.find((each) => each instanceof FrameworkReading) ?? new FrameworkReading(facts);
  }

  finish(): void {
    for (const framework of this.#frameworks) framework.finish?.(this);
    this.routes.finish();
  }

  /** `read` adds the values of the arguments to the call's term. */
  call(call: WrittenCall, read: () => void): void {
    const rules = this.#rules.get(call.name) ?? this.#rules.get(OTHER_NAMES);
    if (rules && this.#isTaken(call, rules, read)) return;
    this.routes.requests.inCall(call);
    read();
  }

  parameter(callee: SymbolDraft, parameter: Parameter & Span): Term | undefined {
    for (const framework of this.#frameworks) {
      const value = framework.parameter?.(callee, parameter, this);
      if (value) return value;
    }
    return undefined;
  }

  #isTaken(call: WrittenCall, rules: CallRule[], read: () => void): boolean {
    let isRead = false;
    const readArguments: ReadArguments = (owner = this.facts.owner) => {
      isRead = true;
      this.facts.attributedTo(owner, read);
    };
    return rules.some((rule) => {
      rule(call, this, readArguments);
      return isRead;
    });
  }
}

/** Not written in the class: V8 takes a function assigned to a property for long-lived, with all the facts that it holds. */
function importTest({ imports }: FactsBuilder): FrameworkFile["imports"] {
  return (pattern) => imports.some(({ module }) => pattern.test(module));
}

function rulesByName(frameworks: readonly Framework[]): Map<string, CallRule[]> {
  const rules = new Map<string, CallRule[]>();
  for (const [names, rule] of frameworks.flatMap(({ calls = {} }) => Object.entries(calls))) {
    for (const name of names.split(" ")) rules.set(name, [...(rules.get(name) ?? []), rule]);
  }
  return rules;
}
