import type { Node, TSSignature, TSTypeParameterDeclaration, TSTypeParameterInstantiation } from "oxc-parser";
import type { Draft } from "../../facts/draft.js";
import { ANY_KEY } from "../../facts/semantics.js";
import {
  builtin,
  call,
  indexed,
  instance,
  library,
  member,
  moduleNamed,
  NOTHING,
  specialize,
  Term,
  tuple,
  UNKNOWN,
  union,
  unwrap,
} from "../../facts/terms.js";
import { defineFunction, readFunction } from "./functions.js";
import { keyName, type ScriptReader, typeKey } from "./reader.js";

export const arrayOf = (element: Term): Term => instance(builtin("Array"), element);
export const awaited = (value: Term): Term => unwrap(value, "__awaited");

/** A value of the type that a node names. */
export function readType(reader: ScriptReader, node: Node | null | undefined): Term {
  if (!node) return UNKNOWN;
  reader.descend();
  const type = typeOf(reader, node);
  reader.ascend();
  return type;
}

function typeOf(reader: ScriptReader, node: Node): Term {
  const { facts } = reader;
  const read = (child: Node | null | undefined): Term => readType(reader, child);
  switch (node.type) {
    case "TSTypeAnnotation":
    case "TSOptionalType":
    case "TSRestType":
      return read(node.typeAnnotation);
    case "TSNamedTupleMember":
      return read(node.elementType);
    case "TSTypeReference":
      return readReference(reader, node.typeName, node.typeArguments);
    case "TSInterfaceHeritage":
    case "TSClassImplements":
      return readReference(reader, node.expression, node.typeArguments);
    case "TSStringKeyword":
    case "TSTemplateLiteralType":
      return library("string");
    case "TSNumberKeyword":
    case "TSBigIntKeyword":
      return library("number");
    case "TSBooleanKeyword":
    case "TSTypePredicate":
      return library("boolean");
    case "TSNullKeyword":
    case "TSUndefinedKeyword":
    case "TSVoidKeyword":
    case "TSNeverKeyword":
      return NOTHING;
    case "TSLiteralType": {
      const value = node.literal.type === "Literal" ? node.literal.value : "";
      return typeof value === "boolean" ? library("boolean") : new Term("text", String(value));
    }
    case "TSThisType":
      return reader.receiver;
    case "TSArrayType":
      return arrayOf(read(node.elementType));
    case "TSTupleType":
      return tuple(node.elementTypes.map(read));
    case "TSUnionType":
      return union(node.types.map(read).map((type) => (type.operator === "text" ? STRING : type)));
    case "TSIntersectionType":
      return new Term("intersection", "", node.types.map(read));
    case "TSTypeOperator": {
      const operand = read(node.typeAnnotation);
      return node.operator === "readonly" ? operand : STRING;
    }
    case "TSIndexedAccessType":
      return indexed(read(node.objectType), read(node.indexType));
    case "TSTypeQuery":
      if (node.exprName.type === "TSImportType") return read(node.exprName);
      return specialize(readName(reader, node.exprName, false), readTypeArguments(reader, node.typeArguments));
    case "TSImportType": {
      const module = moduleNamed(node.source.value);
      facts.dependOn(module, node.source.value, node.start);
      if (!node.qualifier) return module;
      const type = reader.text.of(node.qualifier).split(".").reduce(member, module);
      // `typeof import("x").y` names a value, and the resolver takes whichever of the two exists.
      return new Term("first", "", [instance(type, ...readTypeArguments(reader, node.typeArguments)), type]);
    }
    case "TSFunctionType":
    case "TSConstructorType": {
      const signature = facts.declare("function");
      readFunction(reader, signature, node);
      return signature.term;
    }
    case "TSTypeLiteral": {
      const object = facts.declare("object");
      readSignatures(reader, object, node.members, true);
      return object.term;
    }
    case "TSMappedType":
      return facts.block(() => {
        facts.typeParameter(node.key.name, typeKey(node.key.name));
        const keys = node.constraint;
        // Mapping over `keyof T` keeps T's members, which is where a call of one belongs.
        if (keys.type === "TSTypeOperator" && keys.operator === "keyof") return read(keys.typeAnnotation);
        const object = facts.declare("object");
        facts.declare("field", ANY_KEY, object).value = read(node.typeAnnotation);
        return object.term;
      });
    case "TSConditionalType":
      return facts.block(() => {
        const outer = reader.conditionalScope;
        reader.conditionalScope = facts.scope;
        const operands = [node.checkType, node.extendsType, node.trueType, node.falseType].map(read);
        reader.conditionalScope = outer;
        return new Term("conditional", "", operands);
      });
    case "TSInferType": {
      const parameter = facts.declare("type-parameter");
      facts.bind(typeKey(node.typeParameter.name.name), parameter.term, 0, {}, reader.conditionalScope);
      return instance(parameter.term);
    }
    default:
      return UNKNOWN;
  }
}

const STRING = library("string");

function readReference(reader: ScriptReader, name: Node, args: TSTypeParameterInstantiation | null | undefined): Term {
  const types = readTypeArguments(reader, args);
  const first = types[0];
  if (first && name.type === "Identifier") {
    if (name.name === "ReturnType" || name.name === "InstanceType") return call(first);
    if (name.name === "Awaited") return awaited(first);
  }
  return instance(readName(reader, name, true), ...types);
}

/** A name such as `a.b.C`, recorded as a reference. */
export function readName(reader: ScriptReader, node: Node, isType: boolean): Term {
  const { facts } = reader;
  switch (node.type) {
    case "Identifier":
      if (node.name === "this") return reader.receiver;
      return facts.reference(facts.name(node.name, node.start, isType ? typeKey(node.name) : node.name), node.start);
    case "ThisExpression":
      return reader.receiver;
    case "TSQualifiedName":
      return facts.reference(member(readName(reader, node.left, false), node.right.name), node.right.start);
    case "MemberExpression": {
      const name = keyName(node.property, node.computed) ?? "";
      return facts.reference(member(readName(reader, node.object, false), name), node.property.start);
    }
    default:
      return UNKNOWN;
  }
}

export function readTypeArguments(reader: ScriptReader, args: TSTypeParameterInstantiation | null | undefined): Term[] {
  return args?.params.map((type) => readType(reader, type)) ?? [];
}

/** Declares the type parameters in the current scope. */
export function readTypeParameters(
  reader: ScriptReader,
  list: TSTypeParameterDeclaration | null | undefined,
): Term[] | undefined {
  const declared = list?.params.map((node) => ({
    node,
    draft: reader.facts.typeParameter(node.name.name, typeKey(node.name.name)),
  }));
  return declared?.map(({ node, draft }) => {
    if (node.constraint) draft.value = readType(reader, node.constraint);
    if (node.default) draft.asType = readType(reader, node.default);
    return draft.term;
  });
}

/** The members of an interface or an object type. */
export function readSignatures(reader: ScriptReader, owner: Draft, members: TSSignature[], isInline = false): void {
  const { facts, text } = reader;
  // The members of `type T = {...}` are as much T's as an interface's are.
  const is_inline = (isInline && owner.parent?.kind !== "type") || undefined;
  facts.inside(owner, "members", () => {
    for (const node of members) {
      if (node.type === "TSIndexSignature") {
        facts.declare("field", ANY_KEY).value = readType(reader, node.typeAnnotation);
      } else if (node.type === "TSCallSignatureDeclaration" || node.type === "TSConstructSignatureDeclaration") {
        readFunction(reader, facts.declare("method", "()"), node);
      } else {
        const name = keyName(node.key, node.computed) ?? `[${text.excerpt(node.key)}]`;
        if (node.type === "TSMethodSignature") {
          const method = defineFunction(reader, "method", name, node, node, { is_inline });
          if (node.kind !== "method") method[node.kind === "get" ? "getter" : "setter"] = true;
          continue;
        }
        const type = node.typeAnnotation?.typeAnnotation;
        const details = { type: text.excerpt(type), docstring: reader.docs.above(node.start), is_inline };
        const field = facts.define("field", name, node, details);
        field.typed = true;
        field.value = facts.inside(field, "members", () => readType(reader, type));
      }
    }
  });
}
