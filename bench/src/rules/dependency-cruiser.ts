import { writeFile } from "node:fs/promises";
import { builtinModules } from "node:module";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { groupBy } from "@worklore/kernel";
import { installed } from "../workspace/cache.js";
import { run } from "../workspace/command.js";
import type { Contract, Peer } from "./peer.js";
import { toFolders } from "./to-folders.js";

const VERSION = "17.3.9";
const TYPESCRIPT = "typescript@5.9.3";
const CODE = /(?<!\.d)\.[cm]?[jt]sx?$/;
const LIBRARY_TYPES = /^(npm|core|type-only)/;

type Patterns = string | string[];
type Selector = { path?: Patterns; pathNot?: Patterns };
type Target = Selector & { circular?: boolean; exoticallyRequired?: boolean; dependencyTypesNot?: string[] };
type Forbidden = { name: string; severity?: string; from: Selector; to?: Target };
type Config = { forbidden: Forbidden[]; options?: { tsPreCompilationDeps?: unknown } };
type Report = {
  modules: { source: string; followable?: boolean; couldNotResolve?: boolean }[];
  summary: { violations: { rule: { name: string }; from: string; to: string; cycle?: { name: string }[] }[] };
};

export async function dependencyCruiser(root: string, scratch: string, file: string, folders: string[]): Promise<Peer> {
  const prefix = await installed(`dependency-cruiser-${VERSION}`, (prefix) => {
    const flags = ["--prefix", prefix, "--no-audit", "--no-fund", "--ignore-scripts"];
    return run({ program: "npm", args: ["install", ...flags, `dependency-cruiser@${VERSION}`, TYPESCRIPT] });
  });
  const home = join(prefix, "node_modules/dependency-cruiser");
  const reader = pathToFileURL(join(home, "src/config-utl/extract-depcruise-config/index.mjs"));
  const config: Config = await (await import(reader.href)).default(`./${file}`, new Set(), root);
  const active = config.forbidden.filter(({ severity }) => severity !== "ignore");
  const forbidden = active.filter(isAboutPaths);
  const ownConfig = join(scratch, "dependency-cruiser.json");
  // A project may use options of a later version, and its reporters' settings do not matter here.
  const { reporterOptions, metrics, experimentalStats, progress, cache, ...options } =
    config.options as never as Record<string, unknown>;
  await writeFile(ownConfig, JSON.stringify({ forbidden, options }));
  const flags = ["--config", ownConfig, "--cache", join(scratch, "cache"), "--output-type", "json"];
  const args = [join(home, "bin/dependency-cruise.mjs"), ...folders, ...flags];
  const cruise = async (): Promise<Report> =>
    JSON.parse(await run({ program: process.execPath, args, cwd: root }, { allowsFindings: true }));

  const { modules } = await cruise();
  const sources = modules.filter(({ couldNotResolve }) => !couldNotResolve).map(({ source }) => source);
  const files = sources.filter((path) => CODE.test(path) && !path.includes("node_modules"));
  const allowsTypes = !config.options?.tsPreCompilationDeps;
  const contracts = forbidden.map((rule) => rewrite(rule, files, allowsTypes));
  const kept = contracts.filter(({ rules }) => rules.length > 0);
  return {
    name: `dependency-cruiser ${VERSION}`,
    contracts: kept,
    leftOut: active.map(({ name }) => name).filter((name) => !kept.some((contract) => contract.name === name)),
    files,
    importOf,
    check: async () => (await cruise()).summary.violations.map(({ rule, from, to }) => `${rule.name}\t${from} ${to}`),
  };
}

/** Rules have no word for licences, orphans or the kinds of package.json's dependencies. */
function isAboutPaths({ from, to }: Forbidden): boolean {
  const { path, pathNot, circular, exoticallyRequired, dependencyTypesNot = [], ...others } = to ?? {};
  const isPlain = Object.keys(from).every((key) => key.startsWith("path")) && Object.keys(others).length === 0;
  return (
    isPlain &&
    !exoticallyRequired &&
    Boolean(path ?? pathNot ?? circular) &&
    dependencyTypesNot.every((type) => LIBRARY_TYPES.test(type))
  );
}

/** Its regular expressions become the folders and files that they match. `$1` makes a rule for each of its values. */
function rewrite({ name, from, to = {} }: Forbidden, files: string[], allowsTypes: boolean): Contract {
  const sources = files.filter((file) => selects(from, file));
  const allow_types = allowsTypes || to.dependencyTypesNot?.includes("type-only") === true;
  if (to.circular) {
    return { name, rules: [{ no_cycles: toFolders(sources, files), allow_types }], sources, targets: sources };
  }
  const usesGroup = JSON.stringify(to).includes("$1");
  const groups = groupBy(sources, (file) => (usesGroup ? (toRegExp(from.path ?? "").exec(file)?.[1] ?? "") : ""));
  const libraries = to.dependencyTypesNot?.includes("core") ? [] : builtinModules;
  const parts = [...groups].map(([group, own]) => {
    const targets = files.filter((file) => selects(to, file, group));
    // The files of a forbidden folder may use each other, so such a folder is named file by file.
    const target = [...toFolders(targets, files, own), ...libraries.filter((library) => selects(to, library, group))];
    return {
      targets,
      rules: target.length > 0 ? [{ forbid: "import", in: toFolders(own, files), target, allow_types }] : [],
    };
  });
  return {
    name,
    rules: parts.flatMap(({ rules }) => rules),
    sources,
    targets: parts.flatMap(({ targets }) => targets),
  };
}

function selects({ path, pathNot }: Selector, file: string, group = ""): boolean {
  return (!path || toRegExp(path, group).test(file)) && !(pathNot && toRegExp(pathNot, group).test(file));
}

function toRegExp(patterns: Patterns, group = ""): RegExp {
  return new RegExp([patterns].flat().join("|").replaceAll("$1", group));
}

function importOf(source: string, target: string, style: number): string {
  const specifier = `./${posix.relative(posix.dirname(source), target)}`.replace(/^\.\/(?=\.\.)|\.tsx?$/g, "");
  if (source.endsWith(".cjs")) return `require("${specifier}");`;
  const styles = [`import "${specifier}";`, `export * as planted from "${specifier}";`, `void import("${specifier}");`];
  return styles[style % styles.length] as string;
}
