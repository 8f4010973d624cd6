import { folderOf, inFolder, joinPath, nameOf, relativeTo } from "../../languages/paths.js";
import { type Aliases, folderAliases } from "./aliases.js";
import { type AutoImports, addComponent, addExports, addName, filesAt, stemOf } from "./auto-imports.js";
import type { Expression } from "./config-data.js";
import type { Checkout, ToolConfig } from "./tool-configs.js";

/** What shows that `app/` holds the application, as it does from Nuxt 4 on. */
const IN_APP_FOLDER = /^(app\.vue|(assets|components|composables|layouts|middleware|pages|plugins|stores|utils)\/)/;
const EXPORTED_COMPONENT = /\bdefault as (\w+) ?\} from ["'](\.[^"'\n]+\.vue)["']/g;
const COMPONENT = /\.(vue|[jt]sx?)$/;

/** A Nuxt application or layer, or a Nitro server of its own. */
export class NuxtProject {
  readonly root: string;
  readonly aliases: Aliases;
  /** The folders of the layers that it extends. */
  readonly layers: string[];
  readonly #source: string;
  readonly #server: string;
  readonly #config: ToolConfig;
  readonly #checkout: Checkout;

  constructor(config: ToolConfig, checkout: Checkout, roots: string[]) {
    const { scope: root, data, tool, path } = config;
    const setting = (key: string): string | undefined => data.path(data.option(key));
    const app = inFolder(root, "app");
    const hasAppFolder = filesAt(checkout, app, true).some((each) => IN_APP_FOLDER.test(relativeTo(app, each)));
    this.root = root;
    this.#config = config;
    this.#checkout = checkout;
    this.#source = joinPath(root, setting("srcDir") ?? (hasAppFolder ? "app" : "."));
    const servers = [this.#source, root].map((folder) => inFolder(folder, "server"));
    const usual = servers.find((folder) => filesAt(checkout, folder, true).length > 0) ?? inFolder(root, "server");
    this.#server = tool === "nitro" ? this.#source : joinPath(root, setting("serverDir") ?? relativeTo(root, usual));
    const extended = data.paths(data.option("extends"));
    this.layers = [
      ...roots.filter((each) => each !== root && folderOf(each) === inFolder(root, "layers")),
      ...extended.map((each) => checkout.packageFolder(each, path) ?? this.#place(each, root)),
    ];
    const named = this.layers.map((layer) => [`#layers/${nameOf(layer)}`, layer]);
    const own = { "~": this.#source, "@": this.#source, "~~": root, "@@": root };
    const shared = { "#shared": inFolder(root, "shared"), "#server": this.#server };
    this.aliases = folderAliases({ ...own, ...shared, ...Object.fromEntries(named) });
  }

  isServerFile(path: string): boolean {
    return this.#server === "" || path.startsWith(`${this.#server}/`);
  }

  /** What the server's code can use with no import. */
  serverImports(): AutoImports {
    const { data, tool } = this.#config;
    const imports: AutoImports = new Map();
    const options = tool === "nitro" ? data.option("imports") : data.get(data.option("nitro"), "imports");
    this.#addConfigured(imports, options, this.#server);
    addExports(imports, this.#checkout, [inFolder(this.#server, "utils")], true);
    addExports(imports, this.#checkout, this.#shared());
    return imports;
  }

  /** What the application's code and templates can use with no import. */
  appImports(): AutoImports {
    const { data } = this.#config;
    const imports: AutoImports = new Map();
    this.#addConfigured(imports, data.option("imports"), this.#source);
    const stores = data.valuesOf("storesDirs").flatMap((value) => data.paths(value));
    const places = ["composables", "utils", "stores", ...stores].map((each) => this.#place(each, this.#source));
    addExports(imports, this.#checkout, [
      ...places,
      ...stores.map((each) => this.#place(each, this.root)),
      ...this.#shared(),
    ]);
    this.#addShadcn(imports);
    const folders = data.items(data.get(data.option("components"), "dirs") ?? data.option("components"));
    for (const folder of [...folders, "components/global", "components/islands", "components"]) {
      this.#addComponents(imports, folder);
    }
    return imports;
  }

  #shared(): string[] {
    return ["shared/utils", "shared/types"].map((each) => inFolder(this.root, each));
  }

  #addConfigured(into: AutoImports, options: Expression | undefined, base: string): void {
    const { data } = this.#config;
    const listed = (key: string): Expression[] => data.items(data.get(options, key));
    for (const item of [...listed("imports"), ...listed("presets")]) {
      const file = this.#checkout.fileAt(this.#place(data.path(data.get(item, "from")) ?? "", base));
      const names = data.get(item, "imports") ?? data.get(item, "as") ?? data.get(item, "name");
      for (const name of data.paths(names)) addName(into, name, file);
    }
    const folders = listed("dirs").flatMap((each) => data.path(each) ?? []);
    addExports(
      into,
      this.#checkout,
      folders.flatMap((each) => [this.#place(each, base), this.#place(each, this.root)]),
    );
  }

  #addComponents(into: AutoImports, entry: Expression | string): void {
    const { data } = this.#config;
    const option = (key: string): Expression | undefined =>
      typeof entry === "string" ? undefined : data.get(entry, key);
    const written = typeof entry === "string" ? entry : data.path(option("path") ?? entry);
    if (written === undefined) return;
    const hasPathPrefix = option("pathPrefix")?.[0]?.text !== "false";
    for (const folder of new Set([this.#place(written, this.#source), this.#place(written, this.root)])) {
      for (const path of filesAt(this.#checkout, folder, true).filter((each) => COMPONENT.test(each))) {
        const folders = hasPathPrefix ? folderOf(relativeTo(folder, path)).replace(/\([^/]*\)/g, "") : "";
        const name = componentName(`${data.path(option("prefix")) ?? ""}/${folders}`, stemOf(path));
        if (path.endsWith(".vue") || !this.#checkout.paths.has(path.replace(COMPONENT, ".vue"))) {
          for (const spelling of [name, `lazy${name}`]) addComponent(into, spelling, path);
        }
      }
    }
  }

  /** The module shadcn-nuxt registers what the `index` of each of its folders exports. */
  #addShadcn(into: AutoImports): void {
    const { data } = this.#config;
    if (!data.paths(data.option("modules")).includes("shadcn-nuxt")) return;
    const setting = (key: string): string | undefined => data.path(data.get(data.option("shadcn"), key));
    const prefix = data.get(data.option("shadcn"), "prefix") ? (setting("prefix") ?? "") : "Ui";
    const written = `${setting("componentDir") ?? "components/ui"}/*/index.*`;
    for (const index of [this.#source, this.root].flatMap((base) =>
      filesAt(this.#checkout, this.#place(written, base)),
    )) {
      for (const [, name, specifier = ""] of this.#checkout.read(index).matchAll(EXPORTED_COMPONENT)) {
        addComponent(into, prefix + name, joinPath(folderOf(index), specifier));
      }
    }
  }

  /** A path as a config writes it, which may start with one of Nuxt's aliases. */
  #place(written: string, base: string): string {
    const [, alias = "", rest = written] = /^(~~|@@|~|@)\/(.*)/.exec(written) ?? [];
    return joinPath([base, this.#source, this.root][alias.length] ?? base, rest);
  }
}

/** The words of the folders, then those of the file. Where the file's name repeats the last folders, they count once. */
function componentName(folders: string, file: string): string {
  const wordsOf = (text: string): string[] =>
    text.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+/g)?.map((word) => word.toLowerCase()) ?? [];
  const before = wordsOf(folders);
  const own = wordsOf(file);
  const repeatedFrom = before.findIndex((_, start) => before.slice(start).every((word, index) => word === own[index]));
  return [...(repeatedFrom === -1 ? before : before.slice(0, repeatedFrom)), ...own].join("");
}
