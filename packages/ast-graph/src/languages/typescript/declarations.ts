import type { Node, TSGlobalDeclaration, TSInterfaceDeclaration, TSModuleDeclaration } from "oxc-parser";
import type { Draft } from "../../facts/draft.js";
import type { SymbolKind } from "../../facts/outline.js";
import type { Span } from "../../facts/source-text.js";
import { instance, member, moduleNamed } from "../../facts/terms.js";
import { defineClass } from "./classes.js";
import { readExpression } from "./expressions.js";
import { defineFunction } from "./functions.js";
import { required } from "./modules.js";
import { keyName, type ScriptReader, typeKey } from "./reader.js";
import { readStatements } from "./statements.js";
import { readName, readSignatures, readType, readTypeParameters } from "./types.js";
import { readVariables } from "./variables.js";

/** Reads a declaration and returns the names that it declares; undefined if the node is none. */
export function readDeclaration(reader: ScriptReader, node: Node, outer: Span): string[] | undefined {
  if (node.type === "VariableDeclaration") return readVariables(reader, node, outer);
  const draft = declare(reader, node, outer);
  if (!draft) return undefined;
  const isTypeOnly = draft.kind === "interface" || draft.kind === "type";
  if (!isTypeOnly) reader.bindLocal(draft, draft.name);
  if (draft.kind !== "function") reader.bindLocal(draft, typeKey(draft.name));
  return [draft.name];
}

function declare(reader: ScriptReader, node: Node, outer: Span): Draft | undefined {
  const { facts, text } = reader;
  switch (node.type) {
    case "FunctionDeclaration":
    case "TSDeclareFunction":
      return defineFunction(reader, "function", node.id?.name ?? "default", outer, node);
    case "ClassDeclaration":
      return defineClass(reader, node.id?.name ?? "default", outer, node);
    case "TSInterfaceDeclaration": {
      const draft = defineType(reader, "interface", node.id.name, outer, node.body.start);
      if (draft.symbol && node.extends.length > 0) draft.symbol.bases = node.extends.map((base) => text.excerpt(base));
      readInterface(reader, draft, node);
      return draft;
    }
    case "TSTypeAliasDeclaration": {
      facts.statements.add("TypeAlias", outer, { name: node.id.name, value: text.excerpt(node.typeAnnotation) });
      const draft = defineType(reader, "type", node.id.name, outer, node.typeAnnotation.start);
      if (draft.symbol) draft.symbol.value = text.excerpt(node.typeAnnotation);
      facts.inside(draft, "block", () => {
        draft.typeParameters = readTypeParameters(reader, node.typeParameters);
        draft.value = readType(reader, node.typeAnnotation);
      });
      return draft;
    }
    case "TSEnumDeclaration": {
      const draft = defineType(reader, "enum", node.id.name, outer, node.body.start);
      for (const entry of node.body.members) {
        const details = { value: text.excerpt(entry.initializer), docstring: reader.docs.above(entry.start) };
        facts.define("field", keyName(entry.id) ?? text.of(entry.id), entry, details, draft).static = true;
        readExpression(reader, entry.initializer);
      }
      return draft;
    }
    case "TSModuleDeclaration":
      return readNamespace(reader, node, outer);
    case "TSImportEqualsDeclaration": {
      const source = node.moduleReference;
      const isRequire = source.type === "TSExternalModuleReference";
      const value = isRequire ? required(reader, source.expression.value, node.start) : readName(reader, source, false);
      return facts.alias(node.id.name, value, 0);
    }
    default:
      return undefined;
  }
}

function defineType(reader: ScriptReader, kind: SymbolKind, name: string, outer: Span, bodyStart: number): Draft {
  const details = {
    signature: reader.text.signature(outer.start, bodyStart),
    docstring: reader.docs.above(outer.start),
  };
  return reader.facts.define(kind, name, { start: outer.start, end: outer.end, bodyStart }, details);
}

function readInterface(reader: ScriptReader, draft: Draft, node: TSInterfaceDeclaration): void {
  const { facts, receiver } = reader;
  facts.inside(draft, "block", () => {
    reader.receiver = facts.receiver();
    draft.typeParameters = readTypeParameters(reader, node.typeParameters);
    draft.bases = node.extends.map((base) => readType(reader, base));
    readSignatures(reader, draft, node.body.body);
  });
  reader.receiver = receiver;
}

function readNamespace(reader: ScriptReader, node: TSModuleDeclaration | TSGlobalDeclaration, outer: Span): Draft {
  const { facts, text } = reader;
  const body = node.body?.body ?? [];
  const augmented = node.id.type === "Literal" ? node.id.value : undefined;
  const names = augmented === undefined ? text.of(node.id).split(".") : [JSON.stringify(augmented)];

  const read = (depth: number): Draft => {
    const draft = node.global
      ? Object.assign(facts.declare("namespace"), { global: true })
      : defineType(reader, "namespace", names[depth]?.trim() ?? "", outer, node.body?.start ?? node.end);
    facts.inside(draft, "members", () => {
      if (depth + 1 < names.length) read(depth + 1);
      else if (augmented === undefined) readStatements(reader, body);
      else readAugmentation(reader, augmented, body);
    });
    return draft;
  };
  return read(0);
}

/** In `declare module "x"`, an interface adds to the one of that name that x exports. */
function readAugmentation(reader: ScriptReader, specifier: string, body: Node[]): void {
  const { facts } = reader;
  facts.wildcard(moduleNamed(specifier));
  for (const statement of body) {
    const node = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
    if (node.type !== "TSInterfaceDeclaration") {
      readStatements(reader, [statement]);
      continue;
    }
    const extension = facts.declare("extension", node.id.name, facts.module);
    readInterface(reader, extension, node);
    const parameters = extension.typeParameters?.map((parameter) => instance(parameter)) ?? [];
    extension.value = instance(member(moduleNamed(specifier), node.id.name), ...parameters);
  }
}
