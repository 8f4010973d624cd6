import { Session } from "@worklore/kernel";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import * as graph from "../dist/index.js";
import { findCycles } from "../src/queries/cycles.js";
import { projects } from "./projects/index.js";

const files = {
  "app/__init__.py": "",
  "app/shapes.py": `class Shape:
    def area(self):
        raise NotImplementedError
class Square(Shape):
    def area(self):
        """Multiplies the sides. 面积计算"""
        return self.side() ** 2
    def side(self):
        return 1
class Circle(Shape):
    def area(self):
        return 3
def unusedHTTPHelper():
    pass
`,
  "app/report.py": `from .shapes import Shape, Square
from lib import paint
try:
    import fast
except (OSError, ImportError):
    fast = None
def total(shape: Shape):
    return shape.area()
def direct():
    return Square().area()
def guess(thing):
    return thing.area()
def later():
    return map(Square.area, [])
`,
  "lib/__init__.py": "import app.report\ndef paint(): ...\n",
  "tests/test_report.py": "from app.report import total\ndef test_total():\n    total(None)\n",
};
const session = new Session({ cwd: createRepository(files).root });
const options = { session };
afterAll(() => session.close());
const qualified = (page) => page.items.map((item) => item.qualified_name);

describe("find_callers", () => {
  test("lists possible callers apart, each with its reason", async () => {
    const callers = await graph.findCallers({ symbol: "Square.area" }, options);
    expect(callers.items).toEqual([
      { caller: "app.report.direct", file: "app/report.py", line: 10, name: "area", source: "return Square().area()" },
    ]);
    expect(callers.possible.items.map(({ caller, reason }) => `${reason} ${caller}`)).toEqual([
      "dispatch app.report.total",
      "reference app.report.later",
      "same_name app.report.guess",
    ]);
    expect(callers.lower_bound).toBe(true);
  });

  test("says when no callers means none", async () => {
    expect(await graph.findCallers({ symbol: "unusedHTTPHelper" }, options)).toMatchObject({
      total: 0,
      lower_bound: false,
    });
  });

  test("counts a property or a callback on an unknown receiver, and a call of a redeclaration", async () => {
    const cwd = createRepository({
      "a.py":
        "class A:\n    @property\n    def size(self): ...\n    def run(self): ...\n    def stop(self): ...\nclass B(A):\n    if TYPE_CHECKING:\n        def stop(self) -> int: ...\ndef use(x):\n    later(x.run, x.size, B().stop())\n",
    }).root;
    for (const symbol of ["size", "run", "A.stop"]) {
      expect((await graph.findCallers({ symbol }, { cwd })).possible.items).toMatchObject([{ caller: "a.use" }]);
    }
  });

  test("takes a prototype and its definition as one, and a class with its constructors", async () => {
    const cwd = createRepository(projects.cpp).root;
    const lines = async (symbol) =>
      (await graph.findCallers({ symbol }, { cwd })).items.flatMap(({ file, line, is_use }) =>
        is_use ? [] : `${file}:${line}`,
      );
    expect(await lines("Table::put")).toEqual(["src/table.cc:8", "test/table_test.cc:13", "test/table_test.cc:14"]);
    expect(await lines("include/db/table.h:20")).toEqual(["test/table_test.cc:13"]);
    expect(await lines("db::Key")).toEqual(["src/table.cc:8", "test/table_test.cc:15"]);
  });
});

test("a symbol is a name, a suffix or a place; an ambiguous one lists its candidates", async () => {
  for (const symbol of ["app.shapes.Square.side", "Square::side", "side()", "app/shapes.py:9"]) {
    expect((await graph.getSymbol({ symbol }, options)).qualified_name).toBe("app.shapes.Square.side");
  }
  await expect(graph.getSymbol({ symbol: "area" }, options)).rejects.toMatchObject({
    code: "ambiguous_symbol",
    nextStep: expect.stringContaining("app.shapes.Circle.area (method) app/shapes.py:11"),
  });
  await expect(graph.getSymbol({ symbol: "are.side" }, options)).rejects.toMatchObject({ code: "symbol_not_found" });
  await expect(graph.getOutline({ path: "../x.py" }, options)).rejects.toMatchObject({ code: "outside_project" });
});

describe("search_symbols", () => {
  test.each([
    ["http helper", "app.shapes.unusedHTTPHelper"],
    ["sedHTT", "app.shapes.unusedHTTPHelper"],
    ["circle area", "app.shapes.Circle.area"],
    ["multiply sides", "app.shapes.Square.area"],
    ["面积", "app.shapes.Square.area"],
    ["total", "app.report.total"],
  ])("%s finds %s first", async (query, expected) => {
    expect(qualified(await graph.searchSymbols({ query }, options))[0]).toBe(expected);
  });

  test("any text is a valid query", async () => {
    const odd = fc.constantFrom('"', "AND", "a NOT", "C++", "-", "*", "a/b", "name:", "%", "\\", "(", "\0");
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(odd, fc.string({ unit: "grapheme" }))), async (parts) => {
        expect((await graph.searchSymbols({ query: `${parts.join(" ")}?` }, options)).total).toBeGreaterThanOrEqual(0);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test("get_impact follows overrides and dispatch, but not to siblings", async () => {
  const links = async (symbol) =>
    (await graph.getImpact({ symbol }, options)).items.map(
      (each) => `${each.depth} ${each.link} ${each.qualified_name}`,
    );
  expect(await links("Square.side")).toEqual([
    "1 calls app.shapes.Square.area",
    "2 dispatch app.report.total",
    "2 calls app.report.direct",
    "2 references app.report.later",
    "3 calls tests.test_report.test_total",
  ]);
  expect(await links("Shape.area")).toEqual(
    expect.arrayContaining(["1 overrides app.shapes.Circle.area", "2 calls app.report.direct"]),
  );
  expect((await graph.getImpact({ symbol: "total" }, options)).tests.items).toEqual([
    { file: "tests/test_report.py", tests: ["test_total"], depth: 1, likelihood: expect.closeTo(0.9, 0.5) },
  ]);
});

test("get_hierarchy goes both ways, also where interfaces are implicit", async () => {
  expect(qualified(await graph.getHierarchy({ symbol: "Shape" }, options))).toEqual([
    "app.shapes.Square",
    "app.shapes.Circle",
  ]);
  expect((await graph.getHierarchy({ symbol: "Circle.area" }, options)).items).toMatchObject([
    { relation: "overrides", line: 2 },
  ]);
  const go = { cwd: createRepository(projects.go).root };
  expect(qualified(await graph.getHierarchy({ symbol: "Saver" }, go))).toEqual(["store.Item"]);
  expect((await graph.findCallers({ symbol: "Item.Save" }, go)).possible.items).toMatchObject([
    { line: 14, reason: "dispatch" },
  ]);
  expect((await graph.findCallers({ symbol: "store/flush_windows.go:3" }, go)).total).toBe(1);
  const rust = { cwd: createRepository(projects.rust).root };
  expect(qualified(await graph.getHierarchy({ symbol: "Priced" }, rust))).toEqual(["shop_core::item::Item"]);
});

test("get_dependencies gives both directions and cycles", async () => {
  const pairs = (page) => page.items.map(({ from, to }) => `${from} -> ${to}`);
  const module = await graph.getDependencies({ module: "app.report" }, options);
  expect(pairs(module)).toEqual([
    "app/report.py -> app/shapes.py",
    "app/report.py -> lib/__init__.py",
    "app/report.py -> fast",
    "lib/__init__.py -> app/report.py",
    "tests/test_report.py -> app/report.py",
  ]);
  expect(module.cycles.items).toEqual([{ path: ["app/report.py", "lib/__init__.py", "app/report.py"], size: 2 }]);
  expect(pairs(await graph.getDependencies({ package: "app", direction: "dependents" }, options))).toEqual([
    "lib -> app",
    "tests -> app",
  ]);
  expect((await graph.getDependencies({}, options)).cycles.items).toMatchObject([{ path: ["app", "lib", "app"] }]);
});

test("a node has a cycle exactly when it can reach itself", () => {
  const node = fc.constantFrom(..."abcdefg");
  fc.assert(
    fc.property(fc.array(fc.tuple(node, node), { maxLength: 14 }), node, (pairs, start) => {
      const links = new Map();
      for (const [from, to] of pairs) if (from !== to) links.set(from, (links.get(from) ?? new Set()).add(to));
      const reached = new Set(links.get(start));
      for (const each of reached) for (const next of links.get(each) ?? []) reached.add(next);
      const [cycle] = findCycles(links, start);
      expect(cycle !== undefined).toBe(reached.has(start));
      for (const [at, to] of cycle?.path.slice(1).entries() ?? []) expect(links.get(cycle.path[at])).toContain(to);
    }),
    { seed: 1 },
  );
});

test("find_statements finds handlers and stubs, page by page", async () => {
  const handlers = await graph.findStatements({ type: ["ExceptHandler"], exception: "ImportError" }, options);
  expect(handlers.items).toMatchObject([{ file: "app/report.py", line: 5, symbol: "app.report" }]);
  expect((await graph.findStatements({ exception: "Error" }, options)).total).toBe(0);
  const stubs = await graph.findStatements({ stub: true }, options);
  expect(stubs.items.map(({ symbol }) => symbol)).toEqual([
    "app.shapes.Shape.area",
    "app.shapes.unusedHTTPHelper",
    "lib.paint",
  ]);
  expect((await graph.findStatements({ type: ["Return"], symbol: "Square" }, options)).total).toBe(2);

  const all = await graph.findStatements({ type: ["Return"] }, options);
  const paged = [];
  for (let cursor = "0"; cursor !== null; ) {
    const page = await graph.findStatements({ type: ["Return"], limit: 3, cursor }, options);
    paged.push(...page.items);
    cursor = page.next_cursor;
  }
  expect(all.total).toBe(7);
  expect(paged).toEqual(all.items);
});

test("get_diff_impact reads the working tree, the index and ranges", async () => {
  const { root: cwd, write, git, commit } = createRepository(files);
  const changes = async (input) =>
    (await graph.getDiffImpact(input, { cwd })).changed.items.map((each) => `${each.change} ${each.qualified_name}`);
  expect(await changes({})).toContain("added app.shapes.Shape");
  commit();
  expect(await changes({})).toEqual([]);

  write({ "app/shapes.py": files["app/shapes.py"].replace("return 1", "return 2").replace("Helper()", "Helper(a)") });
  git("add", "app/shapes.py");
  write({ "app/report.py": files["app/report.py"].replace("def total(shape: Shape):\n    return shape.area()\n", "") });
  const staged = ["body app.shapes.Square.side", "signature app.shapes.unusedHTTPHelper"];
  expect(await changes({ staged: true })).toEqual(staged);
  expect(await changes({})).toEqual(["removed app.report.total", ...staged]);
  const impact = await graph.getDiffImpact({}, { cwd });
  expect(qualified(impact.dependents)).toEqual(
    expect.arrayContaining(["app.report.direct", "tests.test_report.test_total"]),
  );
  expect(impact.tests.items).toMatchObject([{ file: "tests/test_report.py" }]);

  git("commit", "--message", "staged");
  expect(await changes({ range: "HEAD~1..HEAD" })).toEqual(staged);
  for (const range of ["nowhere", "--output=written"]) {
    await expect(graph.getDiffImpact({ range }, { cwd })).rejects.toMatchObject({ code: "invalid_range" });
  }
});

test("no default reply outgrows its budget", async () => {
  const body = Array.from({ length: 900 }, (_, at) => `    value_${at} = target("${"x".repeat(150)}")\n`).join("");
  const many = Array.from(
    { length: 900 },
    (_, at) => `def a_caller_with_a_long_name_${at}(${"argument, ".repeat(20)}): big()\n`,
  ).join("");
  const cwd = createRepository({
    "a.py": `def target(x): ...\ndef big():\n    """${"word ".repeat(5000)}"""\n${body}${many}`,
  }).root;
  const replies = [
    await graph.getSymbol({ symbol: "big", source: true, statements: true }, { cwd }),
    await graph.getOutline({ path: "a.py" }, { cwd }),
    await graph.findCallers({ symbol: "big" }, { cwd }),
    await graph.getImpact({ symbol: "target" }, { cwd }),
    await graph.getDiffImpact({}, { cwd }),
    await graph.findStatements({ func: "target" }, { cwd }),
    await graph.searchSymbols({ query: "caller" }, { cwd }),
  ];
  for (const reply of replies) expect(JSON.stringify(reply).length).toBeLessThanOrEqual(12_000);
});
