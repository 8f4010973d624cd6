import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { trackedFiles } from "../workspace/checkout.js";
import { type CallSite, definitionsOf, type Oracle, type Placement } from "./oracle.js";
import { projectsOf } from "./typescript-projects.js";

/** The checker's symbol at each callee's name, with aliases followed. */
export const typescriptOracle: Oracle = async ({ root }) => {
  const tracked = await trackedFiles(root, /\.([cm]?[jt]s|[jt]sx)$/);
  const files = tracked.map((file) => join(root, file)).filter((file) => existsSync(file));
  const sites: CallSite[] = [];
  for (const { files: members, program } of projectsOf(root, files)) {
    const checker = program.getTypeChecker();
    const visit = (node: ts.Node): void => {
      const name = calleeName(node);
      if (name) {
        const placements = declarationsOf(name, checker).flatMap((each) => place(each, root));
        sites.push({
          file: relative(root, node.getSourceFile().fileName),
          line: lineOf(name),
          start_line: lineOf(node),
          name: name.getText(),
          definitions: definitionsOf(placements),
        });
      }
      ts.forEachChild(node, visit);
    };
    for (const file of members) {
      const source = program.getSourceFile(file);
      if (source) visit(source);
    }
  }
  return sites;
};

function calleeName(node: ts.Node): ts.Node | undefined {
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return undefined;
  let callee: ts.Expression = node.expression;
  while (ts.isNonNullExpression(callee) || ts.isParenthesizedExpression(callee)) {
    callee = callee.expression;
  }
  if (ts.isPropertyAccessExpression(callee)) return callee.name;
  return ts.isIdentifier(callee) || callee.kind === ts.SyntaxKind.SuperKeyword ? callee : undefined;
}

function declarationsOf(name: ts.Node, checker: ts.TypeChecker): ts.Declaration[] {
  const followed = (symbol: ts.Symbol | undefined): ts.Declaration[] => {
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isAlias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations ?? [];
  };
  // `{ sign }` only passes `sign` on, as an export would.
  return followed(checker.getSymbolAtLocation(name)).flatMap((declaration) => {
    if (!ts.isShorthandPropertyAssignment(declaration)) return [declaration];
    const values = followed(checker.getShorthandAssignmentValueSymbol(declaration));
    return values.some(isDefinition) ? [...values, declaration] : values;
  });
}

function place(declaration: ts.Declaration, root: string): Placement | Placement[] {
  const source = declaration.getSourceFile();
  if (!source.fileName.startsWith(join(root, "/"))) return "outside";
  if (!isDefinition(declaration)) return "local";
  const name = ts.getNameOfDeclaration(declaration);
  const end = source.getLineAndCharacterOfPosition(declaration.end).line + 1;
  const definition = {
    file: relative(root, source.fileName),
    line: lineOf(name ?? declaration),
    name: name?.getText().replace(/^["']|["']$/g, "") ?? "default",
    end_line: ts.isClassLike(declaration) ? end : undefined,
  };
  // A tool may start such a function at its arrow, which a formatter can put on the next line.
  const line = lineOf(functionIn(declaration) ?? name ?? declaration);
  return line === definition.line ? definition : [definition, { ...definition, line }];
}

function isDefinition(declaration: ts.Declaration): boolean {
  if (ts.isParameter(declaration)) {
    return ts.isParameterPropertyDeclaration(declaration, declaration.parent);
  }
  if (ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration)) {
    const scope = ts.findAncestor(
      declaration,
      (node) => ts.isFunctionLike(node) || ts.isBlock(node) || ts.isIterationStatement(node, false),
    );
    // `const f = () => {}` inside a function is a nested function rather than a local variable.
    return scope === undefined || functionIn(declaration) !== undefined;
  }
  // An index signature or a whole module answers for a name without defining it.
  return !ts.isIndexSignatureDeclaration(declaration) && !ts.isSourceFile(declaration);
}

function functionIn(declaration: ts.Declaration): ts.Expression | undefined {
  if (!ts.hasOnlyExpressionInitializer(declaration) || ts.isBindingElement(declaration)) return undefined;
  const value = declaration.initializer;
  return value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
}

function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}
