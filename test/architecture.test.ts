import { existsSync, readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync } from "oxc-parser";
import { describe, expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const page = readFileSync(join(root, "docs/architecture.md"), "utf8");

function filesUnder(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.tsx?$/.test(path));
}

function sourcesUnder(folder: string) {
  return filesUnder(folder)
    .map((path) => readFileSync(join(folder, path), "utf8"))
    .join("\n");
}

function importsUnder(folder: string) {
  return filesUnder(folder).flatMap((path) => {
    const source = readFileSync(join(folder, path), "utf8");
    const { staticImports, staticExports, dynamicImports } = parseSync(path, source).module;
    const isTypeOnly = (entries) => entries.length > 0 && entries.every((entry) => entry.isType);
    return [
      ...staticImports.map((each) => ({ specifier: each.moduleRequest.value, isType: isTypeOnly(each.entries) })),
      ...staticExports.flatMap(({ entries }) =>
        entries.flatMap((each) =>
          each.moduleRequest ? [{ specifier: each.moduleRequest.value, isType: each.isType }] : [],
        ),
      ),
      ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
        specifier: source.slice(start + 1, end - 1),
        isType: false,
      })),
    ].map((found) => ({ ...found, path }));
  });
}

// Which package or stage may import which is in the rules of docs/adr, which CI checks with Worklore itself.
const packages = readdirSync(join(root, "packages")).filter((name) =>
  existsSync(join(root, "packages", name, "package.json")),
);

test.each(packages)("%s is on the page, and in the rules", (name) => {
  expect(page).toContain(`\n| \`${name}\``);
  expect(readFileSync(join(root, "docs/adr/0001-imports-point-down.md"), "utf8")).toContain(`packages/${name}/`);
});

describe.each(packages)("%s", (name) => {
  const folder = join(root, "packages", name);
  const imports = importsUnder(join(folder, "src"));
  const packageOf = (specifier: string) => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";

  test("reaches other packages only by their names", () => {
    const escaping = imports.filter(
      ({ specifier, path }) =>
        specifier.startsWith(".") && relative(folder, join(folder, "src", dirname(path), specifier)).startsWith(".."),
    );
    expect(escaping).toEqual([]);
  });

  test("has each of its folders on the page", () => {
    const section = page.split(`### ${name}\n`)[1].split("\n#")[0];
    const folders = readdirSync(join(folder, "src"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
    const listed = [...section.matchAll(/^\| (`[^|]+)/gm)].flatMap(([, cell]) => cell.match(/[\w-]+/g));
    const names = folders.map((entry) => entry.name);
    expect(names.filter((each) => each !== "operations" && !section.includes(`\`${each}\``))).toEqual([]);
    expect(names).toEqual(expect.arrayContaining(listed));
  });

  test("declares what it imports", () => {
    const { dependencies, devDependencies, peerDependencies } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const used = imports.filter(
      ({ specifier }) => !/^(\.|node:)/.test(specifier) && !builtinModules.includes(specifier),
    );
    // The dashboard and the model's worker are bundled, so they need nothing once they are built.
    const isBundled = (path: string) =>
      name === "dashboard" || `${name}/${path}` === "continuity/model/embed-worker.ts";
    const declared = (isType: boolean, path: string) => ({
      ...dependencies,
      ...peerDependencies,
      ...((isType || isBundled(path)) && devDependencies),
    });
    expect(used.filter(({ specifier, isType, path }) => !(packageOf(specifier) in declared(isType, path)))).toEqual([]);
  });
});

describe("what one package owns, no other names", () => {
  const sources = packages.map((name) => ({
    name,
    text: sourcesUnder(join(root, "packages", name, "src")),
  }));
  const namesIn = (text: string, pattern: RegExp) =>
    new Set([...text.matchAll(pattern)].map((match) => match[1] ?? match[2]));
  const holders = (pattern: RegExp) => sources.filter(({ text }) => pattern.test(text)).map(({ name }) => name);

  test("tables", () => {
    const created = /(?:[tT]able\((?:\w+, )?"|CREATE (?:VIRTUAL )?TABLE )(\w+)|(\w+): table\(/g;
    const used = /(?:(?:selectFrom|insertInto|updateTable|deleteFrom|Join)\(\s*"|\b(?:FROM|JOIN|INTO|UPDATE) )(\w+)/g;
    const own = new Map(sources.map(({ name, text }) => [name, namesIn(text.replaceAll("updateTable", ""), created)]));
    const all = new Set([...own.values()].flatMap((tables) => [...tables]));
    expect([...all]).toEqual(expect.arrayContaining(["tickets", "symbols", "memories", "plans", "commits"]));
    const foreign = sources.flatMap(({ name, text }) =>
      [...namesIn(text, used)]
        .filter((table) => all.has(table) && !own.get(name).has(table))
        .map((table) => `${name}: ${table}`),
    );
    expect(foreign).toEqual([]);
  });

  test("database files", () => {
    const files = sources.flatMap(({ text }) => [...namesIn(text, /["`/](\w+\.db)\b/g)]);
    expect(files).toContain("graph.db");
    expect(files).toEqual([...new Set(files)]);
  });

  test("git's lists of files and worktrees, the stemmer and GitHub's client", () => {
    expect(holders(/"ls-files"|"worktree", "list"|from "stemmer"/)).toEqual(["kernel"]);
    expect(holders(/"@octokit\//)).toEqual(["workflow-core"]);
  });
});

test("the root package can be installed outside the workspace", () => {
  expect(readFileSync(join(root, "package.json"), "utf8")).not.toContain("workspace:");
});
