import { library, NOTHING } from "../../facts/terms.js";
import { annotationsOf } from "../../languages/java/modifiers.js";
import type { Draft, SyntaxNode, TreeReader } from "../../languages/tree-reader.js";
import { addBuilders } from "./lombok-builder.js";
import { type Annotation, capitalized, type Field, LombokClass } from "./lombok-class.js";

const LOGGERS = ["Slf4j", "XSlf4j", "Log", "Log4j", "Log4j2", "CommonsLog", "JBossLog", "Flogger"];
const LOMBOK_IMPORT = /^[ \t]*import[ \t]+lombok\.(?:\w+\.)*(\w+|\*)[ \t]*;/gm;

const importsByReader = new WeakMap<TreeReader, Set<string | undefined> | undefined>();

/** Adds, inside a class, the members that Lombok's annotations generate. Each uses the fields that it is for. */
export function addLombokMembers(reader: TreeReader, draft: Draft, node: SyntaxNode): void {
  const imports = lombokImports(reader);
  if (!imports) return;
  const type = new LombokClass(reader, draft, node, (name) => imports.has(name) || imports.has("*"));
  const fields = type.fields();
  const own = fields.filter(({ isStatic }) => !isStatic);
  for (const field of fields) addAccessors(type, field);
  if (node.type !== "record_declaration") addConstructors(type, own);
  addBuilders(type, own);
  if (type.annotation(node, ...LOGGERS)) reader.facts.declare("field", "log").value = library("Logger");
  if (type.annotation(node, "FieldNameConstants")) {
    const constants = reader.facts.declare("class", "Fields");
    for (const { name, value } of own) reader.facts.declare("alias", name, constants).value = value;
  }
}

/** Undefined for a file that does not mention Lombok. */
function lombokImports(reader: TreeReader): Set<string | undefined> | undefined {
  const { content } = reader.text;
  if (!importsByReader.has(reader)) {
    const names = content.includes("lombok.") ? [...content.matchAll(LOMBOK_IMPORT)] : undefined;
    importsByReader.set(reader, names && new Set(names.map(([, name]) => name)));
  }
  return importsByReader.get(reader);
}

function addAccessors(type: LombokClass, field: Field): void {
  const asking = (...names: string[]): Annotation | undefined => {
    const found =
      type.annotation(field.node, ...names) ?? (field.isStatic ? undefined : type.annotation(type.node, ...names));
    return found?.options.value?.endsWith("NONE") ? undefined : found;
  };
  const style = {
    ...type.annotation(type.node, "Accessors")?.options,
    ...type.annotation(field.node, "Accessors")?.options,
  };
  const isFluent = style.fluent === "true";
  const isBoolean = field.type === "boolean";
  const bare = withoutPrefix(field.name, style.prefix?.split(",") ?? []);
  const stem = capitalized(isBoolean ? bare.replace(/^is(?=[A-Z])/, "") : bare);
  const common = { at: field.node, uses: [field], isStatic: field.isStatic };
  // Whether a setter returns the object may be set in lombok.config. If it does not, no code uses its result.
  const changing = { ...common, parameters: [field], result: type.reader.facts.receiver() };

  const getter = asking("Getter", "Data", "Value");
  const getterName = `${isBoolean ? "is" : "get"}${stem}`;
  if (getter) type.generate({ ...common, by: getter, name: isFluent ? bare : getterName, result: field.value });
  const setter = asking("Setter", "Data");
  if (setter && !field.isFinal) type.generate({ ...changing, by: setter, name: isFluent ? bare : `set${stem}` });
  const copier = asking("With", "Wither");
  if (copier) type.generate({ ...changing, by: copier, name: `with${stem}` });
}

/** `mName` is `name` under the prefix `m`, but `model` stays as it is. */
function withoutPrefix(name: string, prefixes: string[]): string {
  const prefix = prefixes.find(
    (each) => name.startsWith(each) && !/^[a-z]{2}$/.test(name.slice(each.length - 1, each.length + 1)),
  );
  return prefix ? name.slice(prefix.length).replace(/^./, (first) => first.toLowerCase()) : name;
}

function addConstructors(type: LombokClass, fields: Field[]): void {
  const { node, reader } = type;
  const isImmutable = type.annotation(node, "Value") !== undefined;
  const all = fields.filter(({ isFinal, hasInitializer }) => !(hasInitializer && (isFinal || isImmutable)));
  const isNonNull = (field: Field): boolean =>
    annotationsOf(field.node).some((each) => reader.nameOf(each) === "NonNull");
  const required = all.filter((field) => !field.hasInitializer && (field.isFinal || isNonNull(field)));
  const among = (choices: Record<string, Field[]>): { by: Annotation; parameters: Field[] }[] =>
    Object.entries(choices).flatMap(([name, parameters]) => {
      const by = type.annotation(node, name);
      return by ? { by, parameters } : [];
    });
  const asked = among({ NoArgsConstructor: [], RequiredArgsConstructor: required, AllArgsConstructor: all });
  const hasConstructor = asked.length > 0 || type.members.some((member) => member.type === "constructor_declaration");
  const implied = hasConstructor ? [] : among({ Value: all, Builder: all, Data: required }).slice(0, 1);
  for (const { by, parameters } of [...asked, ...implied]) {
    const factory = by.options.staticName ?? by.options.staticConstructor;
    const common = { by, parameters, uses: parameters };
    if (factory) type.generate({ ...common, name: factory, result: type.draft.term.instance(), isStatic: true });
    // One that takes nothing is as the compiler's own, unless it stands beside others.
    else if (parameters.length > 0 || hasConstructor)
      type.generate({ ...common, name: type.draft.name, result: NOTHING });
  }
}
