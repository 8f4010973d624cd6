import fc from "fast-check";
import { expect, test } from "vitest";
import { BOX_HEIGHT, layOut } from "../src/drawing/lay-out.js";
import { readPatch } from "../src/gates/read-patch.js";
import { mainImports } from "../src/map/main-imports.js";

const names = ["a", "b", "constructor", "__proto__", "e f", "g"];
const links = fc.uniqueArray(fc.tuple(fc.constantFrom(...names), fc.constantFrom(...names), fc.nat(9)), {
  selector: ([from, to]) => `${from}>${to}`,
});

test("boxes never overlap or leave the drawing, whatever their names and cycles", () => {
  const boxes = names.map((id) => ({ id, label: id, detail: "", href: undefined }));
  const property = fc.property(links, fc.constantFrom("LR", "TB"), (arrows, direction) => {
    const layout = layOut(
      boxes,
      arrows.map(([from, to]) => ({ from, to })),
      direction,
    );
    for (const a of layout.boxes) {
      expect(a.left >= 0 && a.left + a.width <= layout.width && a.top + BOX_HEIGHT <= layout.height).toBe(true);
      const met = layout.boxes.filter(
        (b) => a.left < b.left + b.width && b.left < a.left + a.width && Math.abs(a.top - b.top) < BOX_HEIGHT,
      );
      expect(met).toEqual([a]);
    }
    expect(layout.arrows.map(({ path }) => path).join()).not.toContain("NaN");
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the map's arrows are real imports and form no cycle", () => {
  const property = fc.property(links, (all) => {
    const importsOf = (name) =>
      all.filter(([from]) => from === name).map(([, to, times]) => ({ name: to, times: times + 1 }));
    let arrows = mainImports(names.map((name) => ({ name, imports: importsOf(name) })));
    for (const { from, to } of arrows) expect(importsOf(from).map(({ name }) => name)).toContain(to);
    // Taking away the arrows into leaves empties any graph that has no cycle.
    for (const _ of names) arrows = arrows.filter(({ to }) => arrows.some(({ from }) => from === to));
    expect(arrows).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("a patch's lines are numbered on both sides", () => {
  expect(readPatch("@@ -7,2 +9 @@ f\n @@ -1 +1 @@\r\n--- gone\n\\ No newline at end of file")).toEqual([
    { kind: "hunk", text: "@@ -7,2 +9 @@ f" },
    { kind: "same", text: "@@ -1 +1 @@", before: 7, after: 9 },
    { kind: "removed", text: "-- gone", before: 8 },
    { kind: "remark", text: "\\ No newline at end of file" },
  ]);
});
