import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { installed } from "../workspace/cache.js";
import { trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import type { Contract, Peer } from "./peer.js";
import { toFolders } from "./to-folders.js";

const VERSION = "2.18";
const READ_CONFIG = "import json, importlinter.api as api; print(json.dumps(api.read_configuration()))";

type Options = Record<string, string | string[] | undefined>;
type Config = { session_options: Options; contracts_options: Options[] };

export async function importLinter(root: string, scratch: string): Promise<Peer> {
  const folder = await installed(`import-linter-${VERSION}`, async (prefix) => {
    await run({ program: "python3", args: ["-m", "venv", prefix] });
    await run({ program: join(prefix, "bin/pip"), args: ["install", "--quiet", `import-linter==${VERSION}`] });
  });
  const { session_options: session, contracts_options }: Config = JSON.parse(
    await run({ program: join(folder, "bin/python"), args: ["-I", "-c", READ_CONFIG], cwd: root }),
  );
  const packages = listOf(session.root_packages ?? session.root_package);
  const base = existsSync(join(root, "src", packages[0] ?? "")) ? "src/" : "";
  const moduleOf = (file: string): string =>
    file
      .slice(base.length)
      .replace(/(\/__init__)?\.py$/, "")
      .replaceAll("/", ".");
  const all = await trackedFiles(root, /\.py$/);
  const within = (modules: string[]): string[] =>
    all.filter((file) => file.startsWith(base) && modules.some((name) => `${moduleOf(file)}.`.startsWith(`${name}.`)));
  const isInPackage = (file: string): boolean => all.includes(file.replace(/[^/]*$/, "__init__.py"));
  const files = within(packages).filter((file) => isInPackage(file) && /^[\w.]+$/.test(moduleOf(file)));
  const filesIn = (modules: string[]): string[] => within(modules).filter((file) => files.includes(file));
  // It follows no chain through code outside its root packages.
  const withStubs = await trackedFiles(root, /\.pyi?$/);
  const isOutside = (file: string): boolean => !packages.some((name) => file.startsWith(`${base}${name}/`));
  const except = toFolders(withStubs.filter(isOutside), withStubs);
  const filesOrLibrary = (module: string): string[] =>
    packages.includes(module.split(".")[0] ?? "") ? filesIn([module]) : [module];
  // An ignored import is between two modules exactly, and not between all that lies inside them.
  const exactly = (module: string): string => files.find((file) => moduleOf(file) === module) ?? module;

  const contracts = contracts_options.map((options): Contract => {
    const allow = listOf(options.ignore_imports).map((each) =>
      each
        .split(/\s*->\s*/)
        .map(exactly)
        .join(" -> "),
    );
    const allow_types = isSet(session.exclude_type_checking_imports);
    const { rules, sources, targets } = rewrite(options);
    const common = { allow, except, allow_types, indirect: !isSet(options.allow_indirect_imports) };
    const whole = rules.map((rule) => ({ ...rule, ...common }));
    return {
      name: String(options.name),
      rules: whole,
      sources: filesIn(sources),
      targets: targets.flatMap(filesOrLibrary),
    };
  });
  const config = join(scratch, "importlinter.ini");
  const kept = contracts_options.filter((_, index) => contracts[index]?.rules.length);
  const sections = kept.map((options, index) => toSection(`importlinter:contract:${index}`, options));
  await writeFile(config, [toSection("importlinter", session), ...sections].join("\n"));
  const command = {
    program: join(folder, "bin/lint-imports"),
    args: ["--config", config, "--cache-dir", join(scratch, "cache")],
    cwd: scratch,
    env: { PYTHONPATH: join(root, base), COLUMNS: "500" },
  };
  return {
    name: `import-linter ${VERSION}`,
    contracts: contracts.filter(({ rules }) => rules.length > 0),
    leftOut: contracts.filter(({ rules }) => rules.length === 0).map(({ name }) => name),
    files,
    importOf: (_, target, style) => importOf(target.endsWith(".py") ? moduleOf(target) : target, style),
    async check() {
      const output = await run(command, { allowsFindings: true });
      if (!output.includes("Contracts: ")) throw new Error(output);
      return [...output.matchAll(/^(.*) BROKEN/gm)].map(([, name]) => `${name}\t`);
    },
  };
}

function rewrite(options: Options): { rules: object[]; sources: string[]; targets: string[] } {
  if (options.type === "forbidden") {
    const [sources, targets] = [listOf(options.source_modules), listOf(options.forbidden_modules)];
    return { rules: [{ forbid: "import", in: sources, target: targets }], sources, targets };
  }
  if (options.type === "independence") {
    const modules = listOf(options.modules);
    return { rules: [{ independent: modules }], sources: modules, targets: modules };
  }
  if (options.type !== "layers") return { rules: [], sources: [], targets: [] };
  const written = listOf(options.layers);
  const prefixes = options.containers ? listOf(options.containers).map((name) => `${name}.`) : [""];
  const stacks = prefixes.map((prefix) =>
    written.map((layer) => layer.split(/[|:]/).map((name) => prefix + name.replace(/[()\s]/g, ""))),
  );
  const rules = stacks.flatMap((layers) => [
    { layers },
    ...layers.filter((_, index) => written[index]?.includes("|")).map((independent) => ({ independent })),
  ]);
  return { rules, sources: stacks.flat(2), targets: stacks.flat(2) };
}

function importOf(module: string, style: number): string {
  const [, parent, name] = /^(.*)\.(\w+)$/.exec(module) ?? [];
  const styles = [
    `import ${module}`,
    parent ? `from ${parent} import ${name} as planted` : `import ${module} as planted`,
    `def planted():\n    import ${module} as inner`,
  ];
  return styles[style % styles.length] as string;
}

function toSection(title: string, options: Options): string {
  const lines = Object.entries(options).map(([key, value]) =>
    Array.isArray(value) ? `${key} =${value.map((each) => `\n  ${each}`).join("")}` : `${key} = ${value}`,
  );
  return `[${title}]\n${lines.join("\n")}\n`;
}

function listOf(value: Options[string]): string[] {
  return [value ?? []].flat().filter((each) => each !== "");
}

function isSet(value: Options[string]): boolean {
  return /^true$/i.test(String(value));
}
