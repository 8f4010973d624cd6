import type { Declaration } from "../facts/semantics.js";

export interface SharedName {
  name: string;
  index: number;
  isNamespace: boolean;
}

export const memberName = (declaration: Declaration): string => declaration.memberName ?? declaration.name;

export const childPath = (namespace: string, name: string): string => (namespace ? `${namespace}::${name}` : name);

export const nameInNamespace = (language: string, namespace: string, name: string): string =>
  `${language} ${childPath(namespace, name)}`;

/** Extensions are filed under the bare name of what they extend, and checked when that is looked up. */
export const extensionName = (language: string, typeName: string): string => `${language} +${typeName}`;

/** For each declaration, the path of the namespace that it shares with other files, if it is one. */
export function namespacePaths(declarations: Declaration[], modulePath: string | null): (string | undefined)[] {
  const paths: (string | undefined)[] = [];
  for (let index = 0; index < declarations.length; index++) {
    const declaration = declarations[index] as Declaration;
    const { kind, parent, global } = declaration;
    const outer = kind === "namespace" ? paths[parent] : undefined;
    if (global) paths[index] = "";
    else if (kind === "module") paths[index] = modulePath ?? undefined;
    else if (outer !== undefined) paths[index] = childPath(outer, memberName(declaration));
  }
  return paths;
}

/** The declarations that other files can find without importing this one. */
export function sharedNames(declarations: Declaration[], language: string, modulePath: string | null): SharedName[] {
  const paths = namespacePaths(declarations, modulePath);
  const names: SharedName[] = [];
  for (let index = 1; index < declarations.length; index++) {
    const declaration = declarations[index] as Declaration;
    const { kind, parent } = declaration;
    const namespace = paths[parent];
    if (kind === "extension") {
      names.push({ name: extensionName(language, declaration.name), index, isNamespace: false });
    } else if (namespace !== undefined && !declaration.local && !(kind === "alias" && declaration.private)) {
      const name = nameInNamespace(language, namespace, memberName(declaration));
      names.push({ name, index, isNamespace: kind === "namespace" });
    }
  }
  return names;
}
