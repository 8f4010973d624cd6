import { EVERY_TEST, providerName } from "../facts/semantics.js";
import { isTestFile } from "../languages/classify-file.js";
import { folderOf, foldersAbove, nameOf, nearest } from "../languages/paths.js";
import { entitiesOf, FOUND_UNKNOWN, type Found, foundEntities, mergeFound } from "./found.js";
import { lineageOf } from "./lineage.js";
import { find } from "./lookup.js";
import { inScope } from "./scopes.js";
import { nameInNamespace } from "./shared-names.js";
import type { Entity } from "./unit.js";

/** What provides a name to the code of `asker`. A file called `sharedFile` provides for its folder. */
export function findProvided(asker: Entity, name: string, sharedFile: string): Found {
  const { unit } = asker;
  const { entities } = unit.world.shared(nameInNamespace(unit.language.name, "", providerName(name)));
  const providers = entities
    .flatMap((entry) => entitiesOf(find(entry.unit, entry.valueRef())))
    .filter((provider) => provider !== asker);
  if (providers.length === 0) return FOUND_UNKNOWN;

  const ofModules = providers.filter((provider) => provider.parent()?.index === 0);
  const isShared = ({ unit: { path } }: Entity): boolean => nameOf(path) === sharedFile;
  const seenFrom = (file: Entity): Entity[] =>
    ofModules.filter((each) => entitiesOf(inScope(file, each.declaration.name, unit, new Set())).includes(each));
  const folders = foldersAbove(unit.path);
  // What no file around it offers comes from a plug-in, or is imported by one of those files.
  const plugins = ofModules.filter((each) => !isShared(each) && !isTestFile(each.unit.path));
  const nearestFirst = [
    ...classesAround(asker).map((type) => providers.filter((provider) => provider.parent() === type)),
    seenFrom(unit.read(0)),
    ...folders.map((folder) => ofModules.filter((each) => isShared(each) && folderOf(each.unit.path) === folder)),
    name === EVERY_TEST ? plugins : [nearest(plugins, unit.path, (each) => each.unit.path) ?? []].flat(),
  ];
  const chosen =
    name === EVERY_TEST ? nearestFirst.flat() : (nearestFirst.find((level) => level.length > 0) ?? []).slice(-1);
  return chosen.length === 0 ? FOUND_UNKNOWN : mergeFound([...new Set(chosen)].map((each) => foundEntities([each])));
}

function classesAround(asker: Entity): Entity[] {
  const classes: Entity[] = [];
  for (let scope: Entity | undefined = asker; scope; scope = scope.parent()) {
    if (scope.declaration.kind === "class") classes.push(...lineageOf(scope).ancestors.map(({ type }) => type));
  }
  return classes;
}
