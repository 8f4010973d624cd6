import { groupValues } from "../../group-values.js";
import type { Graph } from "../../indexing/live-graph.js";
import { asList, type Builder, markedList } from "../symbols.js";
import type { Dependence, DependenceTarget } from "./dependence.js";

type Known = Pick<Dependence, "name" | "overridden"> & { target: DependenceTarget };

const ABOVE = (build: Builder) =>
  build
    .selectFrom("relations")
    .select(["kind", "source_id", "target_id"])
    .where("source_id", "in", markedList<number>("ids"))
    .where("kind", "in", markedList<"defines" | "overrides">("kinds"));
const TARGETS = (build: Builder) =>
  build
    .selectFrom("symbols")
    .innerJoin("files", "files.id", "symbols.file_id")
    .select(["symbols.id", "name", "qualified_name", "kind", "path as file", "module"])
    .where("symbols.id", "in", markedList<number>("ids"));

/** What a dependence tells of each of these symbols, by id. */
export function targetsOf({ database }: Graph, ids: ReadonlySet<number>): Map<number, Known> {
  const all = new Set(ids);
  const relations: { kind: string; source_id: number; target_id: number }[] = [];
  for (let read = 0; read < all.size; ) {
    const level = database.reuse(ABOVE, { ids: asList([...all].slice(read)), kinds: asList(["defines", "overrides"]) });
    read = all.size;
    for (const relation of level) {
      relations.push(relation);
      all.add(relation.target_id);
    }
  }
  const above = (kind: string) =>
    groupValues(
      relations.filter((each) => each.kind === kind),
      ({ source_id, target_id }) => [source_id, target_id],
    );
  const [prototypes, overrides] = [above("defines"), above("overrides")];
  const symbols = new Map(database.reuse(TARGETS, { ids: asList(all) }).map(({ id, ...symbol }) => [id, symbol]));
  const known = new Map<number, Known>();
  for (const id of ids) {
    const [declared = id] = prototypes.get(id) ?? [];
    const target = symbols.get(declared);
    if (!target) continue;
    const lineage = new Set([declared]);
    for (const each of lineage) for (const base of overrides.get(each) ?? []) lineage.add(base);
    const overridden = [...lineage].slice(1).flatMap((each) => symbols.get(each) ?? []);
    known.set(id, { name: target.name, target, overridden });
  }
  return known;
}
