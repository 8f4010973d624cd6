import type { Declaration, Ref, Semantics } from "../facts/semantics.js";
import { fileKey, headKey, includesKey, memberKey, sharedKey, valueKey } from "./dependency-keys.js";
import type { DependencyKey } from "./read-log.js";
import { memberName, sharedNames } from "./shared-names.js";
import type { UnitSource } from "./unit.js";

/** The dependency keys whose facts differ between two versions of a file. Either may be absent. */
export function changedKeys(before: UnitSource | undefined, after: UnitSource | undefined): DependencyKey[] {
  const ids = new Map<string, number>();
  const old = describe(before, ids);
  const current = describe(after, ids);
  return [...new Set([...old.keys(), ...current.keys()])].filter((key) => old.get(key) !== current.get(key));
}

/** What each key stands for, free of positions. Equal expressions get one id in both versions. */
function describe(version: UnitSource | undefined, ids: Map<string, number>): Map<DependencyKey, string> {
  const facts = new Map<DependencyKey, string>();
  if (!version) return facts;
  const add = (key: DependencyKey, fact: unknown): void => void facts.set(key, `${facts.get(key) ?? ""}${fact};`);
  const { declarations, includes } = version.semantics;
  const file = fileKey(version.path);
  const idOf = expressionIds(version.semantics, ids);

  add(file, version.namespace);
  add(includesKey(file), includes.join("\0"));
  for (const declaration of declarations) {
    const { line, parent, value, asType, parameters, typeParameters, bases, wildcards, uses, ...traits } = declaration;
    const owner = declarations[parent];
    const lists = [[asType], typeParameters, bases, wildcards, uses].map((refs) => refs?.map(idOf));
    const typed = parameters?.map((parameter) => ({ ...parameter, value: idOf(parameter.value) }));
    add(headKey(file, declaration), JSON.stringify([traits, line === undefined, owner?.key, lists, typed]));
    add(valueKey(file, declaration), idOf(value));
    const name = memberName(declaration);
    if (owner && name) add(memberKey(file, owner, name), declaration.local ? "" : declaration.key);
  }
  // A namespace is reopened by many files, so whether it exists is for the caller to judge.
  for (const { name, index, isNamespace } of sharedNames(declarations, version.language.name, version.namespace)) {
    if (!isNamespace) add(sharedKey(name), declarations[index]?.key);
  }
  return facts;
}

function expressionIds({ expressions, declarations }: Semantics, ids: Map<string, number>): (ref?: Ref) => number {
  const known: number[] = [];
  // Operands come before the expressions that use them.
  for (const [operator, label, ...operands] of expressions) {
    const stable = operator === "declaration" ? (declarations[label as number] as Declaration).key : label;
    const text = `${operator}\0${stable}\0${operands.map((operand) => known[operand])}`;
    if (!ids.has(text)) ids.set(text, ids.size);
    known.push(ids.get(text) as number);
  }
  return (ref) => (ref === undefined ? -1 : (known[ref] as number));
}
