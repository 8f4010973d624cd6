import fc from "fast-check";
import { expect, test } from "vitest";
import { overlap } from "../dist/ledger.js";
import { controlClock, createProject, refusal } from "./support.js";

test.each([
  ["src/a.ts", "src/a.ts", true],
  ["src/a.ts", "src/a.tsx", false],
  ["src", "src/deep/a.ts", true],
  ["src", "src2/a.ts", false],
  ["src/*.ts", "src/a.ts", true],
  ["src/*.ts", "src/deep/a.ts", false],
  ["src/**/*.ts", "src/a.ts", true],
  ["src/**/*.ts", "src/a.py", false],
  ["src/**/*.ts", "src/**/*.py", false],
  ["src/**/*.ts", "**/auth/*", true],
  ["src/a*.ts", "src/*b.ts", true],
  ["src/*.{ts,py}", "src/a.py", true],
  ["src/[a-c].ts", "src/b.ts", true],
  ["src/[!a-c].ts", "src/b.ts", false],
  ["app/[id]/page.tsx", "app/[id]/*.tsx", true],
  ["app/[id]/page.tsx", "app/[slug]/page.tsx", false],
  ["**/*.yml", ".github", true],
])("%s and %s overlap: %s", (first, second, expected) => {
  expect([overlap(first, second), overlap(second, first)]).toEqual([expected, expected]);
});

test("two globs that were both made from one path always overlap", () => {
  const blurs = fc.array(fc.constantFrom("keep", "star", "prefix", "mark", "deep"), { minLength: 4, maxLength: 4 });
  const blur = (names: string[], how: string[]) =>
    names
      .map(
        (name, index) =>
          ({ keep: name, star: "*", prefix: `${name[0]}*`, mark: `?${name.slice(1)}`, deep: "**" })[how[index]],
      )
      .join("/");
  const folders = fc.array(fc.constantFrom("src", "lib", "a b"), { maxLength: 3 });
  const property = fc.property(folders, fc.constantFrom("x.ts", "Makefile"), blurs, blurs, (path, file, one, two) =>
    overlap(blur([...path, file], one), blur([...path, file], two)),
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

async function twoClaims(files = {}) {
  const project = createProject(files);
  for (const agent_id of ["a", "b"])
    await project.api.claimPhase({ agent_id, ticket_id: await project.create(agent_id) });
  await project.api.declareFiles({ agent_id: "a", files: ["src/**/*.ts"] });
  return project;
}

test("by default a conflict is reported, until the other claim ends", async () => {
  const { api, root } = await twoClaims();
  expect(await api.declareFiles({ agent_id: "b", files: [`${root}/src/x.ts`, "./README.md"] })).toMatchObject({
    files: ["src/x.ts", "README.md"],
    conflicts: [{ file: "src/x.ts", declared: "src/**/*.ts", agent_id: "a" }],
  });
  expect((await api.checkConflicts({ agent_id: "a" })).conflicts).toMatchObject([{ agent_id: "b" }]);
  await api.releasePhase({ agent_id: "a" });
  expect((await api.checkConflicts({ agent_id: "b" })).conflicts).toEqual([]);
  expect(await refusal(api.declareFiles({ agent_id: "b", files: ["../elsewhere"] }))).toBe("outside_project");
});

test("in blocking mode it is refused, until the other lease runs out", async () => {
  const passMinutes = controlClock();
  const { api } = await twoClaims({ ".workflow/config.yaml": "file_conflicts: {mode: blocking}" });
  expect(await refusal(api.declareFiles({ agent_id: "b", files: ["src"] }))).toBe("file_conflict");
  passMinutes(31);
  expect((await api.declareFiles({ agent_id: "b", files: ["src"] })).conflicts).toEqual([]);
});
