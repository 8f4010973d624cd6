import ts from "typescript";
import { scriptScopes } from "../oracles/script-scopes.js";
import type { Role, RoleAt } from "./roles.js";

export function scriptRoles(path: string, text: string): RoleAt {
  const { source, declarationOf } = scriptScopes(path, text);
  const isLocal = (name: ts.Identifier): boolean => {
    const declaration = declarationOf(name);
    const isVariable = declaration && (ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration));
    if (isVariable)
      return ts.findAncestor(declaration, (node) => ts.isFunctionLike(node) || ts.isBlock(node)) !== undefined;
    return declaration !== undefined && ts.isParameter(declaration);
  };
  return (offset): Role => {
    const node = nodeAt(source, offset);
    // A closing tag only repeats the opening one.
    if (ts.isJsxText(node) || ts.findAncestor(node, ts.isJsxClosingElement)) return "prose";
    if (ts.findAncestor(node, isImportOrExport)) return "import";
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node) || ts.isRegularExpressionLiteral(node)) {
      return "string";
    }
    // Keywords and comments have no node of their own.
    if (!ts.isMemberName(node)) return "comment";
    const { parent } = node;
    if (ts.isJsxOpeningLikeElement(parent) && /^[a-z]/.test(node.text)) return "prose";
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) return "code";
    // `const { save } = store` takes a member.
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
      return (parent.propertyName ?? parent.name) === node ? "code" : "local";
    }
    if (!ts.isShorthandPropertyAssignment(parent) && "name" in parent && parent.name === node) return "definition";
    return ts.isIdentifier(node) && isLocal(node) ? "local" : "code";
  };
}

function nodeAt(node: ts.Node, offset: number): ts.Node {
  const child = node.forEachChild((each) => (offset < each.end && each.getStart() <= offset ? each : undefined));
  return child ? nodeAt(child, offset) : node;
}

function isImportOrExport(node: ts.Node): boolean {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return true;
  if (ts.isExportAssignment(node)) return ts.isIdentifier(node.expression);
  return ts.isVariableDeclaration(node) && /^(require|await import)\([^()]*\)$/.test(node.initializer?.getText() ?? "");
}
