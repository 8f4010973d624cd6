import type { Node, TSGlobalDeclaration, TSInterfaceDeclaration, TSModuleDeclaration } from "oxc-parser";
import { typeKey } from "../../facts/lexical-scope.js";
import { moduleNamed } from "../../facts/terms.js";
import type { Draft, Span } from "../reader.js";
import { defineClass } from "./classes.js";
import { defineFunction } from "./functions.js";
import { required } from "./modules.js";
import { keyName, type ScriptReader } from "./reader.js";
import { readName, readSignatures, readTypeParameters } from "./types.js";
import { readVariables } from "./variables.js";

/** Reads a declaration and returns the names that it declares; undefined if the node is none. */
export function readDeclaration(reader: ScriptReader, node: Node, outer: Span): string[] | undefined {
  if (node.type === "VariableDeclaration") return readVariables(reader, node, outer);
  const draft = declare(reader, node, outer);
  if (!draft) return undefined;
  const isTypeOnly = draft.kind === "interface" || draft.kind === "type";
  if (!isTypeOnly) reader.facts.bindLocal(draft, 0);
  if (draft.kind !== "function") reader.facts.bindLocal(draft, 0, typeKey(draft.name));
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
      const draft = reader.define("interface", node.id.name, outer, node.body, { bases: text.excerpts(node.extends) });
      readInterface(reader, draft, node);
      return draft;
    }
    case "TSTypeAliasDeclaration": {
      reader.addTypeAlias(outer, node.id.name, node.typeAnnotation);
      const value = text.excerpt(node.typeAnnotation);
      const draft = reader.define("type", node.id.name, outer, node.typeAnnotation, { value });
      facts.inside(draft, "block", () => {
        draft.typeParameters = readTypeParameters(reader, node.typeParameters);
        draft.value = reader.type(node.typeAnnotation);
      });
      return draft;
    }
    case "TSEnumDeclaration": {
      const draft = reader.define("enum", node.id.name, outer, node.body);
      for (const entry of node.body.members) {
        const name = keyName(entry.id) ?? text.of(entry.id);
        reader.defineValue("field", name, entry, undefined, entry.initializer, draft).static = true;
        reader.expression(entry.initializer);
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

function readInterface(reader: ScriptReader, draft: Draft, node: TSInterfaceDeclaration): void {
  const { facts, receiver } = reader;
  facts.inside(draft, "block", () => {
    reader.receiver = facts.receiver();
    draft.typeParameters = readTypeParameters(reader, node.typeParameters);
    draft.bases = node.extends.map((base) => reader.type(base));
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
      : reader.define("namespace", names[depth]?.trim() ?? "", outer, node.body);
    facts.inside(draft, "members", () => {
      if (depth + 1 < names.length) read(depth + 1);
      else if (augmented === undefined) reader.statements(body);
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
      reader.statements([statement]);
      continue;
    }
    const extension = facts.declare("extension", node.id.name, facts.module);
    readInterface(reader, extension, node);
    const parameters = extension.typeParameters?.map((parameter) => parameter.instance()) ?? [];
    extension.value = moduleNamed(specifier)
      .member(node.id.name)
      .instance(...parameters);
  }
}
