import { type Context, groupBy, type Page, type PageInput, paginate, projectPath } from "@worklore/kernel";
import { rootNameOf } from "../indexing/layout.js";
import { readGraph } from "../indexing/live-graph.js";
import { isTestOrSupport } from "../languages/classify-file.js";
import { fileNotIndexed, sourceFiles } from "./files.js";
import { MODULE_FIELDS, moduleImports } from "./module-graph.js";
import { compareText } from "./symbols.js";

export interface MapEntry {
  /** From the map's folder. Folders that hold only one another are one entry. */
  name: string;
  path: string;
  is_folder: boolean;
  files: number;
  lines: number;
  symbols: number;
  /** The other entries that its files import, most often first. */
  imports: { name: string; times: number }[];
}

export interface PackageMap extends Page<MapEntry> {
  repository: string;
  /** The folder asked for, or the first below it that holds more than one thing. */
  path: string;
}

export function getPackageMap(
  input: PageInput & { path: string; tests: boolean },
  context: Context,
): Promise<PackageMap> {
  return readGraph(context, (graph) => {
    const asked = projectPath(graph.project, input.path);
    const all = sourceFiles(graph, [...MODULE_FIELDS, "line_count", "symbol_count"]);
    const inside = all.filter(({ path }) => asked === "" || path.startsWith(`${asked}/`));
    if (asked !== "" && inside.length === 0) throw fileNotIndexed(asked);
    const wanted = inside.filter(({ path }) => input.tests || !isTestOrSupport(path));
    const files = wanted.length > 0 ? wanted : inside;
    const prefix = sharedFolder(files.map(({ path }) => path));

    const groups = groupBy(files, ({ path }) => path.slice(prefix.length).split("/", 1)[0]);
    const entryOf = new Map<number, MapEntry>();
    const entries = [...groups].map(([child, members]) => {
      const is_folder = members[0]?.path !== prefix + child;
      const path = is_folder ? sharedFolder(members.map((file) => file.path)).slice(0, -1) : prefix + child;
      const name = path.slice(prefix.length);
      const entry: MapEntry = { name, path, is_folder, files: members.length, lines: 0, symbols: 0, imports: [] };
      for (const file of members) {
        entry.lines += file.line_count;
        entry.symbols += file.symbol_count;
        entryOf.set(file.id, entry);
      }
      return entry;
    });

    for (const { from, to } of moduleImports(graph, all)) {
      const importer = entryOf.get(from.id);
      const imported = to && entryOf.get(to.id);
      if (!importer || !imported || importer === imported) continue;
      const known = importer.imports.find(({ name }) => name === imported.name);
      if (known) known.times++;
      else importer.imports.push({ name: imported.name, times: 1 });
    }
    for (const { imports } of entries) imports.sort((a, b) => b.times - a.times || compareText(a.name, b.name));
    entries.sort((a, b) => b.lines - a.lines || compareText(a.name, b.name));
    return { repository: rootNameOf(graph.project), path: prefix.slice(0, -1), ...paginate(entries, input) };
  });
}

/** The deepest folder that holds all the files, with its slash; empty for the root. */
function sharedFolder(paths: string[]): string {
  let folder = paths[0]?.replace(/[^/]*$/, "") ?? "";
  for (const path of paths) while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}
