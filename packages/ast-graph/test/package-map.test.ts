import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { getPackageMap } from "../dist/index.js";

test("the map sums files and imports by folder, and passes over folders that hold only one another", async () => {
  const { root: cwd } = createRepository({
    "src/web/pages/a.ts": 'import "../../core/x.js";\nimport "../../core/y.js";\nimport "node:fs";\n',
    "src/core/x.ts": 'import "./y.js";\n',
    "src/core/y.ts": "export {};\n",
    "tests/setup.ts": 'import "../src/core/x.js";\n',
  });
  expect(await getPackageMap({}, { cwd })).toMatchObject({
    path: "src",
    items: [
      { name: "web/pages", path: "src/web/pages", is_folder: true, files: 1, imports: [{ name: "core", times: 2 }] },
      { name: "core", files: 2, imports: [] },
    ],
  });
  const names = async (input) => (await getPackageMap(input, { cwd })).items.map(({ name }) => name);
  expect(await names({ tests: true })).toEqual(["src", "tests"]);
  expect(await names({ path: "src/core/" })).toEqual(["x.ts", "y.ts"]);
  expect(await names({ path: "tests" })).toEqual(["setup.ts"]);
  await expect(names({ path: "sr" })).rejects.toMatchObject({ code: "file_not_found" });
});
