import { existsSync, readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync } from "oxc-parser";
import { describe, expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const page = readFileSync(join(root, "docs/architecture.md"), "utf8");

/** The rows of the page's table whose heading is "May import": each name with the names that it may import. */
function table(firstHeading: string) {
  const rows = new RegExp(`^\\| ${firstHeading} .*May import.*\\n.*\\n((?:\\|.*\\n)+)`, "m").exec(page)?.[1] ?? "";
  const names = (cell: string) => [...cell.matchAll(/`([^`]+)`/g)].map((match) => match[1]);
  return new Map(
    rows
      .trim()
      .split("\n")
      .map((row) => [names(row.split("|")[1])[0], names(row.split("|")[3])]),
  );
}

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

const packages = table("Package");

test("the page lists every package", () => {
  const present = readdirSync(join(root, "packages")).filter((name) =>
    existsSync(join(root, "packages", name, "package.json")),
  );
  expect([...packages.keys()]).toEqual(expect.arrayContaining(present));
});

describe.each([...packages].filter(([name]) => existsSync(join(root, "packages", name, "package.json"))))(
  "%s",
  (name, allowed) => {
    const folder = join(root, "packages", name);
    const imports = importsUnder(join(folder, "src"));
    const packageOf = (specifier: string) => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";

    test("imports only the packages that the page allows", () => {
      const own = imports.filter(
        ({ specifier, isType }) => specifier.startsWith("@worklore/") && !(isType && name === "dashboard"),
      );
      expect(own.filter(({ specifier }) => !allowed.includes(packageOf(specifier).slice("@worklore/".length)))).toEqual(
        [],
      );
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
      // The dashboard is bundled, so it needs nothing once it is built.
      const declared = (isType: boolean) => ({
        ...dependencies,
        ...peerDependencies,
        ...((isType || name === "dashboard") && devDependencies),
      });
      expect(used.filter(({ specifier, isType }) => !(packageOf(specifier) in declared(isType)))).toEqual([]);
    });
  },
);

test("ast-graph's stages run only the code of the stages that the page allows", () => {
  const stages = table("Folder");
  const crossings = importsUnder(join(root, "packages/ast-graph/src")).flatMap(({ path, specifier, isType }) => {
    const [from, to] = [path, join(dirname(path), specifier)].map((each) => each.split("/")[0]);
    const isAllowed =
      isType ||
      !specifier.startsWith(".") ||
      from === to ||
      !stages.has(from) ||
      !stages.has(to) ||
      stages.get(from).includes(to);
    return isAllowed ? [] : [`${path} imports ${specifier}`];
  });
  expect(stages.size).toBeGreaterThan(5);
  expect(crossings).toEqual([]);
});

describe("what one package owns, no other names", () => {
  const sources = [...packages.keys()].map((name) => ({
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
