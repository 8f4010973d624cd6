import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import ts from "typescript";
import { benchPath } from "../workspace/program.js";
import { firstStatement, type Insertion, idOf, insertInto, type SourceFunction, type Tracer } from "./tracer.js";

// Valid in JavaScript and in strict TypeScript, and harmless in a process that runs no test.
const PROBE = 'Reflect.get(globalThis, "traceProbe")?.';

export const typescriptTracer: Tracer = {
  files: /(?<!\.d)\.[cm]?[jt]sx?$/,
  harmlessStatement: "Boolean(0)",
  async prepare({ root, log, productFiles, testFiles }) {
    const parse = async (file: string): Promise<ts.SourceFile> =>
      ts.createSourceFile(file, await readFile(join(root, file), "utf8"), ts.ScriptTarget.Latest, true);

    const functions: SourceFunction[] = [];
    for (const file of productFiles) {
      const source = await parse(file);
      const own = functionsOf(source);
      functions.push(...own);
      await insertInto(root, file, [
        { at: startOf(source), text: `${PROBE}startLoading();` },
        ...own.flatMap((each) => firstStatement(each, `${PROBE}ran(${JSON.stringify(idOf(each))})`)),
        { at: byteOffset(source, source.end), text: `\n;${PROBE}endLoading();\n` },
      ]);
    }
    const probe = JSON.stringify(await readFile(benchPath("oracles/javascript_probe.js"), "utf8"));
    const start = (testFile: string): string => `globalThis.eval(${probe})(${testFile}, ${JSON.stringify(log)});`;
    for (const file of testFiles) {
      await insertInto(root, file, [{ at: startOf(await parse(file)), text: start(JSON.stringify(file)) }]);
    }
    // A Node process that a test starts, such as the product's command, runs for that test.
    const preload = `${log}.cjs`;
    await writeFile(preload, `if (process.env.TRACE_TEST_FILE) ${start("process.env.TRACE_TEST_FILE")}`);
    const options = `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(preload)}`;
    return { functions, env: { NODE_OPTIONS: options } };
  },
};

/** Functions with a name, and those without one that no other function holds, such as a route's handler. */
function functionsOf(source: ts.SourceFile): SourceFunction[] {
  const functions: SourceFunction[] = [];
  const visit = (node: ts.Node, isNested: boolean): void => {
    const body = ts.isFunctionLike(node) && "body" in node ? node.body : undefined;
    if (body) {
      const name = ts.isConstructorDeclaration(node) ? "constructor" : nameOf(node);
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (name || !isNested) {
        functions.push({ file: source.fileName, line, name: name ?? "(anonymous)", slots: slotsOf(source, body) });
      }
    }
    node.forEachChild((child) => visit(child, isNested || body !== undefined));
  };
  visit(source, false);
  return functions;
}

function nameOf(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && ts.isMemberName(name) ? name.text : undefined;
}

function slotsOf(source: ts.SourceFile, body: ts.Node): Insertion[] {
  const start = byteOffset(source, body.getStart());
  if (ts.isBlock(body)) return [{ at: start + 1, text: "\n%s;" }];
  return [
    { at: start, text: "{ %s; return " },
    { at: byteOffset(source, body.end), text: "; }" },
  ];
}

/** After a shebang, and after the comments in which a test names its environment. */
function startOf(source: ts.SourceFile): number {
  return byteOffset(source, source.statements[0]?.getStart() ?? source.end);
}

function byteOffset(source: ts.SourceFile, position: number): number {
  return Buffer.byteLength(source.text.slice(0, position));
}
