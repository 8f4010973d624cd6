import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { findCallers, getDiffImpact, renderTests } from "../dist/index.js";
import { servedProjects } from "./projects/served.js";
import { testedProjects } from "./projects/tested.js";

async function afterEdit(files, path, before, after) {
  const { root, commit, write } = createRepository(files);
  commit();
  expect(files[path]).toContain(before);
  write({ [path]: files[path].replace(before, after) });
  return { root, ...(await getDiffImpact({}, { cwd: root })) };
}

const listed = ({ tests }) =>
  tests.items.map(({ file, is_possible }) => `${file.replace(/.*\//, "")}${is_possible ? "?" : ""}`);

describe("pytest", () => {
  const edit = (before, after = "return 0") => afterEdit(testedProjects.pytest, "shop/cart.py", before, after);

  test.each([
    ["a method of a fixture's value", "return 1", ["test_add.py"]],
    ["a property", "return 2", ["test_size.py"]],
    ["a method of what callers pass", "return 4", ["test_postage.py"]],
    ["what only the nearer conftest's fixture gives", "return 5", ["test_store.py"]],
    ["what an autouse fixture calls", "return 6", ["test_store.py"]],
  ])("the sure tests of %s", async (_, before, files) => {
    expect(listed(await edit(before)).filter((file) => !file.endsWith("?"))).toEqual(files);
  });

  test("a method that the language calls may run wherever its class is made", async () => {
    expect(listed(await edit("return 3")).sort()).toEqual(["test_add.py?", "test_postage.py?", "test_size.py?"]);
  });

  test("names the test and the command", async () => {
    expect(await edit("return 1")).toMatchObject({
      tests: { items: [{ file: "tests/test_add.py", tests: ["test_adds"] }] },
      test_commands: ["python -m pytest tests/test_add.py"],
    });
  });

  test("code that nothing names has no tests, and the answer is whole", async () => {
    expect(await edit("return 7")).toMatchObject({ tests: { total: 0 }, lower_bound: false });
  });

  test.each([
    ["a comment", "        return 1", "        # One more.\n        return 1"],
    ["layout", "def add(self, item):", "def add(\n        self,\n        item,\n    ):"],
    [
      "line ends",
      testedProjects.pytest["shop/cart.py"],
      testedProjects.pytest["shop/cart.py"].replaceAll("\n", "\r\n"),
    ],
  ])("a change to %s selects none", async (_, before, after) => {
    expect(await edit(before, after)).toMatchObject({ is_inert: true, tests: { total: 0 }, test_commands: [] });
  });

  test("indentation that changes the meaning is no layout", async () => {
    const files = {
      "a.py": "def f(x):\n    if x:\n        print(x)\n        return 1\n",
      "test_a.py": "from a import f\ndef test_f():\n    f(0)\n",
    };
    expect(listed(await afterEdit(files, "a.py", "        return", "    return"))).toEqual(["test_a.py"]);
  });

  test("the tests of a removed function are found by its name", async () => {
    expect(listed(await edit("def connect():\n    return 6\n", ""))).toEqual(["test_store.py?"]);
  });

  test("a migration may run for every test", async () => {
    const impact = await afterEdit(testedProjects.pytest, "shop/migrations/0001_start.py", "8", "0");
    expect(listed(impact)).toHaveLength(4);
  });

  test("a parameter takes no type from callers that disagree", async () => {
    const callers = async (more) => {
      const cwd = createRepository({ ...testedProjects.pytest, ...more }).root;
      const { items, possible } = await findCallers({ symbol: "Cart.weigh" }, { cwd });
      return [items, possible.items].map((sites) => sites.map(({ caller }) => caller));
    };
    expect(await callers({})).toEqual([["shop.cart.postage"], []]);
    const other = "from shop.cart import Crate, postage\npostage(Crate())\n";
    expect(await callers({ "other.py": other })).toEqual([[], ["shop.cart.postage"]]);
  });
});

describe("vitest", () => {
  const edit = () => afterEdit(testedProjects.vitest, "web/price.ts", "1", "2");

  test("the direct test comes first, and one that mocks the module last", async () => {
    const impact = await edit();
    expect(listed(impact)).toEqual(["price.test.ts", "it's billed.test.ts", "alone.test.ts?"]);
    expect(impact.tests.items[0].tests).toEqual(["price > is never negative"]);
  });

  test("the command gives the runner each file as one word, from the package's folder", async () => {
    const { root, test_commands } = await edit();
    const shown = execSync(`npx() { basename "$PWD"; printf '%s\\n' "$@"; }; ${test_commands[0]}`, { cwd: root });
    expect(String(shown)).toBe("web\nvitest\nrun\nprice.test.ts\nit's billed.test.ts\nalone.test.ts\n");
  });
});

test.each([
  [
    "FastAPI",
    "shop/items.py",
    "newest(): ...",
    "newest(): pass",
    ["test_newest"],
    "python -m pytest tests/test_items.py",
  ],
  ["gin and chi", "chi.go", "drop() {}", "drop() { print() }", ["TestDrop"], "go test ./"],
])("%s: a handler's tests are those that request its route", async (name, path, before, after, tests, command) => {
  expect(await afterEdit(servedProjects[name].files, path, before, after)).toMatchObject({
    tests: { items: [{ tests }] },
    test_commands: [command],
  });
});

test("a changed template selects the tests of the code that names it", async () => {
  const files = {
    "views.py": 'def home():\n    return render("pages/welcome.html")\ndef other(): ...\n',
    "templates/pages/welcome.html": "<p>Hello</p>\n",
    "test_home.py": "from views import home\ndef test_home():\n    home()\n",
    "test_other.py": "from views import other\ndef test_other():\n    other()\n",
  };
  expect(listed(await afterEdit(files, "templates/pages/welcome.html", "Hello", "Hi"))).toEqual(["test_home.py?"]);
});

test("a route that nothing is known to request has the tests of its neighbours", async () => {
  const files = {
    "api.py":
      'from fastapi import FastAPI\napp = FastAPI()\n@app.get("/tags")\ndef tags(): ...\n@app.get("/tags/{id}")\ndef tag(id): pass\n',
    "test_tags.py": 'def test_tags(client, kind):\n    client.get("/tags")\n    client.get(kind.item(1))\n',
    "test_other.py": "def test_other(): ...\n",
  };
  expect(listed(await afterEdit(files, "api.py", "pass", "return id"))).toEqual(["test_tags.py?"]);
});

test("a method of a class that only a setting names may run for every test", async () => {
  const files = {
    "site/backends.py": "class MailBackend:\n    def get_user(self):\n        return 1\n",
    "site/settings.py": 'AUTHENTICATION_BACKENDS = ["site.backends.MailBackend"]\n',
    "test_login.py": "def test_login(): ...\n",
  };
  const impact = await afterEdit(files, "site/backends.py", "1", "2");
  expect(listed(impact)).toEqual(["test_login.py?"]);
  expect(renderTests(impact)).toContain("No test is likely to run this.");
});

describe("Spring", () => {
  const files = {
    "Store.java": "interface Store { int count(); }\n",
    "SqlStore.java":
      "@Repository\nclass SqlStore implements Store {\n  SqlStore() { open(1); }\n  public int count() { return 2; }\n}\n",
    "Shop.java": "class Shop {\n  Store store;\n  int size() { return store.count(); }\n}\n",
    "AShopTest.java":
      "class AShopTest {\n  @MockitoBean Store store;\n  Shop shop;\n  @Test void sizes() { store.count(); shop.size(); }\n}\n",
    "SqlTest.java": "class SqlTest {\n  Shop shop;\n  @Test void sizes() { shop.size(); }\n}\n",
    "StartTest.java": "class StartTest {\n  @Test void starts() {}\n}\n",
  };

  test("a test that mocks the interface comes after one that may run the implementation", async () => {
    expect(listed(await afterEdit(files, "SqlStore.java", "2", "3"))).toEqual(["SqlTest.java?", "AShopTest.java?"]);
  });

  test("a bean's constructor may run for every test", async () => {
    expect(listed(await afterEdit(files, "SqlStore.java", "1", "3"))).toContain("StartTest.java?");
  });
});

test("what a program's top level names may run with each of its commands", async () => {
  const files = {
    "cli.ts":
      'import { program } from "commander";\nfunction before() { return 1; }\nprogram.hook("preAction", before);\nprogram.command("build").action(() => {});\n',
    "build.test.ts": 'it("builds", () => runCLI(["build"]));\n',
    "other.test.ts": 'it("adds", () => 1);\n',
  };
  expect(listed(await afterEdit(files, "cli.ts", "1", "2"))).toEqual(["build.test.ts?"]);
});

test("past the limit of the walk, the tests that it has not come to stand last", async () => {
  const users = Array.from({ length: 3_100 }, (_, index) => `def use${index}():\n    core()\n`).join("");
  const files = {
    "lib.py": `def core():\n    return 1\n${users}def far():\n    use3099()\ndef farther():\n    far()\n`,
    "test_a.py": "from lib import farther\ndef test_far():\n    farther()\n",
    "check/test_near.py": "from lib import core\ndef test_near():\n    core()\n",
  };
  const impact = await afterEdit(files, "lib.py", "return 1", "return 2");
  expect(listed(impact)).toEqual(["test_near.py", "test_a.py?"]);
  expect(impact.reasons).toContain("the search for tests stopped at its limit, so all are listed");
});

test("tests are found in files that are named in other ways", async () => {
  const files = {
    "lib.py": "def total():\n    return 1\n",
    "tests_plural.py": "from lib import total\ndef test_total():\n    total()\n",
    "checks.py":
      "import unittest, lib\nclass Totals(unittest.TestCase):\n    def test_total(self):\n        lib.total()\n",
  };
  expect(listed(await afterEdit(files, "lib.py", "1", "2"))).toEqual(["checks.py", "tests_plural.py"]);
});

test("an object that is called as soon as it is made runs its __call__", async () => {
  const files = {
    "lib.py": "class Init:\n    def __call__(self):\n        return 1\n",
    "hooks.py":
      "from typing import Protocol\nclass Hook(Protocol):\n    def __call__(self): ...\ndef run(hook: Hook):\n    hook()\n",
    "test_run.py": "from lib import Init\ndef test_run():\n    Init()()\n",
    "test_hooks.py": "from hooks import run\ndef test_hooks():\n    run(print)\n",
  };
  expect(listed(await afterEdit(files, "lib.py", "1", "2"))).toEqual(["test_run.py"]);
});
