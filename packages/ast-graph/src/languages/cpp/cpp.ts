import type { Language } from "../language.js";

const NUMBERS =
  /^(bool|enum|float|double|(un)?signed.*|(w?char|short|int|long).*|u?int\w*_t|s?size_t|ptrdiff_t|off_t)$/;
const SOURCES = [".cpp", ".cc", ".cxx", ".c++", ".C", ".cu", ".hip"];
export const MODULE_UNITS = [".cppm", ".ixx", ".ccm", ".cxxm", ".c++m", ".mpp"];
const HEADERS = [".h", ".hpp", ".hh", ".hxx", ".h++", ".H", ".cuh", ".ipp", ".inl", ".tpp", ".tcc", ".txx", ".icc"];
const CPP_EXTENSIONS = [...SOURCES, ...MODULE_UNITS, ...HEADERS];
const NO_HEADERS = new Set([...SOURCES, ...MODULE_UNITS, ".c", ".ino"]);

/** The files of an Arduino sketch are compiled as one. Each includes the next under this name, and the last the first. */
export const NEXT_TAB = "<next tab>";

/** A `fragment` is made to be included anywhere, and other languages use its extension too. */
export type CppDialect = "c" | "cpp" | "sketch" | "fragment";

/** C is read as part of this language, since the two share headers and call each other. */
export const cpp: Language<CppDialect> = {
  name: "cpp",
  dialects: {
    ...Object.fromEntries(CPP_EXTENSIONS.map((extension) => [extension, "cpp" as const])),
    ".c": "c",
    ".ino": "sketch",
    ".inc": "fragment",
  },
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
  isHeader: (path) => !NO_HEADERS.has(path.slice(path.lastIndexOf("."))),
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
  implicitlyCalled: /^(operator\W.*|~\w+|main|setup|loop)$/,
  initializesInHeader: () => true,
  loadExtractor: async (dialect) => (await import("./extractor.js")).loadCppExtractor(dialect),
  loadModuleRules: async () => (await import("./module-rules.js")).cppModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
