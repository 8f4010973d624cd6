import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { exportEdges, findCallers, searchSymbols } from "../dist/index.js";
import { servedProjects } from "./projects/served.js";

const lastName = (name) => /\w+\(".*"\)$|\w+$/.exec(name)[0];
const names = (all) => [...new Set(all.map(lastName))].sort().join(" ");

async function routesOf(files) {
  const cwd = createRepository(files).root;
  const runs = await exportEdges({ kind: ["calls", "implies"] }, { cwd });
  const routes = {};
  for (const query of ["/", "command"]) {
    for (const route of (await searchSymbols({ query, kind: ["route", "command"] }, { cwd })).items) {
      const handlers = runs.filter(({ file, source }) => file === route.file && source === route.qualified_name);
      const requests = (await findCallers({ symbol: route.qualified_name }, { cwd })).items.map(({ caller }) => caller);
      routes[route.qualified_name] = `${names(handlers.map(({ target }) => target))} <- ${names(requests)}`;
    }
  }
  return routes;
}

test.each(Object.entries(servedProjects))("%s: each route has its handlers and its requests", async (_, project) => {
  expect(await routesOf(project.files)).toEqual(project.routes);
});

test("a route is found by its whole path, and by a request for it", async () => {
  const cwd = createRepository(servedProjects.FastAPI.files).root;
  const [best] = (await searchSymbols({ query: "POST /api/items" }, { cwd })).items;
  expect(best).toMatchObject({ kind: "route", qualified_name: "POST /api/items", file: "shop/items.py", line: 7 });
  expect(await findCallers({ symbol: "GET /api/items/42" }, { cwd })).toMatchObject({
    symbol: { qualified_name: "GET /api/items/{item_id}" },
    reasons: ["clients outside the repository may request it"],
  });
});

test("requests follow a prefix that is changed in another file", async () => {
  const { root: cwd, write } = createRepository(servedProjects.FastAPI.files);
  const requests = async () => (await findCallers({ symbol: "shop/items.py:5" }, { cwd })).items.length;
  expect(await requests()).toBe(1);
  write({ "shop/main.py": servedProjects.FastAPI.files["shop/main.py"].replace('"/api"', '"/store"') });
  expect(await requests()).toBe(0);
});
