import fc from "fast-check";
import { expect, test } from "vitest";
import { compileGlob, expandBraces } from "../dist/index.js";

test.each([
  ["src/*.ts", ["src/a.ts", "src/.ts"], ["src/a/b.ts", "src/a.tsx"]],
  ["**/gen/**", ["gen/a", "a/b/gen/c/d"], ["agen/a"]],
  ["a.{c,h{,pp}}", ["a.c", "a.h", "a.hpp"], ["a.cpp"]],
  ["v[0-9]/[!x]?", ["v1/ab"], ["va/ab", "v1/xb", "v1/a"]],
  ["app/[id]/*", ["app/[id]/page.tsx", "app/i/page.tsx"], ["app/id/page.tsx"]],
  ["(a|b)+*", ["(a|b)+c"], ["ab"]],
])("%s", (glob, covered, others) => {
  expect([...covered, ...others].filter(compileGlob(glob))).toEqual(covered);
});

test("a glob covers what the same regular expression does", () => {
  const names = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 4 });
  const globs = fc.array(fc.oneof(fc.constant("**"), names("ab*?")), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(globs, fc.array(names("ab"), { minLength: 1, maxLength: 4 }), (segments, path) => {
      const toSource = (name: string) => `${name.replaceAll("*", "[^/]*").replaceAll("?", "[^/]")}/`;
      const source = segments.map((name) => (name === "**" ? "(?:[^/]+/)*" : toSource(name))).join("");
      expect(compileGlob(segments.join("/"))(path.join("/"))).toBe(
        new RegExp(`^${source}$`).test(`${path.join("/")}/`),
      );
    }),
    { seed: 14, numRuns: 3_000 },
  );
});

test("globs that make a backtracking matcher run for years are answered", () => {
  expect(compileGlob(`${"*a".repeat(40)}*b`)("a".repeat(250))).toBe(false);
  expect(compileGlob(`${"**/a/".repeat(40)}b`)("a/".repeat(250))).toBe(false);
  expect(() => expandBraces("{a,b}".repeat(40))).toThrow("more than 64 alternatives");
});
