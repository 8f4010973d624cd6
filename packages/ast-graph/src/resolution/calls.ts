import type { DeclaredParameter, Ref } from "../facts/semantics.js";
import { evaluate, valueOfEntity, valueOfFound } from "./evaluate.js";
import { Fit, fit } from "./fit.js";
import { bind, concrete, infer, instanceWith, isGeneric, substitute, typeParametersOf } from "./generics.js";
import { memberOf } from "./members.js";
import { acceptsCount, callableOverloads } from "./overloads.js";
import { alternativesOf, mapAlternatives } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import {
  type Bindings,
  instanceOf,
  isConst,
  libraryNamed,
  NO_BINDINGS,
  NOTHING,
  UNKNOWN,
  type Value,
} from "./values.js";

interface Signature {
  entity: Entity;
  bindings: Bindings;
  receiver: Value | undefined;
  typeArguments: readonly Value[] | undefined;
}

/** Arguments are evaluated only when an overload or a type parameter depends on them. */
export interface Arguments {
  unit: Unit;
  refs: readonly Ref[];
}

const MAX_CALL_OPERATORS = 3;
// Taken from the sum of the arguments' fits. Each outweighs all that come after it.
const PENALTY = { clash: 1000, variadic: 50, competingVariadic: 0.5, constMismatch: 0.001 };

/** The ways in which a value can be called. */
export function signaturesOf(callee: Value, viewer: Unit, depth = 0): Signature[] {
  const { protocol } = viewer.language;
  const through = (of: Value, member: string | undefined): Signature[] =>
    member && depth < MAX_CALL_OPERATORS
      ? signaturesOf(valueOfFound(memberOf(of, member, viewer)), viewer, depth + 1)
      : [];
  switch (callee.kind) {
    case "function": {
      const { overloads, bindings, receiver, typeArguments } = callee;
      return callableOverloads(overloads).map((entity) => ({ entity, bindings, receiver, typeArguments }));
    }
    case "type":
      return through(callee.of, protocol.construct);
    case "instance":
      return through(callee, protocol.call);
    case "intersection":
    case "union":
      return callee.members.flatMap((member) => signaturesOf(member, viewer, depth + 1));
    case "parameter":
    case "deferred":
      return signaturesOf(concrete(callee), viewer, depth + 1);
    default:
      return [];
  }
}

function parameterFor(callee: Entity, { unit, refs }: Arguments, position: number): DeclaredParameter<Ref> | undefined {
  const { parameters = [] } = callee.declaration;
  const argument = unit.expression(refs[position] ?? 0);
  if (argument[0] === "keyword") return parameters.find(({ name }) => name === argument[1]);
  const rest = parameters.findIndex((parameter) => parameter.rest);
  return parameters[rest !== -1 && position > rest ? rest : position];
}

/** The signatures that suit the arguments best, in declaration order. Several mean that the arguments do not tell. */
export function bestSignatures(callee: Value, args: Arguments): Signature[] {
  const signatures = signaturesOf(callee, args.unit);
  if (signatures.length <= 1) return signatures;
  const possible = signatures.filter(({ entity }) => acceptsCount(entity, args.refs.length));
  if (possible.length <= 1) return possible.length === 0 ? signatures : possible;

  const variadicPenalty = args.unit.language.variadicsCompete ? PENALTY.competingVariadic : PENALTY.variadic;
  let best: Signature[] = [];
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const signature of possible) {
    const fits = fitsOf(signature, args);
    const clashes = fits.filter((each) => each === Fit.no).length;
    // Where overloads are only signatures of one function, the first that does not clash wins.
    if (clashes === 0 && !args.unit.language.overloads) return [signature];
    const isVariadic = signature.entity.declaration.parameters?.some(({ rest }) => rest) ? 1 : 0;
    const constMismatch = Number(isConst(signature.receiver) !== (signature.entity.declaration.const === true));
    const score =
      fits.reduce((sum, each) => sum + each, 0) -
      PENALTY.clash * clashes -
      variadicPenalty * isVariadic -
      PENALTY.constMismatch * constMismatch;
    if (score > bestScore) best = [];
    if (score >= bestScore) best.push(signature);
    bestScore = Math.max(score, bestScore);
  }
  return best;
}

function fitsOf({ entity, bindings }: Signature, args: Arguments): number[] {
  return args.refs.map((ref, position) => {
    const parameter = parameterFor(entity, args, position);
    if (!parameter) return Fit.unsure;
    const declared = evaluate(entity.unit, parameter.value);
    // Where types are loosely compared, type arguments deep inside decide nothing, and filling them in is costly.
    const isFilled = args.unit.language.nominalTypes || declared.kind === "parameter";
    const wanted = isFilled ? substitute(declared, bindings) : declared;
    return fit(wanted, evaluate(args.unit, ref), args.unit);
  });
}

/** The type parameters of a call. Callbacks come last, since their parameters depend on the other arguments. */
function inferBindings(signature: Signature, args: Arguments, usesCallbacks: boolean): Bindings {
  const { entity, typeArguments = [] } = signature;
  const parameters = typeParametersOf(entity);
  const bindings = new Map(signature.bindings);
  for (const parameter of parameters) bindings.delete(parameter);
  for (const [index, argument] of typeArguments.entries())
    if (parameters[index]) bindings.set(parameters[index], argument);
  const callbacks: [Value, Value][] = [];
  for (const [position, ref] of args.refs.entries()) {
    const parameter = parameterFor(entity, args, position);
    const pattern = parameter ? evaluate(entity.unit, parameter.value) : UNKNOWN;
    if (!isGeneric(pattern)) continue;
    const argument = evaluate(args.unit, ref);
    if (argument.kind === "function" && pattern.kind !== "parameter") callbacks.push([pattern, argument]);
    else if (usesCallbacks || argument.kind !== "function") infer(pattern, argument, bindings, args.unit);
  }
  if (usesCallbacks) for (const [pattern, callback] of callbacks) infer(pattern, callback, bindings, args.unit);
  return bind(parameters, [], bindings);
}

export function resultOfCall(callee: Value, unit: Unit, refs: readonly Ref[] = [], constructs = false): Value {
  const args = { unit, refs };
  return mapAlternatives(concrete(callee), (value) => {
    if (value.kind === "type") return mapAlternatives(value.of, (of) => construct(of, args));
    if (value.kind === "library") {
      // A library's function may hand back the project's own objects; its class makes only its own.
      const isClass = constructs || unit.language.libraryClasses?.test(value.name);
      return isClass && !value.isInstance ? libraryNamed(value.name, true, value.path) : UNKNOWN;
    }
    const [signature] = bestSignatures(value, args);
    if (!signature) return value === NOTHING ? NOTHING : UNKNOWN;
    const { entity, receiver } = signature;
    // `new` on a plain JavaScript function.
    if (constructs && entity.declaration.kind === "function" && entity.declaration.name) return instanceOf(entity);
    const result = valueOfEntity(entity);
    const bindings = isGeneric(result) ? inferBindings(signature, args, true) : NO_BINDINGS;
    return substitute(result, bindings, receiver);
  });
}

function construct(of: Value, args: Arguments): Value {
  if (of.kind !== "instance" || of.isSelf || of.bindings.size > 0) return of;
  const parameters = typeParametersOf(of.entity);
  if (parameters.length === 0) return of;
  const [signature] = bestSignatures({ kind: "type", of }, args);
  const inferred = signature ? inferBindings(signature, args, true) : NO_BINDINGS;
  const typeArguments = parameters.map((parameter) => inferred.get(parameter));
  return instanceWith(of.entity, typeArguments);
}

/** The type that a call wants of one of its arguments. */
export function expectedArgument(callee: Value, args: Arguments, position: number): Value {
  const [first = UNKNOWN] = alternativesOf(concrete(callee)).filter((value) => value !== UNKNOWN);
  const [signature] = bestSignatures(first, args);
  const parameter = signature && parameterFor(signature.entity, args, position);
  if (!parameter) return UNKNOWN;
  const wanted = evaluate(signature.entity.unit, parameter.value);
  // The argument itself is left out: its own type may be waiting for this answer.
  const others = { unit: args.unit, refs: args.refs.map((ref, index) => (index === position ? 0 : ref)) };
  const bindings = isGeneric(wanted) ? inferBindings(signature, others, false) : NO_BINDINGS;
  return substitute(wanted, bindings, signature.receiver);
}

export function parameterType(type: Value, position: number, viewer: Unit): Value {
  const signatures = signaturesOf(type, viewer);
  const signature = signatures.find(({ entity }) => entity.declaration.parameters?.length);
  const parameters = signature?.entity.declaration.parameters ?? [];
  const parameter = parameters[position] ?? parameters.find(({ rest }) => rest);
  if (!signature || !parameter) return UNKNOWN;
  return substitute(evaluate(signature.entity.unit, parameter.value), signature.bindings, signature.receiver);
}
