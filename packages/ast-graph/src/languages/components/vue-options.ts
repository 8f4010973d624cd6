import type { Node, ObjectExpression } from "oxc-parser";
import { firstKnown, type Term, UNKNOWN } from "../../facts/terms.js";
import type { Draft, Maybe } from "../reader.js";
import { defineMethod, isFunction } from "../typescript/functions.js";
import { keyName, type ScriptReader } from "../typescript/reader.js";
import { awaited } from "../typescript/types.js";
import { GLOBAL_PROPERTIES } from "./global-registrations.js";
import { loadedComponent } from "./lazy-components.js";
import { type ObjectProperty, propertyOf, returnedBy } from "./object-syntax.js";
import { camelCase, directiveKey, tagKey } from "./tag-names.js";

const TAKES_OPTIONS = /^(defineComponent|defineNuxtComponent|createApp|Vue|Component|Options)$/;

/** The options of a Vue component, written bare or handed to a function such as `defineComponent` or `Vue.extend`. */
export function optionsIn(node: Maybe<Node>): ObjectExpression | undefined {
  if (node?.type === "TSAsExpression" || node?.type === "TSSatisfiesExpression") return optionsIn(node.expression);
  if (node?.type !== "CallExpression" && node?.type !== "NewExpression")
    return node?.type === "ObjectExpression" ? node : undefined;
  const maker =
    node.callee.type === "MemberExpression" && keyName(node.callee.property) === "extend"
      ? node.callee.object
      : node.callee;
  const [first] = node.arguments;
  return TAKES_OPTIONS.test(keyName(maker) ?? "") && first?.type === "ObjectExpression" ? first : undefined;
}

/** Whether an object that stands alone is a component's options, as a mixin is. */
export function looksLikeOptions({ properties }: ObjectExpression): boolean {
  return properties.some(
    (each) =>
      each.type === "Property" &&
      /^(methods|computed)$/.test(keyName(each.key) ?? "") &&
      each.value.type === "ObjectExpression",
  );
}

/** Reads the options of a component or a Pinia store, and gives the instance on which their sections are merged. */
export function readOptions(reader: ScriptReader, node: ObjectExpression): Term {
  const instance = new Instance(reader);
  instance.each(node, (name, property) => instance.option(name, property));
  return instance.draft.term;
}

/** Declares on `owner` the props that a list names or an object describes. Their options are not read. */
export function declareProps(reader: ScriptReader, node: Node, owner: Draft): Term {
  const { facts } = reader;
  for (const item of node.type === "ArrayExpression" ? node.elements : []) {
    if (item?.type === "Literal") facts.declare("field", camelCase(String(item.value)), owner).value = UNKNOWN;
  }
  for (const prop of node.type === "ObjectExpression" ? node.properties : []) {
    if (prop.type !== "Property") continue;
    const type = propertyOf(prop.value, "type")?.value ?? prop.value;
    const value = type.type === "TSAsExpression" ? reader.type(type.typeAnnotation) : UNKNOWN;
    facts.declare("field", camelCase(keyName(prop.key) ?? ""), owner).value = value;
  }
  return owner.term;
}

class Instance {
  readonly draft: Draft;
  readonly #reader: ScriptReader;
  readonly #bases: Term[] = [GLOBAL_PROPERTIES];

  constructor(reader: ScriptReader) {
    this.#reader = reader;
    this.draft = Object.assign(reader.facts.declare("object"), { bases: this.#bases });
  }

  /** Visits the named properties of an object, and reads all else in it. */
  each(node: Node, visit: (name: string, property: ObjectProperty) => void): void {
    const reader = this.#reader;
    if (node.type !== "ObjectExpression") return void this.#bases.unshift(reader.expression(node));
    for (const property of node.properties) {
      if (property.type === "SpreadElement") {
        this.#bases.unshift(reader.expression(property.argument));
        continue;
      }
      if (property.computed) reader.expression(property.key);
      visit(reader.memberName(property), property);
    }
  }

  option(option: string, property: ObjectProperty): void {
    const reader = this.#reader;
    const { facts } = reader;
    const { value } = property;
    switch (option) {
      case "methods":
      case "actions":
      case "filters":
      case "computed":
      case "getters": {
        const isComputed = option === "computed" || option === "getters";
        facts.declare("alias", option, this.draft).value = this.draft.term;
        return this.each(value, (name, each) => (isComputed ? this.#computed(name, each) : this.#member(name, each)));
      }
      case "watch":
        return this.each(value, (name, each) => this.#watcher(name, each));
      case "components":
      case "directives":
        return this.each(value, (name, each) => {
          const key = option === "components" ? tagKey(name) : directiveKey(name);
          facts.declare("alias", key, facts.module).value = loadedComponent(each.value, reader.expression(each.value));
        });
      case "props":
        reader.expression(value);
        return void declareProps(reader, value, this.draft);
      case "mixins":
      case "extends":
        for (const base of reader.expressions(value.type === "ArrayExpression" ? value.elements : [value])) {
          this.#bases.unshift(firstKnown(base.call(), base));
        }
        return;
      case "data":
      case "state":
      case "setup":
      case "asyncData": {
        const maker = this.#member(option, property);
        const made = firstKnown(awaited(maker.call()), maker);
        if (option !== "setup") this.#defineFields(value, made);
        return void this.#bases.unshift(made);
      }
      default:
        this.#member(option, property);
    }
  }

  #member(name: string, property: ObjectProperty, parent = this.draft): Term {
    const reader = this.#reader;
    if (isFunction(property.value)) return this.#method(name, property, parent).term;
    const value = reader.expression(property.value);
    reader.facts.declare("alias", name, parent).value = value;
    return value;
  }

  #method(name: string, property: ObjectProperty, parent = this.draft): Draft {
    const { value } = property;
    const receiver = value.type === "ArrowFunctionExpression" ? undefined : this.draft.term;
    const is_inline = parent === this.draft ? undefined : true;
    return defineMethod(this.#reader, name, property, value as Parameters<typeof defineMethod>[3], {
      parent,
      receiver,
      is_inline,
    });
  }

  #computed(name: string, property: ObjectProperty): void {
    if (isFunction(property.value)) this.#method(name, property).getter = true;
    else if (property.value.type !== "ObjectExpression") this.#member(name, property);
    else {
      this.each(property.value, (role, accessor) => {
        if (isFunction(accessor.value)) this.#method(name, accessor)[role === "set" ? "setter" : "getter"] = true;
        else this.#reader.expression(accessor.value);
      });
    }
  }

  /** A watcher is named for what it watches, and is no member of the instance. */
  #watcher(watched: string, property: ObjectProperty): void {
    const { facts } = this.#reader;
    const [subject = ""] = watched.split(".");
    facts.reference(this.draft.term.member(subject), property.key.start, subject);
    const holder = facts.declare("object", "watch", this.draft);
    const read = (handler: ObjectProperty): void => {
      const { value } = handler;
      if (value.type !== "Literal" || typeof value.value !== "string") this.#member(watched, handler, holder);
      else facts.recordCall(this.draft.term.member(value.value).call(), value.value, value.start + 1);
    };
    if (property.value.type !== "ObjectExpression") read(property);
    else this.each(property.value, (_, each) => read(each));
  }

  /** The keys of the object that `data` returns. */
  #defineFields(maker: Node, made: Term): void {
    const object = returnedBy(maker);
    for (const property of object?.type === "ObjectExpression" ? object.properties : []) {
      const name = property.type === "Property" ? keyName(property.key, property.computed) : undefined;
      if (name === undefined || property.type !== "Property" || isFunction(property.value) || property.shorthand)
        continue;
      this.#reader.defineValue("field", name, property, undefined, property.value, this.draft).value =
        made.member(name);
    }
  }
}
