import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import { serialize } from "../dist/index.js";
import { projects } from "./projects/index.js";

async function serialized(files) {
  const output = join(createFolder(), "ast.json");
  await serialize({ source: createRepository(files).root, name: "sample", output });
  return JSON.parse(readFileSync(output, "utf8"));
}

const SLOTS = ["children", "handlers", "orelse", "finalbody", "cases"];
const shape = (statements) =>
  statements
    .map((each) => each.type + SLOTS.map((slot) => (each[slot] ? ` ${slot}(${shape(each[slot])})` : "")).join(""))
    .join(", ");
const flatten = (statements) =>
  statements.flatMap((each) => [each, ...SLOTS.flatMap((slot) => flatten(each[slot] ?? []))]);

test("Python statements have CPython's types, places and fields", async () => {
  const source = `async def run(a, *rest, b: int = 1):
    """Runs."""
    global total
    s = "é"; t: int = 2
    if a:
        total += 1
    elif b:
        del a
    else:
        pass
        # not part of the statement
    async for x in rest:
        yield x
    try:
        assert a, "why"
    except* (KeyError, ImportError) as error:
        raise Stop(1) from error
    finally:
        log.close(1, 2)
    async with lock, open(a) as f:
        while b: break
    match a:
        case [1, *_] if b:
            return
type Pair = tuple[int, int]
`;
  const [module] = (await serialized({ "a.py": source })).modules;
  const [run] = module.functions;
  expect(shape(run.body_statements)).toBe(
    "Expr, Global, Assign, AnnAssign, If children(AugAssign) orelse(If children(Delete) orelse(Pass)), " +
      "AsyncFor children(Expr), TryStar children(Assert) handlers(ExceptHandler children(Raise)) finalbody(Expr), " +
      "AsyncWith children(While children(Break)), Match cases(match_case children(Return))",
  );
  const all = flatten(run.body_statements);
  const at = (line, index = 0) => all.filter((each) => each.line === line)[index];
  expect(at(3)).toMatchObject({ names: ["total"] });
  expect(at(4, 1)).toMatchObject({ col_offset: 14, target: "t", value: "2", has_value: true });
  expect(at(5)).toMatchObject({ test: "a", end_line: 10, depth: 0 });
  expect(at(6)).toMatchObject({ op: "+=", depth: 1 });
  expect(at(13)).toMatchObject({ is_yield: true });
  expect(at(16)).toMatchObject({ exception: "(KeyError, ImportError)", name: "error" });
  expect(at(19)).toMatchObject({ func: "log.close", args_count: 2 });
  expect(at(20)).toMatchObject({ items: ["lock", "open(a) as f"] });
  expect(at(22)).toMatchObject({ subject: "a" });
  expect(at(24)).toMatchObject({ has_value: false });
  expect(new Set(all.map((each) => each.statement_id)).size).toBe(all.length);
  expect(module.body_statements).toMatchObject([{ type: "TypeAlias", name: "Pair" }]);
  expect(run).toMatchObject({ docstring: "Runs.", is_async: true, line_count: 24 });
  expect(run.parameters).toEqual([
    { name: "a" },
    { name: "*rest" },
    { name: "b", type_annotation: "int", default: "1" },
  ]);
});

test("nested and conditional definitions are listed, and each statement once", async () => {
  const ast = await serialized({
    "a.py": `import b\nif b:\n    class A(b.B):\n        x = "${"y".repeat(300)}"\n        def m(self):\n            def inner():\n                pass\n            return inner\n`,
    "b.py": "class B(dict): pass\n",
  });
  const [module] = ast.modules;
  expect(shape(module.body_statements)).toBe("If");
  expect(module.classes[0].body_statements[0].value).toHaveLength(200);
  expect(shape(module.classes[0].methods[0].body_statements)).toBe("Return");
  expect(module.functions).toMatchObject([{ qualified_name: "a.A.m.inner", parent: "a.A.m" }]);
  expect(ast).toMatchObject({
    total_statements: 5,
    inheritance_graph: { "a.A": ["b.B"], "b.B": ["dict"] },
    dependency_graph: { a: ["b"] },
  });
});

test.each([
  [
    "a.ts",
    "function f(a) { let x: number; x = 1; x++; for (const y of a) { continue } do {} while (x); switch (x) { case 1: break; default: throw a } try { a.on(() => { return }) } catch (e) { delete a.b } finally { if (x) x(); else if (a) return } }",
    "AnnAssign, Assign, AugAssign, For children(Continue), DoWhile, Match cases(match_case children(Break), match_case children(Raise)), Try children(Expr children(Lambda children(Return))) handlers(ExceptHandler children(Delete)) finalbody(If children(Expr) orelse(If children(Return)))",
  ],
  [
    "a.cpp",
    "void f(int* a) { int x = 0; auto y = x; x += 1; for (auto z : a) goto end; try { throw 1; } catch (const E& e) { delete a; } switch (x) { case 1: break; } if (x) g(); else return; }",
    "AnnAssign, Assign, AugAssign, For children(Goto), Try children(Raise) handlers(ExceptHandler children(Delete)), Match cases(match_case children(Break)), If children(Expr) orelse(Return)",
  ],
  [
    "A.java",
    "class A { void f(int x) { assert x > 0; synchronized (this) { x--; } try (var r = open()) { while (true) break; } catch (A | B e) { throw e; } finally { x = 1; } switch (x) { case 1 -> g(); } } }",
    "Assert, With children(AugAssign), Try children(While children(Break)) handlers(ExceptHandler children(Raise)) finalbody(Assign), Match cases(match_case children(Expr))",
  ],
  [
    "a.go",
    "package a\nfunc f(c chan int) { x := 1; defer g(); go g(); for range c { continue }; for x > 0 { x-- }; switch x { case 1: panic(x) }; if x > 0 { return } }",
    "Assign, Defer, Go, For children(Continue), While children(AugAssign), Match cases(match_case children(Raise)), If children(Return)",
  ],
  [
    "a.rs",
    "fn f(a: u8) -> u8 { let mut x: u8 = 1; x += 1; assert!(x > 0); loop { break; } for y in a { g(y); } match x { 1 => panic!(), _ => if a > 0 { 1 } else { 2 } } }",
    "AnnAssign, AugAssign, Assert, While children(Break), For children(Expr), Match cases(match_case children(Raise), match_case children(If children(Return) orelse(Return)))",
  ],
])("%s uses the same names for the same meanings", async (path, source, expected) => {
  const [module] = (await serialized({ [path]: source })).modules;
  expect(shape((module.functions[0] ?? module.classes[0].methods[0]).body_statements)).toBe(expected);
});

test("oxc and typescript-estree give the same facts", async () => {
  const own = ["facts/facts-builder.ts", "languages/typescript/types.ts", "indexing/facts-source.ts"];
  const files = {
    ...projects.typescript,
    ...Object.fromEntries(own.map((path) => [path, readFileSync(new URL(`../src/${path}`, import.meta.url))])),
    "more.ts":
      "/** Doc é. */\n@sealed\nexport abstract class A<T = 1> { @log m(@inject a?: T) {} abstract n(): void; static #p = 1n }\nenum E { A = 1 }\nnamespace N.M { export const x = /a/ }\ndeclare module 'x' { interface I { f(): void } }\n",
  };
  const byOxc = await serialized(files);
  const byReference = await serialized({
    ...files,
    ".workflow/config.yaml": "graph:\n  typescript_parser: typescript-estree\n",
  });
  expect(byOxc.total_statements).toBeGreaterThan(300);
  expect(byReference.modules).toEqual(byOxc.modules);
});
