import type { Parse, SyntaxNode, SyntaxTree } from "../../extraction/syntax-node.js";
import type { StatementFields } from "../../facts/statements.js";
import type { FunctionState } from "../reader.js";
import { type Draft, type Maybe, TreeReader } from "../tree-reader.js";
import { readExpression } from "./expressions.js";
import { python } from "./python.js";
import { addedFolders } from "./search-path.js";
import { readStatement } from "./statements.js";

export interface PythonFunction extends FunctionState {
  /** The name of its `self` parameter. */
  receiver: string | undefined;
  /** Names that `global` or `nonlocal` keep from being its own. */
  outerNames: Set<string>;
}

/** One pass over a Python file. */
export class PythonReader extends TreeReader {
  /** What the file adds to `sys.path`. */
  readonly searchFolders: string[];
  /** For annotations that are written as strings. */
  readonly parse: Parse;
  declare function: PythonFunction | undefined;
  /** The code being read is under `if TYPE_CHECKING`, and never runs. */
  isTypeCheckingOnly = false;
  /** The variables of modules and classes, by owner and name: many assignments make one symbol. */
  readonly variables = new Map<string, Draft>();

  constructor(source: string, tree: SyntaxTree, parse: Parse) {
    // Its definitions are documented by strings, not by comments.
    super(source, { ...tree, comments: [] }, python, { expression: readExpression, statement: readStatement });
    for (const comment of tree.comments) this.facts.words.comment(comment);
    this.facts.keepsArguments = true;
    this.searchFolders = addedFolders(source);
    this.parse = parse;
  }

  override valueFields(value: Maybe<SyntaxNode>): StatementFields {
    const { text } = this;
    const awaited = value?.type === "await" ? value.children[0] : value;
    if (awaited?.type !== "call") return { value: text.excerpt(value), is_yield: value?.type === "yield" || undefined };
    const [callee, args] = awaited.children;
    const args_count = args?.type === "argument_list" ? args.children.length : 1;
    return { value: text.excerpt(value), func: text.excerpt(callee), args_count };
  }
}
