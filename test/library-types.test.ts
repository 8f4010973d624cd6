import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { operations } from "../packages/mcp-server/dist/index.js";

const packages = fileURLToPath(new URL("../packages", import.meta.url));
const entries = readdirSync(packages)
  .filter((name) => name !== "dashboard")
  .flatMap((name) => {
    const { exports } = JSON.parse(readFileSync(join(packages, name, "package.json"), "utf8"));
    return Object.values(exports).flatMap(({ types }) => (types ? join(packages, name, types) : []));
  });
const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, strict: true, skipLibCheck: true });
const checker = program.getTypeChecker();

const exportsOf = (file: string) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const signaturesOf = (symbol) => checker.getTypeOfSymbol(symbol).getCallSignatures();
const isDocumented = (symbol) => symbol.getDocumentationComment(checker).length > 0;

const exported = entries.flatMap(exportsOf).map(resolved);
const functions = exported.filter((symbol) => symbol.flags & ts.SymbolFlags.Class || signaturesOf(symbol).length > 0);
const methods = checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === "Worklore")).getProperties();

test("every exported function and class, and every method of the product, says what it does", () => {
  expect(functions.length).toBeGreaterThan(operations.length);
  // `export` and `import` are second names, and an editor shows the comment of the first.
  const own = methods.filter(({ name }) => name !== "export" && name !== "import");
  expect([...functions, ...own].filter((symbol) => !isDocumented(symbol)).map(({ name }) => name)).toEqual([]);
});

test("a method shows plain arguments and results, and takes just its operation's arguments", () => {
  for (const { name, input } of operations) {
    const method = methods.find((each) => each.name === name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
    const [signature] = signaturesOf(method);
    const shown = checker.signatureToString(signature, undefined, ts.TypeFormatFlags.NoTruncation);
    expect(shown, name).not.toMatch(/Zod|\bz\.|\bany\b/);
    const fields = checker.getTypeOfSymbol(signature.parameters[0]).getNonNullableType().getProperties();
    expect(fields.map((field) => field.name).sort(), name).toEqual(Object.keys(input.shape).sort());
  }
});

test("the graph and the tickets are handed out without their databases", () => {
  const fieldsOf = (name: string) =>
    checker
      .getDeclaredTypeOfSymbol(exported.find((each) => each.name === name))
      .getProperties()
      .map((each) => each.name);
  expect(
    ["Graph", "Ledger", "WorkflowState"].flatMap(fieldsOf).filter((name) => /^(db|database|cache)$/.test(name)),
  ).toEqual([]);
});
