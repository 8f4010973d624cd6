import { join } from "node:path";
import { expect, test } from "vitest";
import { buildContext, compare, deepCompare, drawDiagram, Scope, serialize } from "../packages/ast-graph/dist/index.js";
import { connect, worklore } from "./support/command.js";
import { ORIGINAL, PORT } from "./support/port-fixture.js";
import { createFolder, createRepository } from "./support/repository.js";

const source = createRepository(ORIGINAL).root;
const cwd = createRepository(PORT).root;
const name = (rating) => (rating.source ?? rating.target).name;

test("compare gives totals, and what only one side has, across languages", async () => {
  const result = await compare({ source }, { cwd });
  expect(result.source).toMatchObject({ modules: 4, classes: 7, functions: 2 });
  expect(result.only_in_source.items.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "module shop",
    "module shop.billing",
    "class Invoice",
    "class Ledger",
    "class Store",
    "class Basket",
    "function round_up",
    "method refund",
    "method check_total",
  ]);
});

test("deep_compare pairs in three passes, and rates classes and methods", async () => {
  const result = await deepCompare({ source, mapping: "map.yaml", limit: 100 }, { cwd });
  expect(result.classes.items.map((each) => [name(each), each.status, each.matched_by])).toEqual([
    ["Invoice", "missing", null],
    ["Ledger", "missing", null],
    ["Mailer", "stub", "name"],
    ["Order", "partial", "name"],
    ["Entity", "ported", "name"],
    ["Store", "ported", "mapping"],
    ["Basket", "ported", "structure"],
    ["Extra", "target-only", null],
  ]);
  const order = result.classes.items.find((each) => name(each) === "Order");
  expect(order.methods.map((each) => [name(each), each.status, each.inherited])).toEqual([
    ["__init__", "ported", false],
    ["total_price", "partial", false],
    ["ship", "diverged", false],
    ["cancel", "stub", false],
    ["refund", "missing", false],
    ["check_total", "missing", false],
    ["get_id", "ported", true],
    ["track", "target-only", false],
  ]);
  expect(result.coverage_by_tier.map(({ tier, ported, total }) => [tier, ported, total])).toEqual([
    [1, 3, 7],
    [2, 3, 8],
  ]);
  expect(result.port_order.items.map(({ name }) => name)).toEqual(["Ledger", "Invoice", "Mailer", "Order"]);
  expect(result.imports.items).toContainEqual({ source: "requests", target: "axios", is_library: true, importers: 1 });
  expect(result.dependency_differences.items).toContainEqual({ only_in: "source", module: null, depends_on: "os" });
});

test("a serialized AST compares as its folder does, and a codebase is wholly ported to itself", async () => {
  const ast = join(createFolder(), "ast.json");
  await serialize({ output: ast }, { cwd: source });
  expect(await deepCompare({ source: ast }, { cwd })).toEqual(await deepCompare({ source }, { cwd }));
  const same = await deepCompare({ source: ast, target: source }, { cwd });
  expect([same.coverage.percent, same.port_order.total, same.dependency_differences.total]).toEqual([100, 0, 0]);
});

test("members that are written outside their type are compared too", async () => {
  const cpp = createFolder({
    "k.h": "class K { public: int get(int a); };",
    "k.cc": '#include "k.h"\nint K::get(int a) { return a; }',
  });
  const go = createFolder({ "k.go": "package k\ntype K struct{}\nfunc (k K) Get(a int) int { return a }\n" });
  const [rating] = (await deepCompare({ source: cpp, target: go }, { cwd })).classes.items;
  expect(rating.methods.map(({ source, status }) => [source.file, status])).toEqual([["k.cc", "ported"]]);
});

test("an empty constructor is a stub, unless its header does the work", async () => {
  const original = createFolder({ "a.py": "class A:\n    def __init__(self, x): self.x = x\n" });
  const statuses = [];
  for (const parameter of ["x", "private x"]) {
    const target = createFolder({ "a.ts": `export class A { constructor(${parameter}: number) {} }` });
    statuses.push((await deepCompare({ source: original, target }, { cwd })).classes.items[0].status);
  }
  expect(statuses).toEqual(["stub", "ported"]);
});

test.each([
  ["classes: [oops", /map\.yaml/],
  ["clases: {}", /clases/],
  ["classes:\n  - source: A", /classes:0:target/],
  [Buffer.from("\ufeffclasses: {}", "utf16le"), /utf-8/],
])("a faulty mapping file is refused with its cause", async (content, cause) => {
  const mapping = join(createFolder({ "map.yaml": content }), "map.yaml");
  await expect(deepCompare({ source, mapping }, { cwd })).rejects.toThrow(cause);
});

test("a scope answers from memory", async () => {
  const scope = await Scope.load({ symbol: "Order", source, target: "." }, { cwd });
  const names = (items) => items.map(({ name }) => name);
  expect(scope.constructors()[0].signature).toBe("def __init__(self, mailer: Mailer)");
  expect(names(scope.servicesUsed())).toEqual(["shop.core.Mailer", "shop.billing.Invoice"]);
  expect(names(scope.validators())).toEqual(["check_total"]);
  expect(scope.exceptionsRaised()).toEqual([
    { name: "ValueError", used_by: ["ship", "check_total"] },
    { name: "NotImplementedError", used_by: ["refund"] },
  ]);
  expect(names(scope.environmentVariables())).toEqual(["SHOP_REGION"]);
  expect(names(scope.stubMethods())).toEqual(["refund"]);
  expect(names(scope.inheritedMethods())).toEqual(["get_id"]);
  expect(scope.counterparts).toMatchObject([{ qualified_name: "order.Order", file: "order.ts" }]);
});

test("build_context keeps within any budget, and says what it left out", async () => {
  for (const budget of [100, 130, 170, 2000]) {
    const { text, omitted } = await buildContext({ symbol: "shop/order.py:8", budget }, { cwd: source });
    expect(text.length).toBeLessThanOrEqual(budget * 4);
    expect(text.includes("over the budget")).toBe(omitted > 0);
    if (budget === 2000) expect(text).toContain("## Environment variables read\n- SHOP_REGION (region, __init__)");
  }
});

test("draw_diagram draws what a filter matches, and source text stays text", async () => {
  const { mermaid } = await drawDiagram({ filter: ["shop.order"] }, { cwd: source });
  expect(mermaid).toMatch(/class n2\["Entity"\]\n {2}n2 <\|-- n0/);
  const odd = createFolder({ 'a"]-->b.ts': 'import "./c";', "c.ts": "" });
  expect((await drawDiagram({ kind: "dependency", filter: ['a"]-->b.ts'] }, { cwd: odd })).mermaid).toBe(
    'flowchart LR\n  n0["a#34;#93;--#62;b"]\n  n1["c"]\n  n0 --> n1',
  );
});

test("the command reads any folder, and the server only the project's", async () => {
  expect(worklore(cwd, ["deep-compare", "--source", source]).stdout).toContain(
    "ship diverged (0 branches for 2, 0 raises for 1)",
  );
  const { client, call } = await connect(cwd, "--toolsets", "porting");
  expect((await call("compare", { source })).text).toContain("outside_project");
  expect((await call("build_context", { symbol: "Cart" })).text).toContain("# order.Cart");
  await client.close();
});
