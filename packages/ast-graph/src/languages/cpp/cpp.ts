import type { Language } from "../language.js";

const NUMBERS =
  /^(bool|enum|float|double|(un)?signed.*|(w?char|short|int|long).*|u?int\w*_t|s?size_t|ptrdiff_t|off_t)$/;
const CPP_EXTENSIONS = [".cpp", ".cc", ".cxx", ".c++", ".h", ".hpp", ".hh", ".hxx", ".h++", ".ipp", ".inl", ".tpp"];

/** C is read as part of this language, since the two share headers and call each other. */
export const cpp: Language<"c" | "cpp"> = {
  name: "cpp",
  dialects: { ...Object.fromEntries(CPP_EXTENSIONS.map((extension) => [extension, "cpp" as const])), ".c": "c" },
  manifests: /^CMakeLists\.txt$/,
  separator: "::",
  implicitMembers: true,
  overloads: true,
  needsIncludes: true,
  hasPrototypes: true,
  nominalTypes: true,
  constructsThroughAliases: true,
  enumsConvert: true,
  variadicsCompete: true,
  convertingConstructors: true,
  isHeader: (path) => !/\.(c|cc|cpp|cxx|c\+\+)$/.test(path),
  protocol: { construct: "<init>", call: "operator()" },
  primitives: NUMBERS,
  conversion(from, to) {
    if (!NUMBERS.test(from) || !NUMBERS.test(to)) return undefined;
    const isPromotion =
      (to === "int" && /^(bool|char|short|enum)$/.test(from)) || (from === "float" && to === "double");
    if (isPromotion) return 0.9;
    const [fromReal, toReal] = [from, to].map((name) => /float|double/.test(name));
    return fromReal === toReal && to !== "bool" ? 0.5 : 0.1;
  },
  unboundName: (name) => (name === "std" ? "standard" : "library"),
  implicitlyCalled: /^(operator\W.*|~\w+|main)$/,
  initializesInHeader: () => true,
  loadExtractor: async (dialect) => (await import("./extractor.js")).loadCppExtractor(dialect),
  loadModuleRules: async () => (await import("./module-rules.js")).cppModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
