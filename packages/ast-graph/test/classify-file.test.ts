import { expect, test } from "vitest";
import { classifyFile, extensionsOf } from "../dist/index.js";

// Paths of real repositories, each with all that is true of it.
const PATHS = {
  "src/flask/testing.py": "code python",
  "tests/test_basic.py": "code python isTest",
  "tests/test_apps/cliapp/app.py": "code python isTestSupport",
  "testing/python/collect.py": "code python isTestSupport",
  "sympy/testing/runtests.py": "code python",
  "src/_pytest/fixtures.py": "code python",
  "astropy/conftest.py": "code python isTestSupport",
  "astropy/extern/ply/lex.py": "code python isVendored",
  "django/template/base.py": "code python",
  "examples/tutorial/tests/test_auth.py": "code python isTest isSample",
  "docs/conf.py": "code python isAuxiliary",
  "setup.py": "code python isManifest",
  "packages/vitest/src/integrations/mock/timers.ts": "code typescript",
  "src/hono.test.ts": "code typescript isTest",
  "src/jsx/index.test.tsx": "code typescript isTest",
  "packages/cli/src/__tests__/run.ts": "code typescript isTest",
  "runtime-tests/deno/deps.ts": "code typescript isTestSupport",
  "__fixtures__/simple-project/package.json": "config isTestSupport isManifest",
  "node_modules/jquery/dist/jquery.min.js": "code typescript isGenerated isVendored",
  "db/db_test.cc": "code cpp isTest",
  "test/test-fs.c": "code cpp isTest",
  "test/runner.h": "code cpp isTestSupport",
  "third_party/benchmark/src/timers.cc": "code cpp isAuxiliary isVendored",
  "src/test/java/org/jsoup/parser/ParserIT.java": "code java isTest",
  "src/main/java/org/junit/Test.java": "code java",
  "src/main/java/com/example/demo/DemoApplication.java": "code java",
  "context_test.go": "code go isTest",
  "testdata/protoexample/test.pb.go": "code go isTestSupport isGenerated",
  "crates/core/main.rs": "code rust",
  "spec/models/user_spec.rb": "code isTest",
  "src/App.vue": "code typescript",
  "README.md": "document",
  "docs/api-spec.md": "document isAuxiliary",
  "docs/designs/0035b5_ecos_validation_tests/design.md": "document isAuxiliary",
  "templates/adr.md": "document isSample",
  "CMakeLists.txt": "config isManifest",
  "requirements-dev.txt": "config isManifest",
  ".github/workflows/test.yml": "config",
  "pnpm-lock.yaml": "config isGenerated",
  "Cargo.lock": "other isGenerated",
  LICENSE: "other",
};

test.each(Object.entries(PATHS))("%s is %s", (path, expected) => {
  const { content, language, dialect, ...flags } = classifyFile(path);
  const raised = Object.entries(flags).flatMap(([flag, holds]) => (holds ? [flag] : []));
  expect([content, language, ...raised].filter(Boolean).join(" ")).toBe(expected);
});

test("a dialect follows from the whole extension", () => {
  const dialects = ["a.c", "a.h", "a.ts", "a.d.ts", "a.mjs", "a.d/ts"].map((path) => classifyFile(path).dialect);
  expect(dialects).toEqual(["c", "cpp", "ts", "dts", "jsx", undefined]);
});

test("a language lists its extensions, and an unknown one is an error", () => {
  expect(extensionsOf("python")).toEqual(["py", "pyi", "ipynb"]);
  expect(() => extensionsOf("cobol")).toThrow('no language named "cobol"');
});
