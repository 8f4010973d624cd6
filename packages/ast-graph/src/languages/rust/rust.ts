import type { Language } from "../language.js";

const PRIMITIVES = /^([iu](8|16|32|64|128|size)|f32|f64|bool|char|str|String)$/;
const IN_SCOPE_EVERYWHERE = /^[A-Z]|^drop$|!$/;

export const rust: Language<"rust"> = {
  name: "rust",
  dialects: { ".rs": "rust" },
  manifests: /^Cargo\.toml$/,
  separator: "::",
  // Several traits, or one with different arguments, can give a type methods of one name.
  overloads: true,
  nominalTypes: true,
  constructsThroughAliases: true,
  implicitImports: true,
  protocol: { construct: "<init>", forward: "deref" },
  primitives: PRIMITIVES,
  universalMembers:
    /^(clone|into|try_into|to_owned|to_string|default|eq|ne|cmp|partial_cmp|hash|fmt|from|borrow|as_ref)$/,
  conversion: (from, to) =>
    (from === "integer" && /^[iu]\w/.test(to)) || (from === "String" && to === "str") ? 0.5 : undefined,
  unboundName: (name) => (IN_SCOPE_EVERYWHERE.test(name) || PRIMITIVES.test(name) ? "library" : "module"),
  implicitlyCalled: /^main$/,
  loadExtractor: async () => (await import("./extractor.js")).loadRustExtractor(),
  loadModuleRules: async () => (await import("./module-rules.js")).rustModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
