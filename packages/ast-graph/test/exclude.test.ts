import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { getDiffImpact, getOutline } from "../dist/index.js";

const config = (exclude) => ({ ".workflow/config.yaml": JSON.stringify({ graph: { exclude } }) });
const sources = (paths, text = "x = 1\n") => Object.fromEntries(paths.map((path) => [path, text]));
const indexed = async (cwd) => (await getOutline({ path: "." }, { cwd })).items.map(({ file }) => file);

const PATHS = ["a.gen.py", "app/[id]/page.py", "docs/a/b.py", "docs/c.py", "lib/docs/d.py", "lib/e.gen.py", "main.py"];

test.each([
  ["docs", ["docs/a/b.py", "docs/c.py", "lib/docs/d.py"]],
  ["docs/", ["docs/a/b.py", "docs/c.py", "lib/docs/d.py"]],
  ["/docs", ["docs/a/b.py", "docs/c.py"]],
  ["./docs", ["docs/a/b.py", "docs/c.py"]],
  ["docs/**", ["docs/a/b.py", "docs/c.py"]],
  ["docs/**/*.py", ["docs/a/b.py", "docs/c.py"]],
  ["docs/*.py", ["docs/c.py"]],
  ["lib\\docs", ["lib/docs/d.py"]],
  ["*.gen.py", ["a.gen.py", "lib/e.gen.py"]],
  ["[b-c].p?", ["docs/a/b.py", "docs/c.py"]],
  ["app/[id]", ["app/[id]/page.py"]],
  ["doc", []],
  ["/", []],
])("graph.exclude %s leaves the same files out of the graph and of a diff", async (pattern, excluded) => {
  const repository = createRepository({ ...config([pattern]), ...sources([...PATHS, "node_modules/x/a.py"]) });
  const kept = PATHS.filter((path) => !excluded.includes(path));
  const changed = async () =>
    (await getDiffImpact({}, { cwd: repository.root })).files.items.filter((path) => path.endsWith(".py"));
  expect(await indexed(repository.root)).toEqual(kept);
  expect(await changed()).toEqual(kept);
  repository.commit();
  repository.write(sources([...PATHS, "node_modules/x/a.py"], "x = 2\n"));
  expect(await indexed(repository.root)).toEqual(kept);
  expect(await changed()).toEqual(kept);
});

test("a pattern that a backtracking matcher would never finish is answered", async () => {
  const paths = [`${"a/".repeat(40)}b.py`, `${"a".repeat(100)}b.py`];
  const patterns = [
    `${"*a".repeat(20)}*b`,
    `${"**/".repeat(30)}b`,
    `${"**/a/".repeat(20)}b`,
    `${"/".repeat(300_000)}b`,
  ];
  const { root } = createRepository({ ...config(patterns), ...sources(paths) });
  expect(await indexed(root)).toEqual(paths);
  expect((await getDiffImpact({}, { cwd: root })).files.total).toBe(3);
});

test("so many patterns that matching would take minutes are refused", async () => {
  const paths = Array.from({ length: 300 }, (_, index) => `${"a".repeat(200)}b${index}.py`);
  const { root } = createRepository({ ...config(Array(30_000).fill("*aaaaaaaaaaaaaaaaaaaa?c")), ...sources(paths) });
  await expect(indexed(root)).rejects.toThrow("graph.exclude takes too long");
});
