import type { Language } from "../language.js";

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

export const typescript: Language = {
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
  manifests: /^(package|[tj]sconfig(\..+)?)\.json$/,
  separator: ".",
  hoists: true,
  implicitMembers: false,
  overloads: false,
  unexported: /^(default|=)$/,
  universalMembers: /^(toString|valueOf|hasOwnProperty)$/,
  primitives: /^(string|number|boolean)$/,
  protocol: { construct: "constructor", call: "()", anyKey: true, tuple: "Array" },
  unboundName: (name) => (GLOBALS.has(name) || GLOBAL_FAMILIES.test(name) ? "library" : "unknown"),
  loadModuleRules: async () => (await import("./module-rules.js")).scriptModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
