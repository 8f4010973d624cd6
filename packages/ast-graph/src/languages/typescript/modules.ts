import type { AssignmentExpression, ExportDefaultDeclaration, ModuleDeclaration, Node } from "oxc-parser";
import type { Draft } from "../../facts/draft.js";
import { firstKnown, moduleNamed, type Term } from "../../facts/terms.js";
import { autoImportSpecifier, isAutoImportModule } from "../../frameworks/bundlers/specifiers.js";
import { tagKey } from "../components/tag-names.js";
import { defineClass } from "./classes.js";
import { readDeclaration } from "./declarations.js";
import { defineFunction, isFunction } from "./functions.js";
import { keyName, type ScriptReader } from "./reader.js";
import { readName } from "./types.js";

/** The export that stands for the whole module, after `module.exports =` or `export =`. */
const WHOLE = "=";

export function required(reader: ScriptReader, specifier: string, position: number): Term {
  const module = reader.facts.import(specifier, [], position);
  return firstKnown(module.member(WHOLE), module);
}

/** Whether a value is a required module, or a member of one. */
export function isImported(node: Node | null): boolean {
  if (node?.type === "MemberExpression") return isImported(node.object);
  if (node?.type === "AwaitExpression") return node.argument.type === "ImportExpression";
  return node?.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "require";
}

function exported(module: Term, name: string): Term {
  // A CommonJS module's default export is the module.
  return name === "default" ? firstKnown(module.member(name), module.member(WHOLE), module) : module.member(name);
}

/** A name from a module that a framework generates, unless the project has a module of its own by that specifier. */
function autoImported(module: Term, specifier: string, name: string): Term {
  const source = moduleNamed(autoImportSpecifier(specifier === "#components" ? tagKey(name) : name));
  return firstKnown(
    module.member(name),
    source.member(name),
    source.member("default"),
    moduleNamed("vue").member(name),
  );
}

export function readModuleDeclaration(reader: ScriptReader, node: ModuleDeclaration): void {
  const { facts } = reader;
  // Inside a namespace, what is exported is a member like any other.
  const isTopLevel = facts.scope.owner === facts.module;
  const nameOf = (name: Node): string => keyName(name) ?? "";
  if ("source" in node && node.source) facts.importStatement(node, isOfTypes(node) || namesOnlyTypes(node));
  switch (node.type) {
    case "ImportDeclaration": {
      const names = node.specifiers.map((specifier) => {
        if (specifier.type === "ImportSpecifier") return nameOf(specifier.imported);
        return specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
      });
      const module = facts.import(node.source.value, names, node.start);
      for (const [index, { local }] of node.specifiers.entries()) {
        const name = names[index] as string;
        const named = isAutoImportModule(node.source.value) ? autoImported(module, node.source.value, name) : undefined;
        const value = name === "*" ? module : (named ?? exported(module, name));
        facts.alias(local.name, value, 0);
        facts.words.use(local.name, local.start);
        if (name !== "*") facts.dependOn(value, name, (node.specifiers[index] ?? local).start);
      }
      break;
    }
    case "ExportAllDeclaration": {
      const module = facts.import(node.source.value, ["*"], node.start);
      if (node.exported) reader.export(nameOf(node.exported), module);
      else facts.wildcard(module, reader.exports);
      break;
    }
    case "ExportNamedDeclaration": {
      const declared = node.declaration ? (readDeclaration(reader, node.declaration, node) ?? []) : [];
      if (!isTopLevel) break;
      void reader.exports;
      for (const name of declared) reader.export(name, facts.name(name, node.end));
      const names = node.specifiers.map(({ local }) => nameOf(local));
      const module = node.source && facts.import(node.source.value, names, node.start);
      for (const specifier of node.specifiers) {
        const name = nameOf(specifier.local);
        const value = module ? exported(module, name) : facts.name(name, node.end);
        exportAs(reader, nameOf(specifier.exported), value);
        facts.words.skip(specifier);
        if (module) facts.dependOn(value, name, specifier.start);
      }
      break;
    }
    case "ExportDefaultDeclaration": {
      const value = readDefaultExport(reader, node);
      if (isTopLevel) exportAs(reader, "default", value);
      break;
    }
    case "TSExportAssignment":
      if (isTopLevel) exportWhole(reader, readName(reader, node.expression, false));
      break;
  }
}

function isOfTypes(node: Node): boolean {
  return ("importKind" in node && node.importKind === "type") || ("exportKind" in node && node.exportKind === "type");
}

function namesOnlyTypes(node: ModuleDeclaration): boolean {
  return "specifiers" in node && node.specifiers.length > 0 && node.specifiers.every(isOfTypes);
}

function readDefaultExport(reader: ScriptReader, node: ExportDefaultDeclaration): Term {
  const { facts } = reader;
  const { declaration } = node;
  const name = readDeclaration(reader, declaration, node)?.[0];
  if (name !== undefined) return facts.name(name, node.end);
  if (declaration.type === "Identifier") {
    facts.words.skip(declaration);
    return facts.name(declaration.name, node.end);
  }
  if (isFunction(declaration)) return defineFunction(reader, "function", "default", node, declaration).term;
  const value = reader.text.excerpt(declaration);
  reader.add("Expr", node, { value });
  const variable = facts.define("variable", "default", node, { value });
  variable.value = facts.inside(variable, "block", () => reader.expression(declaration));
  return variable.term;
}

function exportAs(reader: ScriptReader, name: string, value: Term): void {
  reader.export(name, value);
  if (name !== "default" && name !== WHOLE) return;
  const { drafts, module, finishers } = reader.facts;
  const isMeant = (draft: Draft): boolean =>
    draft.term === value || (value.operator === "name" && draft.name === value.label);
  // The definition may come later in the file.
  finishers.push({
    finish() {
      for (const draft of drafts)
        if (draft.symbol && draft.parent === module && isMeant(draft)) draft.symbol.is_default = true;
    },
  });
}

function exportWhole(reader: ScriptReader, value: Term): void {
  exportAs(reader, WHOLE, value);
  reader.facts.wildcard(value, reader.exports);
}

/** Reads `module.exports = ...` or `exports.name = ...`; gives undefined for any other assignment. */
export function readCommonJsExport(reader: ScriptReader, node: AssignmentExpression): Term | undefined {
  const { left, right } = node;
  if (left.type !== "MemberExpression") return undefined;
  const match = /^(?:module\.exports|(?:module\.)?exports\.([\w$]+))$/.exec(reader.text.excerpt(left));
  if (!match) return undefined;
  const name = match[1];
  const ownName = ("id" in right && right.id?.name) || "default";
  let value: Term;
  if (isFunction(right)) value = defineFunction(reader, "function", name ?? ownName, node, right).term;
  else if (right.type === "ClassExpression") value = defineClass(reader, name ?? ownName, node, right).term;
  else value = reader.expression(right);
  if (name === undefined) exportWhole(reader, value);
  else reader.export(name, value);
  return value;
}
