import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

const PROGRAM = "dist/program.cjs";
const SQLITE_ADDON = "better-sqlite3/build/Release/better_sqlite3.node";

// The installable whole. Bundling saves most of the start-up time; the root's dependencies stay outside,
// because they load native code or files of their own, or are large and seldom used.
// CommonJS starts sooner than a module, and what it bundles is still set up on first use.
const common: Options = {
  format: "cjs",
  target: "node20",
  minify: true,
  shims: true,
  esbuildOptions(options) {
    options.logOverride = { "ignored-bare-import": "silent" };
    options.supported = { ...options.supported, "dynamic-import": false };
  },
};

export default defineConfig([
  {
    ...common,
    // `worklore.js` starts this from compiled code.
    entry: { program: "packages/mcp-server/dist/worklore.js" },
    // Finding and compiling better-sqlite3's files takes a tenth of a short run, so only its addon stays outside.
    // The root's package.json names one version of it, to which these files belong.
    noExternal: [/^better-sqlite3$/],
    esbuildPlugins: [
      {
        name: "sqlite-addon",
        setup(build) {
          build.onLoad({ filter: /[\\/]bindings[\\/]bindings\.js$/ }, () => ({
            contents: `module.exports = () => require("${SQLITE_ADDON}");`,
          }));
        },
      },
    ],
    async onSuccess() {
      const code = readFileSync(PROGRAM, "utf8").replace(/^#!.*/, "");
      // esbuild leaves other characters in regular expressions and comments, where an escape means the same.
      const ascii = code.replace(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );
      writeFileSync(PROGRAM, `(function (require, __filename) {${ascii}\n})`);
    },
  },
  {
    ...common,
    entry: { "resolve-worker": "packages/ast-graph/dist/resolve-worker.js" },
    outExtension: () => ({ js: ".js" }),
    external: [/\/(extractor|prelude)-\w+\.js$/],
  },
  {
    ...common,
    entry: {
      worklore: "packages/mcp-server/dist/launch.js",
      extractors: "packages/ast-graph/dist/extract-worker.js",
    },
    outExtension: () => ({ js: ".js" }),
    define: { "import.meta.dirname": "__dirname" },
    clean: ["!program.cjs", "!resolve-worker.js"],
    // A language refers to these, but a worker never loads them.
    external: [/\/(module-rules|prelude)-\w+\.js$/],
    async onSuccess() {
      writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
      // The pool imports this file, and Node scans all of an imported script for its exports, which takes 25 ms.
      writeFileSync(
        "dist/extract-worker.js",
        'const worker = require("./extractors.js");\nmodule.exports = worker.default;\n',
      );
      cpSync("packages/ast-graph/dist/grammars", "dist/grammars", { recursive: true });
      cpSync("packages/continuity/dist/embedding", "dist/embedding", { recursive: true });
      cpSync("packages/dashboard/dist", "dist/dashboard", { recursive: true });
    },
  },
]);
