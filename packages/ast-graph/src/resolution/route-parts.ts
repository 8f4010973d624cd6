import type { RoutePart } from "../facts/route-parts.js";
import type { Ref } from "../facts/semantics.js";
import { entitiesOf } from "./found.js";
import { find } from "./lookup.js";
import type { Entity, Unit } from "./unit.js";

export interface ResolvedRoutePart extends Omit<RoutePart<Entity>, "path"> {
  path: string;
}

/** A file's route parts, with the declarations that they name and their constants filled in. */
export function resolveRouteParts(unit: Unit): ResolvedRoutePart[] {
  const entityAt = (ref: Ref | undefined): Entity | undefined => {
    const found = find(unit, ref ?? 0);
    const entity = found.other?.kind === "module" ? found.other.unit?.read(0) : entitiesOf(found)[0];
    return entity?.unit.isPrelude ? undefined : entity;
  };
  return unit.semantics.routing.flatMap(({ node, parent, path, ...plain }) => {
    const entity = entityAt(node);
    const texts = path.map((part) => (typeof part === "string" ? part : (entityAt(part)?.declaration.text ?? "{}")));
    // A prefix that is wholly unknown is most often empty.
    const known = texts.join("").replace(/^\{\}$/, "");
    const saysNothing = plain.kind === "request" && !plain.name && known === "";
    return entity && !saysNothing ? [{ ...plain, node: entity, parent: entityAt(parent), path: known }] : [];
  });
}
