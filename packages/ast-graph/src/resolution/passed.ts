import { callsName, type Ref } from "../facts/semantics.js";
import { callTargets } from "./call-targets.js";
import { evaluate } from "./evaluate.js";
import { lineageOf } from "./lineage.js";
import { nameInNamespace } from "./shared-names.js";
import { alternativesOf, unionOf } from "./unions.js";
import type { Entity, Unit } from "./unit.js";
import { type InstanceValue, instanceOf, NOTHING, UNKNOWN, type Value } from "./values.js";
import type { World } from "./world.js";

/** A name that more files call is a common one, or a function that takes many things. */
const MAX_CALLING_FILES = 24;
const MAX_TYPE_DEPTH = 3;

/** The class that a function's callers pass for a parameter, if they agree. Callers unseen may pass anything else. */
export function passedValue(callee: Entity, position: number): Value {
  const { unit, declaration } = callee;
  const { callers } = unit.world;
  if (!callers || unit.isPrelude) return UNKNOWN;
  const name = declaration.kind === "constructor" ? (callee.parent()?.declaration.name ?? "") : declaration.name;
  const { entities } = callers.shared(nameInNamespace(unit.language.name, "", callsName(name)), MAX_CALLING_FILES);
  let agreed: InstanceValue | undefined;
  for (const { unit: caller, declaration: calls } of entities) {
    for (const call of calls.bases ?? []) {
      for (const value of alternativesOf(argumentFor(callee, position, caller, call))) {
        if (value === UNKNOWN || value === NOTHING) continue;
        agreed = value.kind === "instance" ? commonClass(agreed ?? value, value) : undefined;
        if (!agreed) return UNKNOWN;
      }
    }
  }
  return agreed ? unionOf([inWorld(agreed, unit.world, MAX_TYPE_DEPTH), UNKNOWN]) : UNKNOWN;
}

/** Unknown, unless the call is one of `callee`. */
function argumentFor(callee: Entity, position: number, caller: Unit, call: Ref): Value {
  const [, , written = 0, ...args] = caller.expression(call);
  const wanted = callee.declaration.parameters?.[position]?.name;
  const byName = args.find((ref) => caller.expression(ref)[0] === "keyword" && caller.expression(ref)[1] === wanted);
  const argument = byName ?? args.filter((ref) => caller.expression(ref)[0] !== "keyword")[position];
  if (!argument) return UNKNOWN;
  const { named, implied } = callTargets(caller, call);
  const isCalled = [...named, ...implied].some(
    ({ unit, index }) => unit.path === callee.unit.path && index === callee.index,
  );
  if (!isCalled) return UNKNOWN;
  // In `Base.method(self, x)` the receiver is among the arguments, and the places are off by one.
  const [operator, , owner = 0] = caller.expression(written);
  const passesReceiver = caller.expression(args[0] ?? 0)[0] === "this" && operator === "member";
  return passesReceiver && callee.declaration.kind === "method" && evaluate(caller, owner).kind === "type"
    ? UNKNOWN
    : evaluate(caller, argument);
}

/** The one of the two whose class the other is, or extends. */
function commonClass(a: InstanceValue, b: InstanceValue): InstanceValue | undefined {
  const isBaseOf = (base: InstanceValue, { entity }: InstanceValue): boolean =>
    lineageOf(entity).ancestors.some(({ type }) => type === base.entity);
  if (a.entity === b.entity) return a.entity.unit.isPrelude && unionOf([a, b]).kind === "union" ? undefined : a;
  if (isBaseOf(a, b)) return a;
  return isBaseOf(b, a) ? b : undefined;
}

function inWorld(value: Value, world: World, depth: number): Value {
  if (value.kind !== "instance" || depth === 0) return value.kind === "library" ? value : UNKNOWN;
  const twin = ({ unit, index }: Entity): Entity =>
    (unit.isPrelude ? world.prelude(unit.language) : (world.unit(unit.path) as Unit)).read(index);
  const bindings = [...value.bindings].map(
    ([parameter, type]) => [twin(parameter), inWorld(type, world, depth - 1)] as const,
  );
  return instanceOf(twin(value.entity), new Map(bindings));
}
