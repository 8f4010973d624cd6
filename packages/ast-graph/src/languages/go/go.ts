import type { Language } from "../language.js";

const OTHER_PLATFORMS =
  "aix|android|darwin|dragonfly|freebsd|illumos|ios|js|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|arm|arm64|loong64|mips\\w*|ppc64\\w*|riscv64|s390x|wasm";
const OTHER_PLATFORM_FILE = new RegExp(`_(${OTHER_PLATFORMS})(_amd64)?(_test)?\\.go$`);

export const go: Language<"go"> = {
  name: "go",
  dialects: { ".go": "go" },
  manifests: /^go\.mod$/,
  separator: ".",
  implicitImports: true,
  structuralInterfaces: true,
  isVariant: (path) => OTHER_PLATFORM_FILE.test(path),
  protocol: { call: "()" },
  unboundName: () => "library",
  repeatableNames: /^(init|main|_)$/,
  implicitlyCalled: /^(init|main)$/,
  loadExtractor: async () => (await import("./extractor.js")).loadGoExtractor(),
  loadModuleRules: async () => (await import("./module-rules.js")).goModuleRules,
  loadPrelude: async () => PRELUDE,
};

const PRELUDE = `
package builtin
type __container[K any, V any] struct { __first K; __element V }
func append[S any](items S, more ...any) S
`;
