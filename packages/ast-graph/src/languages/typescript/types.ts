import type { Node, TSSignature, TSTypeParameterDeclaration, TSTypeParameterInstantiation } from "oxc-parser";
import { typeKey } from "../../facts/lexical-scope.js";
import { ANY_KEY } from "../../facts/semantics.js";
import {
  builtin,
  firstKnown,
  intersection,
  library,
  moduleNamed,
  NOTHING,
  Term,
  tuple,
  UNKNOWN,
  union,
} from "../../facts/terms.js";
import type { Draft, Maybe } from "../reader.js";
import { defineMethod, readFunction } from "./functions.js";
import { keyName, type ScriptReader } from "./reader.js";

export const STRING = library("string");
export const arrayOf = (element: Term): Term => builtin("Array", element);
export const awaited = (value: Term): Term => value.unwrap("__awaited");

export function readType(reader: ScriptReader, node: Node): Term {
  const { facts } = reader;
  const read = (child: Maybe<Node>): Term => reader.type(child);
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
      return STRING;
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
      return intersection(node.types.map(read));
    case "TSTypeOperator": {
      const operand = read(node.typeAnnotation);
      return node.operator === "readonly" ? operand : STRING;
    }
    case "TSIndexedAccessType":
      return read(node.objectType).indexed(read(node.indexType));
    case "TSTypeQuery":
      if (node.exprName.type === "TSImportType") return read(node.exprName);
      return readName(reader, node.exprName, false).specialize(readTypeArguments(reader, node.typeArguments));
    case "TSImportType": {
      const module = moduleNamed(node.source.value);
      facts.importStatement(node, true);
      facts.dependOn(module, node.source.value, node.start);
      if (!node.qualifier) return module;
      const type = module.path(reader.text.of(node.qualifier).split("."));
      // `typeof import("x").y` names a value, and the resolver takes whichever of the two exists.
      return firstKnown(type.instance(...readTypeArguments(reader, node.typeArguments)), type);
    }
    case "TSFunctionType":
    case "TSConstructorType":
      return readFunction(reader, facts.declare("function"), node);
    case "TSTypeLiteral": {
      const object = facts.declare("object");
      readSignatures(reader, object, node.members, true);
      return object.term;
    }
    case "TSMappedType":
      return facts.block(() => {
        facts.typeParameter(typeKey(node.key.name));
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
      return parameter.term.instance();
    }
    default:
      return UNKNOWN;
  }
}

function readReference(reader: ScriptReader, name: Node, args: Maybe<TSTypeParameterInstantiation>): Term {
  const types = readTypeArguments(reader, args);
  const first = types[0];
  if (first && name.type === "Identifier") {
    if (name.name === "ReturnType" || name.name === "InstanceType") return first.call();
    if (name.name === "Awaited") return awaited(first);
  }
  return readName(reader, name, true).instance(...types);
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
      return facts.reference(readName(reader, node.left, false).member(node.right.name), node.right.start);
    case "MemberExpression": {
      const name = keyName(node.property, node.computed) ?? "";
      return facts.reference(readName(reader, node.object, false).member(name), node.property.start);
    }
    default:
      return UNKNOWN;
  }
}

export function readTypeArguments(reader: ScriptReader, args: Maybe<TSTypeParameterInstantiation>): Term[] {
  return args?.params.map((type) => reader.type(type)) ?? [];
}

/** Declares the type parameters in the current scope. */
export function readTypeParameters(reader: ScriptReader, list: Maybe<TSTypeParameterDeclaration>): Term[] | undefined {
  const read = (node: Maybe<Node>): Term | undefined => (node ? reader.type(node) : undefined);
  return list?.params.map((node) =>
    reader.facts.typeParameter(typeKey(node.name.name), read(node.constraint), read(node.default)),
  );
}

/** The members of an interface or an object type. */
export function readSignatures(reader: ScriptReader, owner: Draft, members: TSSignature[], isInline = false): void {
  const { facts, text } = reader;
  // The members of `type T = {...}` are as much T's as an interface's are.
  const is_inline = (isInline && owner.parent?.kind !== "type") || undefined;
  facts.inside(owner, "members", () => {
    for (const node of members) {
      if (node.type === "TSIndexSignature") {
        facts.declare("field", ANY_KEY).value = reader.type(node.typeAnnotation);
      } else if (node.type === "TSCallSignatureDeclaration" || node.type === "TSConstructSignatureDeclaration") {
        readFunction(reader, facts.declare("method", "()"), node);
      } else if (node.type === "TSMethodSignature") {
        defineMethod(reader, reader.memberName(node), node, node, { is_inline });
      } else {
        const type = node.typeAnnotation?.typeAnnotation;
        const details = { type: text.excerpt(type), is_inline };
        const field = reader.define("field", reader.memberName(node), node, undefined, details);
        field.typed = true;
        field.value = facts.inside(field, "members", () => reader.type(type));
      }
    }
  });
}
