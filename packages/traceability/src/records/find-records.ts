import { extensionsOf, isSourceFile } from "@worklore/ast-graph";
import { byPlace, type Context } from "@worklore/kernel";
import { inSourceDirectories, readConfig } from "../config.js";
import { whileUnchanged } from "../documents/while-unchanged.js";
import { filesContaining, filesEndingIn, isProjectsOwn, readText } from "../documents/working-files.js";
import { readVersions } from "../symbols/read-versions.js";
import { inheritFields, type JoinedRecord, joinRecords } from "./join-records.js";
import { readBindings } from "./read-bindings.js";
import { isSqlScript, readTables } from "./read-tables.js";
import { layerOfFile, readTypes } from "./read-types.js";
import { bareName, recordKey, type Shape } from "./record-shape.js";
import { typeKeysOf } from "./type-keys.js";

const TYPE_EXTENSIONS = ["cpp", "python", "typescript"].flatMap(extensionsOf);
const CODE_SIGNS = ["BOOST_DESCRIBE_", "class_<", "classh<", "BaseModel", "SQLModel", "maps-to:"];
const SQL_SIGNS = ["create table", "alter table"];

/** The records of the working tree, sorted by name. A plain type is one only if another layer has it too. */
export function findRecords(context: Context): Promise<readonly JoinedRecord[]> {
  return whileUnchanged(context, "records", () => readRecords(context));
}

async function readRecords(context: Context): Promise<JoinedRecord[]> {
  const config = await readConfig(context);
  const isOwn = (path: string): boolean => inSourceDirectories(path, config) && isProjectsOwn(path);
  const withSigns = await filesContaining(context, [...CODE_SIGNS, ...SQL_SIGNS]);
  const seeds = withSigns.filter((path) => isOwn(path) && (isSourceFile(path) || isSqlScript(path)));
  const texts = seeds.map((file) => ({ file, text: readText(context, file) }));
  if (texts.length === 0) return [];
  const stated = [
    ...texts.filter(({ file }) => layerOfFile(file) === "cpp").flatMap(({ file, text }) => readBindings(file, text)),
    ...readTables(texts),
  ];
  const sources = (await filesEndingIn(context, TYPE_EXTENSIONS)).filter((path) => isOwn(path) && layerOfFile(path));
  const types = await readRelatedTypes(context, sources, stated, new Set(seeds));

  // A class that is only bound has private members and methods: it is not a record.
  const namesOf = (shapes: Shape[]): Set<string> => new Set(shapes.map(({ name }) => name));
  const described = namesOf(stated.filter(({ layer }) => layer === "describe"));
  const cppTypes = types.filter(({ layer }) => layer === "cpp");
  const structs = namesOf(cppTypes.filter(({ kind }) => kind === "struct"));
  const classes = namesOf(cppTypes.filter(({ name }) => !structs.has(name) && !described.has(name)));
  const models = pydanticModels(types);
  const all = [...types, ...stated];
  const shapes = inheritFields(all).filter(({ layer, name, fields, mapsTo = "" }, index) => {
    const bound = bareName(mapsTo);
    if (layer === "pybind") return described.has(bound) || (fields.length > 0 && !classes.has(bound));
    if (layer === "pydantic") return models.has(all[index] as Shape);
    return layer === "describe" || (fields.length > 0 && !(layer === "cpp" && classes.has(name)));
  });
  return joinRecords(shapes)
    .filter(({ reference, others }) => others.length > 0 || reference.layer === "sql" || reference.layer === "pydantic")
    .sort((a, b) => a.reference.name.localeCompare(b.reference.name, "en"));
}

/** Parses only the files that may define a record, then those that may define what these name, and so on. */
async function readRelatedTypes(context: Context, sources: string[], stated: Shape[], seeds: Set<string>) {
  const unread = await typeKeysOf(context, sources);
  const types: ReturnType<typeof readTypes> = [];
  const wanted = new Set<string>();
  const want = ({ name, mapsTo, bases }: Shape): void => {
    for (const related of [name, mapsTo ?? name, ...bases]) wanted.add(recordKey(related));
  };
  stated.forEach(want);
  for (;;) {
    const due = [...unread].filter(([path, names]) => seeds.has(path) || names.some((name) => wanted.has(name)));
    if (due.length === 0) return types.sort(byPlace);
    const names = due.map(([path]) => ({ path }));
    for (const { path } of names) unread.delete(path);
    for (const file of (await readVersions(context, names)).values()) types.push(...readTypes(file));
    const models = pydanticModels(types);
    for (const type of types) {
      if (models.has(type) || type.mapsTo || (type.layer !== "pydantic" && wanted.has(recordKey(type.name))))
        want(type);
    }
  }
}

function pydanticModels(types: Shape[]): Set<Shape> {
  const classes = types.filter(({ layer }) => layer === "pydantic");
  const models = new Set<Shape>();
  const names = new Set(["BaseModel", "SQLModel"]);
  for (let size = -1; size !== models.size; ) {
    size = models.size;
    for (const shape of classes) {
      if (!shape.mapsTo && !shape.bases.some((base) => names.has(base))) continue;
      models.add(shape);
      names.add(shape.name);
    }
  }
  return models;
}
