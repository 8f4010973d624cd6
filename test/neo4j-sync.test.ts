import { join } from "node:path";
import fc from "fast-check";
import neo4j from "neo4j-driver";
import { afterAll, describe, expect, test } from "vitest";
import * as graph from "../packages/ast-graph/dist/index.js";
import { connect, worklore } from "./support/command.js";
import { ORIGINAL } from "./support/port-fixture.js";
import { createFolder, createRepository, type Files } from "./support/repository.js";

const uri = process.env.WORKLORE_TEST_NEO4J_URI;
const password = process.env.NEO4J_PASSWORD ?? "";
if (!uri) console.warn("The Neo4j tests are skipped, since no test server runs. `.ci/neo4j npm test` starts one.");

const SHOP: Files = {
  "a/__init__.py": "",
  "a/base.py": `from pydantic import BaseModel
try:
    import ujson
except ImportError:
    ujson = None
class Base(BaseModel):
    """The root."""
    size: int = 1
    @property
    def name(self): return "x"
    @name.setter
    def name(self, value: str): pass
    def run(self, times: int):
        def inner(): return helper()
        try:
            try: inner()
            except KeyError: raise
        finally: helper()
def helper(): ...
`,
  "a/base_two.py": "def other(): return 2\n",
  "a/user.py":
    "from a.base import Base, helper, later\nclass User(Base):\n    def go(self):\n        helper()\n        later()\n",
  "web/it's #1.ts": "export function f(a: string): void;\nexport function f(a: unknown) { f('x'); }\n",
  "k.h": "namespace n { class K { public: void f(int); void f(int, int); }; }\n",
  "k.cc": '#include "k.h"\nnamespace n { void K::f(int a) { f(a, a); }\nvoid K::f(int a, int b) {} }\n',
};

describe.runIf(uri)("Neo4j", { timeout: 600_000 }, () => {
  const driver = uri
    ? neo4j.driver(uri, neo4j.auth.basic("neo4j", password), { disableLosslessIntegers: true })
    : undefined;
  afterAll(() => driver?.close());
  const cypher = async (query: string, values = {}) =>
    driver ? (await driver.executeQuery(query, values)).records.map((record) => record.get(0)) : [];

  function shop(files = SHOP) {
    const repository = createRepository(files);
    const project = `p${crypto.randomUUID()}`;
    const call = (operation, input = {}, options = {}) =>
      operation({ uri, project, ...input }, { cwd: repository.root, ...options });
    const ask = (query: string) => cypher(query, { project });
    return { ...repository, project, call, ask };
  }

  /** Every node and edge, less what tells one project or one moment from another. */
  async function dump(project: string) {
    const rows = await cypher(
      `MATCH (n {project: $project}) RETURN [labels(n), n {.*, synced_at: null},
        COLLECT { MATCH (n)<-[e]-(from) RETURN [type(e), properties(e), from.key] }]`,
      { project },
    );
    const text = (value) => JSON.stringify(value).replaceAll(project, "");
    return rows
      .map(([labels, node, edges]) => text([labels, Object.entries(node).sort(), edges.map(text).sort()]))
      .sort();
  }

  const failures = ({ checks }) => checks.filter(({ passed }) => !passed).map(({ name }) => name);

  test("a full sync draws the model, and every node is reachable from Root", async () => {
    const { call, ask, write } = shop();
    write({ "tiers.yaml": "tier_assignments:\n  1: [a]\n" });
    const { nodes } = await call(graph.neo4jFull, { packages_from: "tiers.yaml" });
    expect(failures(await call(graph.neo4jVerify))).toEqual([]);
    expect(
      await ask(`MATCH (:Root {name: 'Projects'})-->(:Project {name: $project})-->(:Package)-[*]->(n)
        RETURN count(DISTINCT n)`),
    ).toEqual([nodes]);
    expect(await ask("MATCH (c:Class {project: $project, is_pydantic: true}) RETURN c.name ORDER BY c.name")).toEqual([
      "Base",
      "User",
    ]);
    expect(await ask("MATCH (m:Method {project: $project, name: 'name'}) RETURN count(m)")).toEqual([2]);
    expect(await ask("MATCH (:Method {project: $project})-[:DEFINES_FUNCTION]->(f) RETURN f.name")).toEqual(["inner"]);
    expect(
      await ask(`MATCH (:Method {project: $project, name: 'run'})-[e:HAS_PARAMETER]->(p {name: 'times'})
        RETURN [toString(e.position), p.type_annotation]`),
    ).toEqual([["1", "int"]]);
    expect(await ask("MATCH (:Module {project: $project, name: 'a.user'})-[e:IMPORTS]->() RETURN e.names")).toEqual([
      ["Base", "helper", "later"],
    ]);
    expect(await ask("MATCH (:Class {project: $project, name: 'K'})-[:HAS_METHOD]->(m) RETURN count(m)")).toEqual([4]);
    await call(graph.neo4jIncremental);
    expect(await ask("MATCH (p:Package {project: $project, name: 'a'}) RETURN [p.tier, p.loc]")).toEqual([[1, 25]]);
  });

  test("after edits, renames and deletions, an incremental sync equals a full one", async () => {
    const { call, write, project } = shop();
    await call(graph.neo4jFull);
    const base = SHOP["a/base.py"] as string;
    const edits: Files[] = [
      { "a/base.py": `${base}def later(): pass\n` },
      { "a/base.py": base.replace("(BaseModel)", "").replace("def helper(): ...", "class helper: pass") },
      { "a/base.py": null, "b/moved.py": base },
      { "a/base.py": `\n\n${base}`, "b/moved.py": null },
      { "k.h": null, "a/user.py": "def broken(:\n" },
      SHOP,
    ];
    const compareAfter = async (changes: Files[]) => {
      for (const change of changes) write(change);
      await call(graph.neo4jIncremental);
      await call(graph.neo4jFull, { project: `${project}-whole` });
      expect(await dump(project)).toEqual(await dump(`${project}-whole`));
    };
    for (const edit of edits) await compareAfter([edit]);
    await fc.assert(fc.asyncProperty(fc.shuffledSubarray(edits), compareAfter), {
      seed: 8,
      numRuns: 4,
      endOnFailure: true,
    });
    expect(failures(await call(graph.neo4jVerify))).toEqual([]);
  });

  test("syncing one module repairs the edges into it, and touches no other module or project", async () => {
    const { call, ask, write, project } = shop();
    await call(graph.neo4jFull);
    await call(graph.neo4jFull, { project: `${project}:a` });
    const others = () =>
      ask(`MATCH (n) WHERE n.project STARTS WITH $project AND (n.project <> $project OR n.file_path <> 'a/base.py')
        RETURN elementId(n) + n.ast_hash + toString(n.synced_at) AS state ORDER BY state`);
    const before = await others();
    write({ "a/base.py": `${SHOP["a/base.py"]}def later(): pass\n`, "a/base_two.py": "def changed(): pass\n" });
    expect(await call(graph.neo4jIncremental, { modules: ["a.base"] })).toMatchObject({
      modules_written: 1,
      modules_relinked: 1,
    });
    expect(await others()).toEqual(before);
    expect(
      await ask("MATCH (:Method {project: $project, name: 'go'})-[:CALLS]->(f) RETURN f.name ORDER BY f.name"),
    ).toEqual(["helper", "later"]);
    expect(await call(graph.neo4jIncremental, { modules: ["a/base.py"], skip_unchanged: true })).toMatchObject({
      modules_written: 0,
    });
    await expect(call(graph.neo4jIncremental, { modules: ["a.bas"] })).rejects.toMatchObject({
      code: "module_not_found",
    });
  });

  test("an edge into a module that is not synced yet is drawn when that one is", async () => {
    const { call, write } = shop();
    await call(graph.neo4jFull);
    write({ "a/new.py": "def fresh(): pass\n", "a/base_two.py": "from a.new import fresh\nfresh()\n" });
    await call(graph.neo4jIncremental, { modules: ["a.base_two"] });
    await call(graph.neo4jIncremental, { modules: ["a.new"] });
    expect(failures(await call(graph.neo4jVerify))).toEqual([]);
  });

  test("MAPS_TO outlives both kinds of sync, and the class's deletion", async () => {
    const [old, port] = [shop(), shop({ "user.ts": "export class Member {}\n" })];
    await Promise.all([old.call(graph.neo4jFull), port.call(graph.neo4jFull)]);
    old.write({
      "map.yaml": `target_project: ${port.project}\nclasses: {User: Member, Base: Absent}\nmodules: {a.user: user}\n`,
    });
    expect(await old.call(graph.neo4jMap, { mapping: "map.yaml" })).toMatchObject({
      classes: 1,
      modules: 1,
      unmatched: [`Absent in ${port.project}`],
    });
    const mapped = () => old.ask("MATCH (:Class {project: $project})-[:MAPS_TO]->(to) RETURN to.name");
    await old.call(graph.neo4jFull);
    expect(await mapped()).toEqual(["Member"]);
    port.write({ "user.ts": null });
    await port.call(graph.neo4jIncremental);
    expect(await mapped()).toEqual([]);
    port.write({ "moved.ts": "export class Member {}\n" });
    await port.call(graph.neo4jIncremental);
    expect(await mapped()).toEqual(["Member"]);
    await old.ask("MATCH (:Class {project: $project})-[e:MAPS_TO]->() DELETE e");
    expect(failures(await old.call(graph.neo4jVerify))).toEqual(["maps_to"]);
  });

  test.each(["Writing nodes", "Writing links"])(
    "a sync that is cut short at %s shows, and the next one finishes it",
    async (step) => {
      const { call, write } = shop();
      await call(graph.neo4jFull);
      write({ "a/base.py": `\n${SHOP["a/base.py"]}`, "a/new.py": "x = 1\n" });
      const stop = new AbortController();
      const onProgress = ({ message }) => message === step && stop.abort();
      await expect(call(graph.neo4jIncremental, {}, { signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
      expect((await call(graph.neo4jStats)).projects[0].status).toBe("incomplete");
      expect(await call(graph.neo4jIncremental, { modules: ["a.base_two"] })).toMatchObject({ resumed: true });
      expect(failures(await call(graph.neo4jVerify))).toEqual([]);
    },
  );

  test("two syncs at once take turns", async () => {
    const { call } = shop();
    const results = await Promise.all([call(graph.neo4jIncremental), call(graph.neo4jIncremental)]);
    expect(results.map(({ modules_written }) => modules_written).sort()).toEqual([0, 7]);
    expect(failures(await call(graph.neo4jVerify))).toEqual([]);
  });

  test("the command syncs a serialized AST, and verify names the damage that a full sync repairs", async () => {
    const { root, project, ask } = shop();
    const ast = join(createFolder(), "ast.json");
    const run = (...args: string[]) => worklore(root, ["neo4j", ...args, "--ast", ast], { NEO4J_URI: uri as string });
    worklore(root, ["serialize", "--name", project, "--output", ast]);
    expect(run("full").status).toBe(0);
    expect(await ask("MATCH (:Class {project: $project})-[:INHERITS]->(base) RETURN base.name")).toEqual(["Base"]);
    await ask("MATCH (m:Module {project: $project, name: 'a.user'}) DETACH DELETE m");
    const damaged = run("verify", "--json");
    expect(damaged.status).toBe(1);
    expect(failures(JSON.parse(damaged.stdout))).toEqual([
      "counts",
      "packages",
      "module_class_method",
      "imports",
      "no_orphans",
    ]);
    run("full");
    expect(run("verify").status).toBe(0);
  });

  test("a scope from Neo4j equals the one from the index", async () => {
    const { call, root, project } = shop({ ...SHOP, ...ORIGINAL });
    await call(graph.neo4jFull);
    for (const symbol of ["Order", "a/user.py:3", "n::K"]) {
      const stored = await graph.buildContext({ symbol, neo4j_project: project }, { cwd: root });
      expect(stored).toEqual(await graph.buildContext({ symbol }, { cwd: root }));
    }
  });

  test("a wrong password is named as the cause, and never printed", () => {
    const { stderr, stdout, status } = worklore(createFolder(), [
      "neo4j",
      "stats",
      "--uri",
      uri as string,
      "--password",
      "hunter2",
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("neo4j_unauthorized")]);
    expect(stdout + stderr).not.toContain("hunter2");
  });

  test("query_graph reads, within bounds, and does nothing else", async () => {
    const { client, call } = await connect(createFolder(), "--toolsets", "neo4j");
    try {
      const counted = await call("query_graph", {
        cypher: "UNWIND range(1, $n) AS i RETURN i",
        parameters: '{"n": 9000}',
        limit: 2,
        timeout_seconds: 120,
      });
      expect(counted.text).toBe("i\n1\n2\n(the first 2; raise limit, or use SKIP)");
      for (const refused of [
        "CREATE (:Stray)",
        "LOAD CSV FROM 'file:///absent.csv' AS row RETURN row",
        "CALL dbms.components()",
      ]) {
        expect((await call("query_graph", { cypher: refused, timeout_seconds: 120 })).text).toContain("query_refused");
      }
      expect((await call("query_graph", { cypher: "CALL db.labels()", timeout_seconds: 120 })).isError).toBeFalsy();
      const endless = "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN sum(a + b)";
      expect((await call("query_graph", { cypher: endless, timeout_seconds: 1 })).text).toMatch(/TimedOut|Terminated/);
    } finally {
      await client.close();
    }
  });
});

test("an address that holds a password is refused without being repeated", () => {
  const { stderr } = worklore(createFolder(), ["neo4j", "stats", "--uri", "bolt://neo4j:hunter2@"]);
  expect(stderr).toContain("invalid_uri");
  expect(stderr).not.toContain("hunter2");
});
