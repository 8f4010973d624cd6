import { describe, expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { exportEdges, findCallees, index } from "../dist/index.js";
import { projects } from "./projects/index.js";

describe.each(Object.entries(projects))("%s", (_, files) => {
  test("every call has exactly the targets that its line names", async () => {
    const { root } = createRepository(files);
    const expected = Object.entries(files).flatMap(([path, text]) =>
      text.split("\n").flatMap((line, at) => {
        const targets = /(?:#|\/\/) => (.*)/.exec(line)?.[1].split(" ") ?? [];
        return targets.map((target) => `${path}:${at + 1} ${target}`);
      }),
    );
    const found = (await exportEdges({ kind: ["calls"] }, { cwd: root })).map((edge) => {
      const plain = `${edge.file}:${edge.line} ${edge.target}`;
      return expected.includes(plain) ? plain : `${plain}@${edge.target_line}`;
    });
    expect(found.sort()).toEqual(expected.sort());
    expect((await index({}, { cwd: root })).problems?.items).toEqual([]);
  });
});

test("library calls are told from unresolved ones", async () => {
  const { root } = createRepository(projects.python);
  const callees = await findCallees({ symbol: "bill" }, { cwd: root });
  expect(callees).toMatchObject({
    library: ["dumps", "get", "sorted", "isinstance"],
    unresolved: ["price"],
    lower_bound: true,
  });
});

test("imports that lead in a circle still reach the definition", async () => {
  const { root } = createRepository({
    "a.py": "from b import *\nfrom c import *\nwork()\nmissing()\n",
    "b.py": "from a import *\nfrom a import missing\nwork()\n",
    "c.py": "from b import *\ndef work(): ...\nclass A(B): ...\nclass B(A): ...\nA().run()\n",
  });
  const edges = await exportEdges({ kind: ["calls"] }, { cwd: root });
  expect(edges.map(({ file, target }) => `${file} ${target}`)).toEqual(["a.py c.work", "b.py c.work", "c.py c.A"]);
});
