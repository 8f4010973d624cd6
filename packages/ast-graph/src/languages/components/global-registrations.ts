import type { AssignmentExpression, Node } from "oxc-parser";
import type { FactsBuilder } from "../../facts/facts-builder.js";
import { builtin, type Term } from "../../facts/terms.js";
import { isFunction } from "../typescript/functions.js";
import { keyName, type ScriptReader } from "../typescript/reader.js";
import { awaited } from "../typescript/types.js";
import { propertyOf, returnedBy } from "./object-syntax.js";

const PROPERTIES_TYPE = "ComponentCustomProperties";
const GLOBAL_PROPERTY = /^(?:Vue\.prototype|[\w.]+\.globalProperties)\.([\w$]+)$/;

/** What every Vue component has from the framework and its plugins. Any file can add to it. */
export const GLOBAL_PROPERTIES: Term = builtin(PROPERTIES_TYPE);

/** Makes a component or a directive known to all templates, under its key. */
export function registerGlobally(facts: FactsBuilder, key: string, value: Term): void {
  const everywhere = Object.assign(facts.declare("namespace", "", facts.module), { global: true });
  facts.declare("alias", key, everywhere).value = value;
}

export function addGlobalProperty(facts: FactsBuilder, name: string, value: Term): void {
  const extension = Object.assign(facts.declare("extension", PROPERTIES_TYPE, facts.module), {
    value: GLOBAL_PROPERTIES,
  });
  facts.declare("alias", name, extension).value = value;
}

/** Reads `app.config.globalProperties.$format = format`; gives undefined for any other assignment. */
export function readGlobalProperty(reader: ScriptReader, { left, right }: AssignmentExpression): Term | undefined {
  if (left.type !== "MemberExpression") return undefined;
  const name = GLOBAL_PROPERTY.exec(reader.text.excerpt(left))?.[1];
  if (name === undefined) return undefined;
  reader.expression(left.object);
  const value = reader.expression(right);
  addGlobalProperty(reader.facts, name, value);
  return value;
}

/** A Nuxt plugin that returns `{ provide: { api } }` gives the application `$api`. `value` is what `plugin` was read as. */
export function addProvided(facts: FactsBuilder, plugin: Node, value: Term): void {
  const setup = isFunction(plugin) ? plugin : propertyOf(plugin, "setup")?.value;
  const provided = propertyOf(returnedBy(setup), "provide")?.value;
  const result = awaited((setup === plugin ? value : value.member("setup")).call());
  for (const property of provided?.type === "ObjectExpression" ? provided.properties : []) {
    const name = property.type === "Property" ? keyName(property.key, property.computed) : undefined;
    if (name !== undefined) addGlobalProperty(facts, `$${name}`, result.path(["provide", name]));
  }
}
