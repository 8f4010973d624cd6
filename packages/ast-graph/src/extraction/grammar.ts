import { fileURLToPath } from "node:url";
import { Language, Parser } from "web-tree-sitter";
import type { Parse } from "./syntax-node.js";
import { copyTree, type Grammar, Treatment } from "./tree-memory.js";

const COMMENTS = /^(comment|line_comment|block_comment|line_continuation)$/;
const STRINGS = /^(string_content|(interpreted_)?string_literal)$/;

// The runtime puts its exports, such as its memory, on the object that it is started with.
const runtime: { HEAPU8?: Uint8Array } = {};
let started: Promise<void> | undefined;

export async function loadGrammar(name: string, folder: URL = new URL("grammars/", import.meta.url)): Promise<Parse> {
  started ??= Parser.init(runtime);
  await started;
  const language = await Language.load(fileURLToPath(new URL(`tree-sitter-${name}.wasm`, folder)));
  const parser = new Parser().setLanguage(language);
  const grammar = describe(language);
  return (source, offset = 0) => {
    // A small job that fails here is done again in a worker, which has a runtime of its own.
    if (!runtime.HEAPU8) throw new Error("Other code on this thread has started tree-sitter.");
    const tree = parser.parse(source);
    if (!tree) throw new Error(`The ${name} parser returned no tree.`);
    try {
      return copyTree(runtime.HEAPU8.buffer as ArrayBuffer, grammar, tree.rootNode.id, offset);
    } finally {
      tree.delete();
    }
  };
}

function describe(language: Language): Grammar {
  // A string that was used as a property name is compared by address in a switch.
  const intern = (text: string | null | undefined): string => Object.keys({ [text ?? ""]: 0 })[0] as string;
  const types = Array.from(language.types, intern);
  const treatments = types.map((type, id) => {
    if (!language.nodeTypeIsVisible(id)) return Treatment.hidden;
    if (!language.nodeTypeIsNamed(id)) return Treatment.token;
    if (COMMENTS.test(type)) return Treatment.comment;
    return STRINGS.test(type) ? Treatment.leaf : Treatment.branch;
  });
  const address = (language as unknown as [number])[0];
  return { address, types, fields: Array.from(language.fields, intern), treatments };
}
