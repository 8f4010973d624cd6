import type { Parse } from "../../extraction/syntax-node.js";
import type { Draft } from "../../facts/draft.js";
import type { FactsBuilder } from "../../facts/facts-builder.js";
import type { SourceText } from "../../facts/source-text.js";
import type { Term } from "../../facts/terms.js";

/** What is known of the function being read. */
export interface FunctionState {
  /** The name of its `self` parameter. */
  receiver: string | undefined;
  results: Term[];
  yields: Term[];
  /** Names that `global` or `nonlocal` keep from being its own. */
  outerNames: Set<string>;
}

/** The state of one pass over a Python file. */
export class PythonReader {
  readonly facts: FactsBuilder;
  readonly text: SourceText;
  /** For annotations that are written as strings. */
  readonly parse: Parse;
  function: FunctionState | undefined;
  /** The code being read is under `if TYPE_CHECKING`, and never runs. */
  isTypeCheckingOnly = false;
  /** The variables of modules and classes, by owner and name: many assignments make one symbol. */
  readonly variables = new Map<string, Draft>();

  constructor(facts: FactsBuilder, parse: Parse) {
    this.facts = facts;
    this.text = facts.text;
    this.parse = parse;
  }
}
