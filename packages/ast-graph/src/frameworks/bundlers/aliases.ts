import { joinPath } from "../../languages/paths.js";
import type { ConfigData, Expression } from "./config-data.js";
import type { ToolConfig } from "./tool-configs.js";

/** As in a tsconfig's `paths`: a pattern with at most one `*`, and the paths in the checkout that it may mean. */
export type Aliases = Record<string, string[]>;

const MAX_TARGETS = 32;

type Alias = [pattern: string, target: string];

/** The aliases that a config spells out, in any of the forms of Vite, webpack, Rollup, Babel and Jest. */
export function aliasesOf({ tool, bases, text, data }: ToolConfig): Aliases {
  const declared = [...data.valuesOf("alias"), ...data.valuesOf("aliases"), ...data.valuesOf("_moduleAliases")];
  const ofRollup = data.callsOf("alias").flatMap(([options]) => [data.get(options, "entries") ?? []]);
  const assigned = data
    .callsOf("assign")
    .filter(([target]) => target?.at(-1)?.text === "alias")
    .flatMap(([, ...more]) => more);
  const mapped = data.valuesOf("moduleNameMapper").flatMap((value) => data.entries(value));
  const rootKeys = [
    "modules",
    "modulePaths",
    "moduleDirectories",
    ...(text.includes("module-resolver") ? ["root"] : []),
  ];
  // Nuxt's `modules` are no folders.
  const roots = tool === "nuxt" ? [] : rootKeys.flatMap((key) => data.valuesOf(key));
  const found: Alias[] = [
    ...[...declared, ...ofRollup, ...assigned].flatMap((value) => listedAliases(data, value)),
    ...data.runs.flatMap((run) => addedAliases(data, run)),
    ...mapped.flatMap(([key, value]) => data.paths(value).flatMap((target) => fromRegex(key, target))),
    ...roots.flatMap((value) => data.paths(value)).map((root): Alias => ["*", `${root}/*`]),
  ];
  const aliases: Aliases = Object.create(null);
  for (const [pattern, target] of found) {
    const written = target.replace("<rootDir>", ".");
    aliases[pattern] = [...(aliases[pattern] ?? []), ...bases.map((base) => joinPath(base, written))].slice(
      0,
      MAX_TARGETS,
    );
  }
  return aliases;
}

/** A name that stands for a folder, and for its `index`. */
export function folderAliases(folders: Record<string, string>): Aliases {
  const entries = Object.entries(folders).flatMap(([name, folder]) => fromName(name, folder || "."));
  return Object.fromEntries(entries.map(([pattern, target]) => [pattern, [joinPath("", target)]]));
}

/** `{ name: target }`, or `[{ find, replacement }]`. */
function listedAliases(data: ConfigData, value: Expression): Alias[] {
  const inList = data.items(value).flatMap((item) => {
    const find = data.get(item, "find") ?? data.get(item, "name");
    const target = data.path(data.get(item, "replacement") ?? data.get(item, "alias"));
    if (!find || target === undefined) return [];
    return find[0]?.type === "regex" ? fromRegex(find[0].text, target) : fromName(data.path(find) ?? "", target);
  });
  if (inList.length > 0) return inList;
  return data
    .entries(value)
    .flatMap(([name, targets]) => data.paths(targets).flatMap((target) => fromName(name, target)));
}

/** `alias["@"] = target`, `alias.name = target`, and the chain `alias.set("@", target).set(…)`. */
function addedAliases(data: ConfigData, run: Expression): Alias[] {
  const at = run.findIndex(({ type, text }) => type === "name" && text === "alias");
  const rest = at === -1 ? [] : run.slice(at + 1);
  const equals = rest.findIndex(({ text }) => text === "=");
  const pairs: [string | undefined, Expression | undefined][] = rest.flatMap((item, index) =>
    item.type === "group" && rest[index - 1]?.text === "set" ? [[data.path(item.parts[0]), item.parts[1]]] : [],
  );
  if (equals === 1 || equals === 2)
    pairs.push([data.path(rest.slice(0, equals)) ?? rest[1]?.text, rest.slice(equals + 1)]);
  return pairs.flatMap(([name, value]) => {
    const target = data.path(value);
    return name && target !== undefined ? fromName(name, target) : [];
  });
}

function fromName(name: string, target: string): Alias[] {
  if (name.startsWith("^")) return fromRegex(name, target);
  if (name.includes("*")) return [[name, target]];
  if (/.\$$/.test(name)) return [[name.slice(0, -1), target]];
  const stem = name.replace(/\/$/, "");
  return [
    [stem, target],
    [`${stem}/*`, `${target}/*`],
  ];
}

/** A repository's regular expression is never run. One that is a fixed text around one `(.*)` becomes a pattern. */
function fromRegex(regex: string, target: string): Alias[] {
  const body = regex.replace(/^\^|(?<!\\)\$$/g, "").replace(/\(\?=\\?\/\)$/, "");
  const parts = body.split(/\(\.[*+]\??\)/);
  if (parts.length > 2 || parts.some((part) => /[()[\]|?*+{}]|\\\w/.test(part))) return [];
  const pattern = parts.join("*").replaceAll("\\", "");
  if (parts.length === 2) return [[pattern, target.replace(/[$\\]1/, "*")]];
  return regex.endsWith("$") ? [[pattern, target]] : [[`${pattern}*`, `${target}/*`]];
}
