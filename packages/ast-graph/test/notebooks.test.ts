import { expect, test } from "vitest";
import { createRepository } from "../../../test/support/repository.js";
import { exportEdges, getSymbol, index } from "../dist/index.js";

const code = (text, outputs = []) => ({ cell_type: "code", outputs, source: text.split(/(?<=\n)/) });
const cells = [
  { cell_type: "markdown", source: ["clean()\n"] },
  code("%matplotlib inline\nfrom lib import clean, fit\n!pip install x\nfit?"),
  code('def train(rows):\n    %time clean("a\\"")\n    files = !ls\n    if rows:\n        !ls\n    return fit()'),
  code("%%bash\nclean()"),
  code("%%time\nmodel = %time train([])", [{ source: ["clean()"], data: { "image/png": "A".repeat(3e6) } }]),
];
const lib = { "lib.py": "def clean(): ...\ndef fit(): ...\n" };

test.each([
  ["as Jupyter saves it", JSON.stringify({ cells }, null, 1)],
  ["with CRLF and a BOM", `\uFEFF${JSON.stringify({ cells }, null, 2).replaceAll("\n", "\r\n")}`],
  ["on one line", JSON.stringify({ cells })],
  [
    "with each cell as one string",
    JSON.stringify({ cells: cells.map((cell) => ({ ...cell, source: cell.source.join("") })) }, null, 1),
  ],
])("a notebook %s has its calls on the lines of the file", async (_, text) => {
  const cwd = createRepository({ ...lib, "study.ipynb": text }).root;
  const lineOf = (part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;
  const edges = await exportEdges({ kind: ["calls"] }, { cwd });
  expect(edges.map(({ source, target, line }) => [source, target, line]).sort()).toEqual([
    ["study.model", "study.train", lineOf("train([])")],
    ["study.train", "lib.clean", lineOf("%time clean")],
    ["study.train", "lib.fit", lineOf("return fit")],
  ]);
  expect((await index({}, { cwd })).problems?.items).toEqual([]);
  const { source } = await getSymbol({ symbol: "train", source: true }, { cwd });
  expect(source.text).toContain(cells[2].source.join(""));
});

test("a file that holds no code of its extension's language is reported", async () => {
  const { root } = createRepository({
    "a.ipynb": JSON.stringify({ cells: [], metadata: { kernelspec: { language: "R" } } }),
    "b.ipynb": '{ "cells": [\n<<<<<<< HEAD',
    "c.ipynb": '{ "worksheets": [] }',
    "d.inc": "<?php function a() {}",
    "empty.ipynb": "",
  });
  expect((await index({}, { cwd: root })).problems.items.map(({ file, message }) => `${file}: ${message}`)).toEqual([
    "a.ipynb: a notebook in a language other than Python",
    "b.ipynb: a notebook that is not valid JSON",
    "c.ipynb: not a notebook of format 4",
    "d.inc: not C or C++",
  ]);
});
