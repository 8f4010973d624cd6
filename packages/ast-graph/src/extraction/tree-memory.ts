import type { Span } from "../facts/source-text.js";
import { MAX_NESTING, nestedTooDeeply } from "./limits.js";
import { SyntaxNode, type SyntaxTree } from "./syntax-node.js";

// Byte offsets in tree-sitter's structs on wasm32: TSLanguage in parser.h, and Subtree in subtree.h. The version of
// web-tree-sitter is pinned, and a test holds what is read here equal to what its own API gives.
const LanguageField = { maxAliases: 36, fieldSlices: 64, fieldEntries: 68, aliasSequences: 84 } as const;
const HeapField = { padding: 4, size: 16, childCount: 36, symbol: 40, flags: 44, production: 66 } as const;
const InlineField = { symbol: 1, padding: 6, size: 7 } as const;
const SUBTREE_BYTES = 8;
const IS_INLINE = 1;
const INLINE_EXTRA = 8;
const INLINE_MISSING = 32;
const HEAP_EXTRA = 4;
const HEAP_MISSING = 512;
const ERROR_SYMBOL = 0xffff;

/** What to do with the nodes of a symbol. The children of a hidden one belong to its parent. */
export const Treatment = { hidden: 0, token: 1, comment: 2, leaf: 3, branch: 4 } as const;

export interface Grammar {
  /** The address of its TSLanguage. */
  address: number;
  types: string[];
  fields: string[];
  treatments: number[];
}

/**
 * Copies a parsed tree straight out of wasm memory. Through the cursor API that takes six calls a node, and nearly as
 * long as parsing did.
 */
export function copyTree(memory: ArrayBuffer, grammar: Grammar, rootAddress: number, offset: number): SyntaxTree {
  const u8 = new Uint8Array(memory);
  const u16 = new Uint16Array(memory);
  const u32 = new Uint32Array(memory);
  const half = (address: number): number => u16[address >>> 1] as number;
  const word = (address: number): number => u32[address >>> 2] as number;
  const { types, fields, treatments } = grammar;
  const maxAliases = half(grammar.address + LanguageField.maxAliases);
  const aliasSequences = word(grammar.address + LanguageField.aliasSequences);
  const fieldSlices = word(grammar.address + LanguageField.fieldSlices);
  const fieldEntries = word(grammar.address + LanguageField.fieldEntries);
  const comments: Span[] = [];
  const errors: Span[] = [];

  function fieldOf(production: number, position: number): string | undefined {
    const first = fieldEntries + 4 * half(fieldSlices + 4 * production);
    for (let entry = first, end = first + 4 * half(fieldSlices + 4 * production + 2); entry < end; entry += 4) {
      if (u8[entry + 2] === position && u8[entry + 3] === 0) return fields[half(entry)];
    }
    return undefined;
  }

  /**
   * Copies `count` subtrees that lie at `address`. `from` is where the first one's padding starts, in characters.
   * It reads the arrays itself, since V8 is told not to inline calls while it indexes.
   */
  function copy(
    address: number,
    count: number,
    production: number,
    from: number,
    outerField: string,
    into: SyntaxNode[],
    depth: number,
  ): void {
    if (depth > MAX_NESTING) throw nestedTooDeeply();
    let end = from;
    let position = 0;
    for (let at = address, last = address + count * SUBTREE_BYTES; at < last; at += SUBTREE_BYTES) {
      const bits = u8[at] as number;
      const heap = bits & IS_INLINE ? 0 : (u32[at >>> 2] as number);
      const flags = heap ? (u16[(heap + HeapField.flags) >>> 1] as number) : 0;
      // Sizes are in bytes of UTF-16.
      const padded = end;
      const start =
        padded +
        ((heap ? (u32[(heap + HeapField.padding) >>> 2] as number) : (u8[at + InlineField.padding] as number)) >>> 1);
      end =
        start + ((heap ? (u32[(heap + HeapField.size) >>> 2] as number) : (u8[at + InlineField.size] as number)) >>> 1);
      let symbol = heap ? (u16[(heap + HeapField.symbol) >>> 1] as number) : (u8[at + InlineField.symbol] as number);
      let field = "";
      if (!(heap ? flags & HEAP_EXTRA : bits & INLINE_EXTRA)) {
        if (production !== 0)
          symbol = (u16[(aliasSequences + 2 * (production * maxAliases + position)) >>> 1] as number) || symbol;
        field = (production !== 0 && fieldOf(production, position)) || outerField;
        position++;
      }
      if (symbol === ERROR_SYMBOL || (heap ? flags & HEAP_MISSING : bits & INLINE_MISSING)) errors.push({ start, end });

      const treatment = symbol === ERROR_SYMBOL ? Treatment.branch : (treatments[symbol] ?? Treatment.hidden);
      if (treatment === Treatment.token) continue;
      if (treatment === Treatment.comment) {
        comments.push({ start, end });
        continue;
      }
      const childCount =
        heap && treatment !== Treatment.leaf ? (u32[(heap + HeapField.childCount) >>> 2] as number) : 0;
      const children = heap - childCount * SUBTREE_BYTES;
      if (treatment === Treatment.hidden) {
        if (childCount > 0)
          copy(children, childCount, u16[(heap + HeapField.production) >>> 1] as number, padded, field, into, depth);
        continue;
      }
      const node = new SyntaxNode(types[symbol] ?? "ERROR", field, start, end);
      into.push(node);
      if (childCount === 0) continue;
      const inside: SyntaxNode[] = [];
      copy(children, childCount, u16[(heap + HeapField.production) >>> 1] as number, padded, "", inside, depth + 1);
      node.children = inside;
    }
  }

  const top: SyntaxNode[] = [];
  copy(rootAddress, 1, 0, offset, "", top, 0);
  return { root: top[0] ?? new SyntaxNode("", "", 0, 0), comments, errors };
}
