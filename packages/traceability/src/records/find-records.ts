import { extensionsOf, isSourceFile } from "@worklore/ast-graph";
import type { Context } from "@worklore/kernel";
import { byPlace } from "../by-place.js";
import { inSourceDirectories, readConfig } from "../config.js";
import { filesContaining, filesEndingIn, isProjectsOwn, readText } from "../documents/working-files.js";
import { readVersions } from "../symbols/read-versions.js";
import { inheritFields, type JoinedRecord, joinRecords } from "./join-records.js";
import { readBindings } from "./read-bindings.js";
import { isSqlScript, readTables } from "./read-tables.js";
import { layerOfFile, readTypes } from "./read-types.js";
import { bareName, recordKey, type Shape } from "./record-shape.js";

const TYPE_EXTENSIONS = ["cpp", "python", "typescript"].flatMap(extensionsOf);
const SIGNS = [
  "BOOST_DESCRIBE_",
  "class_<",
  "classh<",
  "BaseModel",
  "SQLModel",
  "maps-to:",
  "create table",
  "alter table",
];
const TYPE_NAME = /\b(?:struct|class|interface|type)\s+(?:[A-Z_]+\s+)?(\w+)(?:\s*\(([^()]*)\))?/g;
const PYDANTIC_ROOT = /^(?:BaseModel|SQLModel)$/;

/** The records of the working tree, sorted by name. A plain type is one only if another layer has it too. */
export async function findRecords(context: Context): Promise<JoinedRecord[]> {
  const [config, signed] = await Promise.all([readConfig(context), filesContaining(context, SIGNS)]);
  const isOwn = (path: string): boolean => inSourceDirectories(path, config) && isProjectsOwn(path);
  const texts = signed
    .filter((path) => isOwn(path) && (isSourceFile(path) || isSqlScript(path)))
    .map((file) => ({ file, text: readText(context, file) }));
  if (texts.length === 0) return [];
  const stated = [
    ...texts.filter(({ file }) => layerOfFile(file) === "cpp").flatMap(({ file, text }) => readBindings(file, text)),
    ...readTables(texts),
  ];
  const sources = (await filesEndingIn(context, TYPE_EXTENSIONS)).filter((path) => isOwn(path) && layerOfFile(path));
  const types = await readRelatedTypes(
    context,
    sources,
    stated,
    texts.map(({ file }) => file),
  );

  // A class that is only bound has private members and methods: it is not a record.
  const described = new Set(stated.filter(({ layer }) => layer === "describe").map(({ name }) => name));
  const structs = new Set(
    types.filter(({ layer, kind }) => layer === "cpp" && kind === "struct").map(({ name }) => name),
  );
  const classes = new Set(
    types.filter(({ layer, name }) => layer === "cpp" && !structs.has(name) && !described.has(name)),
  );
  const classNames = new Set([...classes].map(({ name }) => name));
  const models = pydanticModels(types);
  const all = [...types, ...stated];
  const shapes = inheritFields(all).filter(({ layer, name, fields, mapsTo = "" }, index) => {
    if (layer === "pybind")
      return described.has(bareName(mapsTo)) || (fields.length > 0 && !classNames.has(bareName(mapsTo)));
    if (layer === "pydantic") return models.has(all[index] as Shape);
    return layer === "describe" || (fields.length > 0 && !(layer === "cpp" && classNames.has(name)));
  });
  return joinRecords(shapes)
    .filter(({ reference, others }) => others.length > 0 || reference.layer === "sql" || reference.layer === "pydantic")
    .sort((a, b) => a.reference.name.localeCompare(b.reference.name, "en"));
}

/** Parses only the files that may define a record, then those that may define what these name, and so on. */
async function readRelatedTypes(context: Context, sources: string[], stated: Shape[], signed: string[]) {
  const keys = new Map<string, string>();
  const keyOf = (name: string): string => keys.get(name) ?? (keys.set(name, recordKey(name)).get(name) as string);
  const unread = new Map(
    sources.map((path) => {
      const matches = [...readText(context, path).matchAll(TYPE_NAME)];
      // A Python class is also of interest when it extends a model.
      return [path, matches.flatMap(([, name = "", bases]) => [name, ...(bases?.match(/\w+/g) ?? [])]).map(keyOf)];
    }),
  );
  const types: ReturnType<typeof readTypes> = [];
  const wanted = new Set<string>();
  const want = ({ name, mapsTo, bases }: Shape): void => {
    for (const related of [name, mapsTo ?? name, ...bases]) wanted.add(keyOf(related));
  };
  stated.forEach(want);
  for (let seeds = new Set(signed); ; seeds = new Set()) {
    const paths = [...unread]
      .filter(([path, names]) => seeds.has(path) || names.some((name) => wanted.has(name)))
      .map(([path]) => path);
    if (paths.length === 0) return types.sort(byPlace);
    for (const path of paths) unread.delete(path);
    const names = paths.map((path) => ({ path }));
    for (const file of (await readVersions(context, names)).values()) types.push(...readTypes(file));
    const models = pydanticModels(types);
    for (const type of types)
      if (models.has(type) || type.mapsTo || (type.layer !== "pydantic" && wanted.has(keyOf(type.name)))) want(type);
  }
}

function pydanticModels(types: Shape[]): Set<Shape> {
  const classes = types.filter(({ layer }) => layer === "pydantic");
  const models = new Set<Shape>();
  const names = new Set<string>();
  for (let size = -1; size !== models.size; ) {
    size = models.size;
    for (const shape of classes) {
      if (!shape.mapsTo && !shape.bases.some((base) => PYDANTIC_ROOT.test(base) || names.has(base))) continue;
      models.add(shape);
      names.add(shape.name);
    }
  }
  return models;
}
