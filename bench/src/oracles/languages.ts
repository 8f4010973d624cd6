import type { Oracle } from "./oracle.js";

interface Language {
  /** The files whose edges are scored. */
  files: RegExp;
  load(): Promise<Oracle>;
}

export const LANGUAGES = {
  python: { files: /\.pyi?$/, load: async () => (await import("./python.js")).pythonOracle },
  typescript: {
    files: /\.([cm]?[jt]s|[jt]sx)$/,
    load: async () => (await import("./typescript.js")).typescriptOracle,
  },
  cpp: {
    files: /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|inl|ipp|tpp)$/,
    load: async () => (await import("./cpp.js")).cppOracle,
  },
  java: { files: /\.java$/, load: async () => (await import("./java.js")).javaOracle },
  go: { files: /\.go$/, load: async () => (await import("./go.js")).goOracle },
  rust: { files: /\.rs$/, load: async () => (await import("./rust.js")).rustOracle },
} satisfies Record<string, Language>;

export type LanguageName = keyof typeof LANGUAGES;
