import type { Language } from "../language.js";
import type { ScriptSyntax } from "./parsers.js";

const GLOBALS = new Set(
  `AbortController AbortSignal ArrayBuffer Atomics BigInt Blob Boolean Buffer CustomEvent DataView Date Element Event
  EventTarget File FormData Function Headers Intl JSON Math MessageChannel Node Number Proxy ReadableStream Reflect
  RegExp Request Response String Symbol TextDecoder TextEncoder TransformStream URL URLSearchParams WebAssembly
  WebSocket Worker WritableStream atob btoa clearImmediate clearInterval clearTimeout console crypto decodeURI
  decodeURIComponent document encodeURI encodeURIComponent eval fetch global globalThis isFinite isNaN localStorage
  location navigator parseFloat parseInt performance process queueMicrotask requestAnimationFrame require
  setImmediate setInterval setTimeout window NodeJS`.split(/\s+/),
);
const GLOBAL_FAMILIES = /^(\w*Error|(Big)?(Ui|I)nt\d+\w*Array|Float\d+Array|(HTML|SVG)\w*Element)$/;

export const typescript: Language<ScriptSyntax> = {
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
  },
  interpreters: /^(node|nodejs|deno|bun|tsx|ts-node|zx)$/,
  manifests: /^(package|[tj]sconfig(\..+)?)\.json$/,
  separator: ".",
  hoists: true,
  nominalContainers: true,
  genericValues: true,
  unexported: /^(default|=)$/,
  universalMembers: /^(toString|valueOf|hasOwnProperty)$/,
  primitives: /^(string|number|boolean)$/,
  protocol: { construct: "constructor", call: "()", tuple: "Array" },
  unboundName: (name) => (GLOBALS.has(name) || GLOBAL_FAMILIES.test(name) ? "library" : "unknown"),
  functionMembers: /^(call|apply|bind)$/,
  implicitlyCalled: /^(main|toString|toJSON|\[Symbol\..*)$/,
  initializesInHeader: (signature) => /\(.*\b(private|protected|public|readonly)\s/.test(signature),
  hasNativeParser: true,
  chosenParser: ({ typescript_parser }) => (typescript_parser === "oxc" ? undefined : typescript_parser),
  loadExtractor: async (dialect, parser) => (await import("./extractor.js")).loadScriptExtractor(dialect, parser),
  loadModuleRules: async () => (await import("./module-rules.js")).scriptModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
