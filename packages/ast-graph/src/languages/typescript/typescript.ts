import { autoImportSpecifier } from "../../frameworks/bundlers/specifiers.js";
import type { Language } from "../language.js";
import type { ScriptSyntax } from "./parsers.js";

const GLOBALS = new Set(
  `AbortController AbortSignal ArrayBuffer Atomics BigInt Blob Boolean Buffer CustomEvent DataView Date Element Event
  EventTarget File FormData Function Headers Intl JSON Math MessageChannel Node Number Proxy ReadableStream Reflect
  RegExp Request Response String Symbol TextDecoder TextEncoder TransformStream URL URLSearchParams WebAssembly
  WebSocket Worker WritableStream atob btoa clearImmediate clearInterval clearTimeout console crypto decodeURI
  decodeURIComponent document encodeURI encodeURIComponent eval fetch global globalThis isFinite isNaN localStorage
  location navigator parseFloat parseInt performance process queueMicrotask requestAnimationFrame require
  setImmediate setInterval setTimeout window NodeJS
  $bindable $effect $host $inspect $props defineEmits defineOptions defineSlots`.split(/\s+/),
);
const GLOBAL_FAMILIES =
  /^((Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error|(Big)?(Ui|I)nt\d+\w*Array|Float\d+Array|(HTML|SVG)\w*Element)$/;

const STANDARD_TYPES = /^(Array|Map|Object|Omit|Partial|Pick|Promise|Readonly|Record|Required|Set)$/;
const isGlobal = (name: string): boolean => GLOBALS.has(name) || GLOBAL_FAMILIES.test(name);

export type ComponentSyntax = "vue" | "svelte" | "astro";

export const typescript: Language<ScriptSyntax | ComponentSyntax> = {
  name: "typescript",
  dialects: {
    ".ts": "ts",
    ".mts": "ts",
    ".cts": "ts",
    ".d.ts": "dts",
    ".tsx": "tsx",
    ".js": "jsx",
    ".jsx": "jsx",
    ".mjs": "jsx",
    ".cjs": "jsx",
    ".vue": "vue",
    ".svelte": "svelte",
    ".astro": "astro",
  },
  interpreters: /^(node|nodejs|deno|bun|tsx|ts-node|zx)$/,
  manifests: /^(package|[tj]sconfig(\..+)?|(jest|babel)\.config)\.json$|^\.babelrc(\.json)?$/,
  separator: ".",
  hoists: true,
  nominalContainers: true,
  genericValues: true,
  unexported: /^(default|=)$/,
  universalMembers: /^(toString|valueOf|hasOwnProperty)$/,
  primitives: /^(string|number|boolean)$/,
  protocol: { construct: "constructor", call: "()", tuple: "Array" },
  unboundName: (name) => (isGlobal(name) ? "library" : "unknown"),
  implicitSpecifier: (name) => (isGlobal(name) || STANDARD_TYPES.test(name) ? undefined : autoImportSpecifier(name)),
  functionMembers: /^(call|apply|bind)$/,
  implicitlyCalled: /^(main|toString|toJSON|\[Symbol\..*)$/,
  initializesInHeader: (signature) => /\(.*\b(private|protected|public|readonly)\s/.test(signature),
  hasNativeParser: true,
  chosenParser: ({ typescript_parser }) => (typescript_parser === "oxc" ? undefined : typescript_parser),
  async loadExtractor(dialect, parser) {
    if (dialect === "vue" || dialect === "svelte" || dialect === "astro") {
      return (await import("../components/extractor.js")).loadComponentExtractor(dialect, parser);
    }
    return (await import("./extractor.js")).loadScriptExtractor(dialect, parser);
  },
  loadModuleRules: async () => (await import("./module-rules.js")).scriptModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
