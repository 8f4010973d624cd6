import type { Language } from "../language.js";

const BUILTINS = new Set(
  `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex delattr
  dir divmod eval exec exit float format getattr globals hasattr hash help hex id input int isinstance issubclass len
  locals map memoryview object oct open ord pow print property quit range repr round setattr slice staticmethod str
  sum super type vars __import__ Ellipsis NotImplemented`.split(/\s+/),
);
const BUILTIN_EXCEPTION = /^[A-Z]\w*(Error|Warning)$|^(Base)?Exception(Group)?$|^(Stop\w+|\w+Exit|KeyboardInterrupt)$/;
// PEP 263: a comment on the first line, or on the second if the first holds no code.
const CODING = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

export const python: Language<"python" | "notebook"> = {
  name: "python",
  dialects: { ".py": "python", ".pyi": "python", ".ipynb": "notebook" },
  containers: { notebook: async () => (await import("./notebook.js")).notebookCode },
  interpreters: /^(python|pypy)[\d.]*$|^uv$/,
  manifests: /^(pyproject\.toml|setup\.cfg|pytest\.(ini|toml)|tox\.ini)$/,
  separator: ".",
  hoists: true,
  inertDeclarations: true,
  isPackage: (path) => /(^|\/)__init__\.pyi?$/.test(path),
  unexported: /^_/,
  universalMembers: /^__\w+__$/,
  libraryClasses: /^([A-Z]|(str|int|float|bool|bytes)$)/,
  primitives: /^(str|bytes|int|float|bool)$/,
  conversion: (from, to) => (/^(bool int|int float)$/.test(`${from} ${to}`) ? 0.5 : undefined),
  protocol: { construct: "__init__", call: "__call__", tuple: "tuple" },
  unboundName: (name) => (BUILTINS.has(name) || BUILTIN_EXCEPTION.test(name) ? "library" : "unknown"),
  implicitlyCalled: /^(__\w+__|main)$/,
  encodingDeclaration: CODING,
  loadExtractor: async (dialect) => (await import("./extractor.js")).loadPythonExtractor(dialect),
  loadModuleRules: async () => (await import("./module-rules.js")).pythonModuleRules,
  loadPrelude: async () => (await import("./prelude.js")).PRELUDE,
};
