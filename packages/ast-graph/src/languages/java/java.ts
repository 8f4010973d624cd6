import type { Language } from "../language.js";

const NUMBERS = ["byte", "short", "char", "int", "long", "float", "double"];
const BOXES = /^(Byte|Short|Character|Integer|Long|Float|Double|Boolean)$/;
const unboxed = (name: string): string =>
  BOXES.test(name) ? name.toLowerCase().replace(/(?<=int)eger|(?<=char)acter/, "") : name;

export const java: Language<"java"> = {
  name: "java",
  dialects: { ".java": "java" },
  separator: ".",
  implicitMembers: true,
  overloads: true,
  nominalTypes: true,
  inheritsOverloads: true,
  implicitImports: true,
  protocol: { construct: "<init>", call: "()" },
  primitives: new RegExp(`^(${NUMBERS.join("|")}|boolean|String)$|${BOXES.source}`),
  universalMembers: /^(toString|equals|hashCode|getClass|clone|wait|notify|notifyAll|name|ordinal|compareTo)\(\)$/,
  conversion(from, to) {
    if (from === "null") return /^[A-Z]/.test(to) ? 0 : undefined;
    if (to === "Object") return -0.9;
    if (unboxed(from) === unboxed(to)) return 0.2;
    if (to === "CharSequence") return from === "String" ? 0 : undefined;
    if (to === "Number") return NUMBERS.includes(unboxed(from)) ? 0 : undefined;
    // A number passes as a wider one, the nearer the better.
    const start = NUMBERS.indexOf(unboxed(from));
    const end = NUMBERS.indexOf(to);
    return to !== "char" && start !== -1 && end > start ? 1 - (end - start) / 10 : undefined;
  },
  unboundName: (name) => (name === "java" ? "standard" : "library"),
  implicitlyCalled: /^(main|toString|equals|hashCode)$/,
  accessors: /^(?:get|set|is)([A-Z].*)/,
  loadExtractor: async () => (await import("./extractor.js")).loadJavaExtractor(),
  loadModuleRules: async () => (await import("./module-rules.js")).javaModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
