import type { Language } from "../language.js";

export const go: Language = {
  name: "go",
  dialects: { ".go": "go" },
  manifests: /^go\.mod$/,
  separator: ".",
  hoists: false,
  implicitMembers: false,
  overloads: false,
  implicitImports: true,
  structuralInterfaces: true,
  protocol: { call: "()" },
  unboundName: () => "library",
  loadModuleRules: async () => (await import("./module-rules.js")).goModuleRules,
  loadPrelude: async () => PRELUDE,
};

const PRELUDE = `
package builtin
type __container[K any, V any] struct { __first K; __element V }
func append[S any](items S, more ...any) S
`;
