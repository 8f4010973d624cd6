import fc from "fast-check";
import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { exportEdges, findCallers, getSymbol, index } from "../dist/index.js";
import { projects } from "./projects/index.js";

const money = { "money.ts": "export function format() {}\n" };
const IMPORT = 'import { format } from "./money";';

test("a definition in a component has the place that it has in the file", async () => {
  const cwd = createRepository({
    "Card.vue": `\uFEFF<template>é😀</template>\r\n<script>/* é */ const a = 1</script>\r\n<script setup>\r\n/** Pays. */\r\nfunction pay() {\r\n  return "é" || b(); c();\r\n}\r\n</script>`,
  }).root;
  expect(await getSymbol({ symbol: "Card.pay", source: true, statements: true }, { cwd })).toMatchObject({
    line: 5,
    end_line: 7,
    docstring: "Pays.",
    source: { text: 'function pay() {\n  return "é" || b(); c();\n}', line: 5 },
    statements: {
      items: [
        { type: "Return", line: 6, col_offset: 2 },
        { type: "Expr", line: 6, col_offset: 22 },
      ],
    },
  });
});

test("a component's callers are the components that show it", async () => {
  const cwd = createRepository(projects.vue).root;
  const { items } = await findCallers({ symbol: "Dialog" }, { cwd });
  const users = items.map(({ caller, is_use }) => (is_use ? `${caller} names it` : caller));
  expect([...new Set(users)]).toEqual(["src.Cart", "src.Orders", "src.Cart.dialog names it", "src.Orders names it"]);
});

test("a component keeps its extension beside a script of its name", async () => {
  const cwd = createRepository({ "+a.svelte": "", "+a.ts": "", "b.svelte": "" }).root;
  const nameOf = async (symbol) => (await getSymbol({ symbol }, { cwd })).qualified_name;
  expect([await nameOf("+a.svelte"), await nameOf("+a.ts"), await nameOf("b.svelte")]).toEqual([
    "+a.svelte",
    "+a",
    "b",
  ]);
});

test("a component in mid-edit keeps what can be read, and is reported", async () => {
  const cwd = createRepository({
    ...money,
    "a.vue": `<script setup>${IMPORT}</script>\n<template><p :a="1 +"><div>\n{{ format() }}</template>`,
    "b.svelte": `<script>${IMPORT}</script>\n{#if open(\n{format()}`,
    "c.astro": `---\n${IMPORT}\nconst a = (;\n---\n{format()}`,
    "d.vue": `<template lang="pug">\np {{ format() }}</template>\n<script setup>${IMPORT} format()</script>`,
  }).root;
  const calls = await exportEdges({ kind: ["calls"] }, { cwd });
  expect(calls.map(({ file, line }) => `${file}:${line}`)).toEqual(["a.vue:3", "b.svelte:3", "c.astro:5", "d.vue:3"]);
  const { problems } = await index({}, { cwd });
  expect(problems.items.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "a.vue:2",
    "b.svelte:2",
    "c.astro:3",
    "d.vue:1",
  ]);
});

test("both parsers give the same edges in components", async () => {
  const files = { ...projects.vue, ...projects.svelte };
  const reference = { ...files, ".workflow/config.yaml": "graph:\n  typescript_parser: typescript-estree\n" };
  const edgesOf = (each) => exportEdges({}, { cwd: createRepository(each).root });
  expect(await edgesOf(reference)).toEqual(await edgesOf(files));
});

test("no cut or splice of a component stops its reader", async () => {
  const components = Object.entries({ ...projects.vue, ...projects.svelte }).filter(
    ([path, text]) => /\.(vue|svelte|astro)$/.test(path) && text.length > 400,
  );
  const edits = fc.sample(fc.tuple(fc.constantFrom(...components), fc.nat(1_200), fc.nat(1_200)), {
    seed: 3,
    numRuns: 300,
    unbiased: true,
  });
  const files = edits.map(([[path, text], from, to], at) => [
    `${at}${path.slice(path.lastIndexOf("."))}`,
    text.slice(0, from) + text.slice(to),
  ]);
  const { problems } = await index({ limit: 1_000 }, { cwd: createRepository(Object.fromEntries(files)).root });
  expect(problems.total).toBeGreaterThan(20);
  expect(problems.items.filter(({ message }) => message.startsWith("could not be read"))).toEqual([]);
});
