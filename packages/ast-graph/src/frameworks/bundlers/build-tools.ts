import { groupValues } from "../../group-values.js";
import { isTestOrSupport } from "../../languages/classify-file.js";
import { folderOf, foldersAbove, inFolder, joinPath } from "../../languages/paths.js";
import { matchPatterns } from "../../languages/typescript/manifests.js";
import { type Aliases, aliasesOf } from "./aliases.js";
import { type AutoImports, filesAt, matcher } from "./auto-imports.js";
import { customaryAliases, frameworkAliases } from "./framework-aliases.js";
import { NuxtProject } from "./nuxt.js";
import { type Checkout, mayBePartOfConfig, readToolConfig, scopeOf, type ToolConfig, toolOf } from "./tool-configs.js";
import { hasUnplugin, LISTING_NAME, listedImports, unpluginImports } from "./unplugin.js";

/** What the bundlers and frameworks of a checkout add to the language's own rules for imports. */
export class BuildTools {
  readonly #filesRead = new Set<string>();
  readonly #checkout: Checkout;
  /** By the folder for which they hold. A monorepo has hundreds, so each is read only when it is needed. */
  readonly #configPaths: Map<string, Set<string>>;
  readonly #configs = new Map<string, { config: ToolConfig; aliases: Aliases }[]>();
  readonly #autoImports: Map<string, Set<AutoImports>>;
  readonly #nuxt = new Map<string, { project: NuxtProject; app: AutoImports; server: AutoImports }>();
  readonly #related = new Map<string, string[]>();

  constructor(given: Checkout) {
    const read = (path: string): string => {
      this.#filesRead.add(path);
      return given.read(path);
    };
    const checkout = { ...given, read };
    this.#checkout = checkout;
    const paths = [...given.paths];
    const configPaths = paths.filter(toolOf);
    this.#configPaths = groupValues(configPaths, (path) => [scopeOf(path, checkout), path]);

    const ofNuxt = configPaths
      .filter((path) => /^(nuxt|nitro)$/.test(toolOf(path) ?? ""))
      .flatMap((path) => readToolConfig(path, checkout) ?? []);
    const roots = ofNuxt.map(({ scope }) => scope);
    for (const config of ofNuxt) {
      const project = new NuxtProject(config, checkout, roots);
      this.#nuxt.set(project.root, { project, app: project.appImports(), server: project.serverImports() });
    }
    const plugged = [...this.#configPaths.keys()]
      .filter((scope) => hasUnplugin(scope, checkout))
      .flatMap((scope) => this.#configsFor(scope))
      .map(({ config }) => ({
        scope: config.scope,
        names: unpluginImports(config, checkout, (specifier) => this.aliased(specifier, config.path)),
      }));
    const listings = paths.filter((path) => LISTING_NAME.test(path));
    const listed = listings.map((path) => ({ scope: this.#packageAround(path), names: listedImports(path, checkout) }));
    this.#autoImports = groupValues([...plugged, ...listed], ({ scope, names }) => [scope, names]);
  }

  /** Whether the text of a file goes into any answer. */
  reads(path: string): boolean {
    if (toolOf(path)) return true;
    if (mayBePartOfConfig(path)) for (const scope of this.#configPaths.keys()) this.#configsFor(scope);
    return this.#filesRead.has(path);
  }

  /** The file to which an alias leads. One that swaps a library for a mock holds only for tests. */
  aliased(specifier: string, fromPath: string): string | undefined {
    for (const path of this.#expand(specifier, fromPath)) {
      const file = this.#checkout.fileAt(path);
      const isStandIn =
        file !== undefined && /^@?\w/.test(specifier) && isTestOrSupport(file) && !isTestOrSupport(fromPath);
      if (file && !isStandIn) return file;
    }
    return undefined;
  }

  /** The file from which a name, or a component's `tagKey`, is imported with no import written. */
  autoImported(name: string, fromPath: string): string | undefined {
    if (this.#nuxt.size === 0 && this.#autoImports.size === 0) return undefined;
    const projects = this.#nuxtAround(fromPath).flatMap((root) => this.#nuxt.get(root) ?? []);
    const side = projects[0]?.project.isServerFile(fromPath) ? "server" : "app";
    const plugged = foldersAbove(fromPath).flatMap((folder) => [...(this.#autoImports.get(folder) ?? [])]);
    return [...projects.map((each) => each[side]), ...plugged].find((names) => names.has(name))?.get(name);
  }

  /** The files that globs match. `mapped` gives what the compiler's own aliases make of one. */
  globbed(globs: string[], fromPath: string, mapped: (glob: string) => string[]): string[] {
    const placesOf = (glob: string): string[] =>
      glob.startsWith(".") ? [joinPath(folderOf(fromPath), glob)] : [...mapped(glob), ...this.#expand(glob, fromPath)];
    const negated = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    const excluded = negated.flatMap((glob) => (glob.startsWith("**") ? glob : placesOf(glob))).map(matcher);
    const files = globs.flatMap(
      (glob) =>
        placesOf(glob)
          .map((place) => filesAt(this.#checkout, place))
          .find((found) => found.length > 0) ?? [],
    );
    return [...new Set(files)].filter((file) => !excluded.some((matches) => matches(file)));
  }

  /** The paths that a specifier may mean, by the nearest config first. */
  #expand(specifier: string, fromPath: string): string[] {
    const configured = foldersAbove(fromPath).flatMap((folder) =>
      this.#configsFor(folder).map(({ aliases }) => aliases),
    );
    const ofNuxt = this.#nuxtAround(fromPath).map((root) => this.#nuxt.get(root)?.project.aliases ?? {});
    const customary = /^[@~$/]/.test(specifier) ? [customaryAliases(this.#packageAround(fromPath))] : [];
    return [...ofNuxt, ...configured, ...customary]
      .flatMap((aliases) => matchPatterns(aliases, specifier))
      .map((path) => joinPath("", path));
  }

  /** The roots of a file's own project and its layers, then of the projects that have it as a layer, with theirs. */
  #nuxtAround(path: string): string[] {
    const own = this.#nuxt.size === 0 ? undefined : foldersAbove(path).find((folder) => this.#nuxt.has(folder));
    if (own === undefined) return [];
    const withLayers = (root: string): string[] => {
      const roots = new Set([root]);
      for (const each of roots) for (const layer of this.#nuxt.get(each)?.project.layers ?? []) roots.add(layer);
      return [...roots];
    };
    const hosts = (): string[] =>
      [...this.#nuxt.keys()]
        .map(withLayers)
        .filter((roots) => roots.includes(own))
        .flat();
    const related = this.#related.get(own) ?? [...new Set([...withLayers(own), ...hosts()])];
    this.#related.set(own, related);
    return related;
  }

  #configsFor(scope: string): { config: ToolConfig; aliases: Aliases }[] {
    const known =
      this.#configs.get(scope) ??
      [...(this.#configPaths.get(scope) ?? [])]
        .flatMap((path) => readToolConfig(path, this.#checkout) ?? [])
        .map((config) => ({ config, aliases: { ...frameworkAliases(config), ...aliasesOf(config) } }));
    this.#configs.set(scope, known);
    return known;
  }

  #packageAround(path: string): string {
    return foldersAbove(path).find((folder) => this.#checkout.paths.has(inFolder(folder, "package.json"))) ?? "";
  }
}
