import { depthFirst } from "../../depth-first.js";
import { classReferences } from "../class-facts.js";
import type { SideClass } from "./side.js";

/**
 * Puts each class after its bases and the classes that it calls or holds, and otherwise keeps the order given.
 * A cycle is cut at a call or a field, never at a base. Each comes with the earlier classes that it builds on.
 */
export function portOrder(classes: SideClass[]): Map<SideClass, SideClass[]> {
  const byId = new Map(classes.map((type) => [type.id, type]));
  const { calledBy, typesOf } = classReferences(classes);
  const ancestorsOf = ({ lineage }: SideClass): SideClass[] => lineage.slice(1).flatMap(({ id }) => byId.get(id) ?? []);
  const needs = (type: SideClass): SideClass[] => {
    const held = typesOf([...type.fields, ...type.methods.flatMap(({ parameters }) => parameters)]);
    return [...new Set([...ancestorsOf(type), ...calledBy(type), ...held])];
  };
  const order = new Map<SideClass, SideClass[]>();
  for (const type of depthFirst(classes, needs, (next, open) => !ancestorsOf(next).some((base) => open.has(base)))) {
    const earlier = needs(type).filter((other) => order.has(other));
    order.set(type, earlier);
  }
  return order;
}
