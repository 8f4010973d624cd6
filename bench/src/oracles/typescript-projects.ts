import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { benchPath } from "../workspace/program.js";

export interface Project {
  files: string[];
  program: ts.Program;
}

/** Gives each file to the nearest tsconfig.json, and builds one program at a time. */
export function* projectsOf(root: string, files: string[]): Generator<Project> {
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const [config = ""] = configsAbove(root, file);
    groups.set(config, [...(groups.get(config) ?? []), file]);
  }
  const host = sharedHost(root);
  for (const [config, members] of groups) {
    const { options, fileNames } = readConfig(config);
    // Ambient declarations apply without being imported.
    const rootNames = [...members, ...fileNames.filter((file) => file.endsWith(".d.ts"))];
    yield { files: members, program: ts.createProgram({ rootNames, options, host }) };
  }
}

function configsAbove(root: string, file: string): string[] {
  const configs: string[] = [];
  for (let folder = dirname(file); folder.startsWith(root); folder = dirname(folder)) {
    configs.push(join(folder, "tsconfig.json"));
  }
  // A monorepo with no tsconfig.json at its root keeps its shared paths in one of this name.
  return [...configs, join(root, "tsconfig.base.json")].filter((config) => existsSync(config));
}

const configs = new Map<string, Pick<ts.ParsedCommandLine, "options" | "fileNames">>();

function readConfig(path: string): Pick<ts.ParsedCommandLine, "options" | "fileNames"> {
  const known = configs.get(path);
  if (known) return known;
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (): void => {} };
  const parsed = path ? ts.getParsedCommandLineOfConfigFile(path, {}, host) : undefined;
  const options: ts.CompilerOptions = {
    ...parsed?.options,
    allowJs: true,
    noEmit: true,
    jsx: parsed?.options.jsx ?? ts.JsxEmit.Preserve,
    // The most lenient rules, so that no import is lost to a missing file extension.
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    // The copy has no dependencies installed. Lending it Node's types places those calls outside.
    typeRoots: [benchPath("../node_modules/@types")],
    types: ["node"],
  };
  const config = { options, fileNames: parsed?.fileNames ?? [] };
  configs.set(path, config);
  return config;
}

function sharedHost(root: string): ts.CompilerHost {
  const host = ts.createCompilerHost({}, true);
  const parsed = new Map<string, ts.SourceFile | undefined>();
  return {
    ...host,
    getSourceFile(file, version) {
      // Every project loads the same library files, and parsing them is most of a small one's cost.
      if (file.startsWith(root)) return host.getSourceFile(file, version);
      if (!parsed.has(file)) parsed.set(file, host.getSourceFile(file, version));
      return parsed.get(file);
    },
    // A file imported from another project keeps its own tsconfig's paths. Those further up stand
    // in for the links that installing the workspace would make.
    resolveModuleNameLiterals: (literals, file, _reference, own) =>
      literals.map(({ text }) => {
        const nearestFirst = configsAbove(root, file).map((config) => readConfig(config).options);
        for (const options of [...nearestFirst, own]) {
          const resolution = ts.resolveModuleName(text, file, options, host);
          if (resolution.resolvedModule) return resolution;
        }
        return { resolvedModule: undefined };
      }),
  };
}
