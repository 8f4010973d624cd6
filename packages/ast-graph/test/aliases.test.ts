import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { exportEdges } from "../dist/index.js";

const importsIn = async (cwd) =>
  (await exportEdges({ kind: ["imports"] }, { cwd })).flatMap(({ file, name, target_file }) =>
    /(^|\/)main\./.test(file) ? `${name} ${target_file ?? "library"}` : [],
  );
const callsIn = async (cwd) =>
  (await exportEdges({ kind: ["calls"] }, { cwd })).map(({ name, target_file }) => `${name} ${target_file}`);

test.each([
  ["vite.config.js", "at/a", 'export default { resolve: { alias: { at: "/code" } } }'],
  ["vite.config.mts", "/@/a", "export default { alias: [{ find: /\\/@\\//, replacement: r('code') + '/' }] }"],
  ["vite.config.ts", "~a", "const c: Config = { alias: [{ find: /^~(.*)$/, replacement: `${root}/code/$1` }] }"],
  ["vitest.config.ts", "at/a", 'const more = { at: join(__dirname, "code") }\nexport default { alias: { ...more } }'],
  ["build/webpack.base.conf.js", "at/a", "module.exports = { resolve: { alias: { 'at': resolve('code') } } }"],
  ["webpack.prod.js", "one", 'module.exports = { resolve: { alias: { one$: path.resolve("code/a.js") } } }'],
  ["webpack.config.js", "a", 'module.exports = { resolve: { modules: ["code", "node_modules"] } }'],
  [
    "vue.config.js",
    "at/a",
    'chain((c) => {\n  c.resolve.alias\n    .set("b", "b")\n    .set("at", resolve("code"))\n})',
  ],
  ["next.config.js", "at/a", 'function webpack(c) {\n  c.resolve.alias["at"] = path.join(__dirname, "code")\n}'],
  ["rollup.config.mjs", "at/a", 'export default [alias({ entries: [{ find: "at", replacement: "./code" }] })]'],
  ["jest.config.json", "at/a", '{ "moduleNameMapper": { "^at/(.*)$": "<rootDir>/code/$1", "(a+)+$": "code" } }'],
  ["package.json", "at/a", '{ "jest": { "moduleNameMapper": { "^at/(.+)": ["<rootDir>/no/$1", "code/$1"] } } }'],
  ["package.json", "#at/a", '{ "imports": { "#at/*": "./code/*.js" } }'],
  [".babelrc", "a", '\uFEFF{ "plugins": [["module-resolver", {\r\n "root": ["./code"] }]] } // saved on Windows'],
  ["svelte.config.js", "$lib/a", 'export default { kit: { files: { lib: "code" } } }'],
  ["quasar.config.js", "app/code/a", "export default () => ({})"],
  ["nuxt.config.js", "~/a", 'module.exports = { srcDir: "code/" }'],
  ["astro.config.mjs", "at/a", 'export default { vite: { resolve: { alias: { at: "./code", broken: ('],
])("%s leads %s to its file", async (config, specifier, text) => {
  const main = `import "${specifier}";\nimport "react";\n`;
  const { root } = createRepository({ [config]: text, "code/a.js": "", "main.js": main });
  expect(await importsIn(root)).toEqual([`${specifier} code/a.js`, "react library"]);
});

test("an alias holds below its config, and a mock only for tests", async () => {
  const { root } = createRepository({
    "web/jest.config.js": 'module.exports = { moduleNameMapper: { "^axios$": "<rootDir>/__mocks__/axios" } }',
    "web/__mocks__/axios.js": "",
    "web/main.js": 'import "axios";',
    "web/main.test.js": 'import "axios";',
    "main.test.js": 'import "axios";',
  });
  expect(await importsIn(root)).toEqual(["axios library", "axios library", "axios web/__mocks__/axios.js"]);
});

test("a glob imports every file that it matches", async () => {
  const views = Array.from({ length: 20 }, (_, at) => `src/views/deep/V${at + 10}.vue`);
  const { root } = createRepository({
    ...Object.fromEntries(
      [...views, "src/views/Skip.vue", "src/store/a.js", "src/store/b/c.js"].map((path) => [path, ""]),
    ),
    "src/main.js":
      'import.meta.glob(["@/views/**/*.vue", "!**/Skip.vue"]);\nrequire.context("./store", false, /\\.js$/);',
  });
  expect((await importsIn(root)).map((each) => each.split(" ").at(-1))).toEqual([...views, "src/store/a.js"]);
});

test("what import() gives is the module", async () => {
  const { root } = createRepository({
    "a.js": "export function one() {}\nexport function two() {}\nexport function three() {}",
    "Card.vue": "",
    "main.js": `const { one } = await import("./a.js");
one();
import("./a").then(({ two }) => two());
import(\`./a\`).then((a) => a.three());`,
    "Page.vue":
      '<script setup>const Card = defineAsyncComponent(() => import("./Card.vue"))</script>\n<template><Card/></template>',
  });
  const edges = await exportEdges({ kind: ["calls", "implies"] }, { cwd: root });
  expect(edges.map(({ target }) => target)).toEqual(["Page.Card", "Card", "a.one", "a.two", "a.three"]);
});

test("imports follow edits of configs and of auto-imported files", async () => {
  const padding = Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`pad/p${at}.js`, ""]));
  const { root, write } = createRepository({
    ...padding,
    "nuxt.config.ts": 'export default { alias: { lib: "./one" } }',
    "one.ts": "export function work() {}",
    "two.ts": "export function work() {}",
    "utils/a.ts": 'export * from "../inner";',
    "inner.ts": "",
    "main.ts": 'import { work } from "lib";\nwork();\nlater();',
    "conftest.py": "",
    "tools/util.py": "def help(): ...",
    "check.py": "import util\nutil.help()",
  });
  expect(await callsIn(root)).toEqual(["work one.ts"]);
  write({ "nuxt.config.ts": 'export default { alias: { lib: "./two" } }' });
  expect(await callsIn(root)).toEqual(["work two.ts"]);
  write({ "inner.ts": "export function later() {}" });
  expect(await callsIn(root)).toEqual(["work two.ts", "later inner.ts"]);
  write({ "conftest.py": 'import sys\nsys.path += ["tools"]' });
  expect(await callsIn(root)).toEqual(["help tools/util.py", "work two.ts", "later inner.ts"]);
});

test("a listing that is checked in stands for the plugins' config", async () => {
  const { root } = createRepository({
    "package.json": "{}",
    "types/auto-imports.d.ts": "export {}\ndeclare global {\n  const work: typeof import('../lib/work')['work']\n}",
    "types/components.d.ts": "interface GlobalComponents {\n  MyCard: typeof import('./../lib/Card.vue')['default']\n}",
    "lib/work.ts": "export function work() {}",
    "lib/Card.vue": "",
    "App.vue": '<template><my-card :a="work()" /></template>',
  });
  expect(await callsIn(root)).toEqual(["my-card lib/Card.vue", "work lib/work.ts"]);
});
