import type { Term } from "../../facts/terms.js";
import type { Maybe, SyntaxNode } from "../tree-reader.js";
import { importModule } from "./imports.js";
import { PythonReader } from "./reader.js";

const IMPORT_OF_LITERAL =
  /^(?:importlib\.)?import_module\(\s*["']([\w.]+)["']\s*(?:,\s*(?:package\s*=\s*)?(?:__package__|__name__|["']([\w.]+)["'])\s*)?(?:,\s*)?\)$/;

/** The reader for a file that calls `importlib.import_module`. With a name that is written out, that is an import. */
export class ImportingReader extends PythonReader {
  override expression(node: Maybe<SyntaxNode>, expected?: Term): Term {
    const value = super.expression(node, expected);
    const [, name, anchor] = (node?.type === "call" && IMPORT_OF_LITERAL.exec(this.text.excerpt(node))) || [];
    if (!node || name === undefined) return value;
    return importModule(this, anchor && /^\.\w/.test(name) ? anchor + name : name, [], node.start);
  }
}
