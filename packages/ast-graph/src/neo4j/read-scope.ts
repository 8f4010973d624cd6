import type { Statement } from "../facts/statements.js";
import { chooseClass, parsePlace, statementFacts } from "../porting/catalog.js";
import { type ClassFacts, inSourceOrder, lineageOf, type Routine } from "../porting/class-facts.js";
import { lastName } from "../porting/codebase/names.js";
import { type Counterpart, Scope } from "../porting/context/scope.js";
import { withNeo4j } from "./connection.js";

type StoredClass = Omit<ClassFacts, "methods"> & {
  methods: (Omit<Routine, "statements"> & { statements: Statement[] })[];
  counterparts: Counterpart[];
  is_candidate: boolean;
};

const PLACE = ".name, .qualified_name, .line, .kind";

const SUBGRAPHS = `
  MATCH (candidate:Class {project: $in.project})
  WHERE candidate.name = $in.name OR candidate.file_path = $in.file
  MATCH (candidate)-[:INHERITS*0..]->(c:Class)
  WITH c, c IN collect(candidate) AS is_candidate
  RETURN c {${PLACE}, .end_line, .docstring, .is_pydantic, .bases, is_candidate,
    id: c.key, file: c.file_path, signature: coalesce(c.signature, c.name),
    base_ids: [(c)-[:INHERITS]->(base) | base.key],
    fields: [(c)-[:HAS_VAR]->(v) | v {.name, .line, .type_annotation, .value}],
    counterparts: [(c)-[:MAPS_TO]-(other) | other {.qualified_name, .project, .line, file: other.file_path}],
    methods: COLLECT {
      MATCH (c)-[:HAS_METHOD]->(m)
      RETURN m {${PLACE}, .decorators, .is_stub, .is_declaration,
        file: m.file_path, signature: coalesce(m.signature, m.name),
        parameters: COLLECT {
          MATCH (m)-[:HAS_PARAMETER]->(p) RETURN p {.name, .type_annotation, .default} ORDER BY p.position },
        statements: COLLECT {
          MATCH (m)-[:DEFINES_FUNCTION|HAS_BODY|HAS_HANDLER|HAS_ORELSE|HAS_FINALLY|HAS_CASE*]->(s:Statement)
          RETURN properties(s) },
        calls: COLLECT {
          MATCH (m)-[:DEFINES_FUNCTION*0..]->()-[:MAKES_CALL]->(call)
          OPTIONAL MATCH (call)-[:RESOLVES_TO]->(target)
          RETURN {func: call.func, target: target.qualified_name} } } } } AS class`;

/** One query reads every class that the name could mean, with its ancestors. */
export async function readScope(project: string, symbol: string): Promise<Scope> {
  const values = { project, name: lastName(symbol), file: parsePlace(symbol)?.file ?? null };
  const rows = await withNeo4j({}, (connection) => connection.read<{ class: StoredClass }>(SUBGRAPHS, values));
  const classes = new Map<string, ClassFacts>();
  for (const { counterparts, is_candidate, ...stored } of rows.map((row) => row.class)) {
    const methods = stored.methods.map((method) => ({ ...method, statements: method.statements.map(statementFacts) }));
    classes.set(stored.id, inSourceOrder({ ...stored, methods }));
  }
  const candidates = rows.map((row) => row.class).filter(({ is_candidate }) => is_candidate);
  const { id, counterparts } = chooseClass(candidates, symbol);
  const lineage = lineageOf(classes.get(id) as ClassFacts, (base) => classes.get(base));
  return new Scope(lineage, counterparts);
}
