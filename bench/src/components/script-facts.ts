import ts from "typescript";
import { type ScriptScopes, scriptScopes } from "../oracles/script-scopes.js";

export interface Export {
  name: string;
  line: number;
}

export interface Call {
  /** As its module exports it. */
  name: string;
  /** Absent if the script does not bind the name at all. */
  from?: string;
}

export function scriptFacts(path: string, text: string): { exports: Export[]; calls: Call[] } {
  const scopes = scriptScopes(path, text);
  const calls: Call[] = [];
  const visit = (node: ts.Node): void => {
    const callee = calleeOf(node);
    const call = callee && originOf(callee, scopes);
    if (call) calls.push(call);
    node.forEachChild(visit);
  };
  visit(scopes.source);
  return { exports: exportsOf(scopes.source), calls };
}

/** Functions, and constants too, since a store or a wrapped function is one. */
function exportsOf(source: ts.SourceFile): Export[] {
  const listed = source.statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ moduleSpecifier, exportClause: clause }) =>
      !moduleSpecifier && clause && ts.isNamedExports(clause) ? clause.elements : [],
    )
    .filter(({ propertyName }) => !propertyName)
    .map(({ name }) => name.text);
  return source.statements
    .flatMap((statement): readonly (ts.VariableDeclaration | ts.FunctionDeclaration)[] => {
      if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
      return ts.isFunctionDeclaration(statement) && statement.body ? [statement] : [];
    })
    .flatMap((declaration) => {
      const { name } = declaration;
      if (!name || !ts.isIdentifier(name)) return [];
      const flags = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.ExportDefault;
      if (flags !== ts.ModifierFlags.Export && !listed.includes(name.text)) return [];
      return [{ name: name.text, line: source.getLineAndCharacterOfPosition(name.getStart()).line + 1 }];
    });
}

function calleeOf(node: ts.Node): ts.Node | undefined {
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return unwrapped(node.expression);
  if (ts.isTaggedTemplateExpression(node)) return node.tag;
  return ts.isJsxOpeningLikeElement(node) ? node.tagName : undefined;
}

/** Vue's compiler writes `_unref(name)` for a name that may hold a ref. */
function unwrapped(node: ts.Expression): ts.Expression {
  if (ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)) return unwrapped(node.expression);
  const isUnref = ts.isCallExpression(node) && node.expression.getText() === "_unref";
  return (isUnref && node.arguments[0]) || node;
}

function originOf(callee: ts.Node, { source, declarationOf }: ScriptScopes): Call | undefined {
  if (ts.isPropertyAccessExpression(callee)) {
    const owner = unwrapped(callee.expression);
    if (!ts.isIdentifier(owner)) return undefined;
    // And `_ctx.name` for one that the script does not bind, which may be a prop of a renamed macro.
    if (owner.text === "_ctx") return hasTypeMember(source, callee.name.text) ? undefined : { name: callee.name.text };
    const declaration = declarationOf(owner);
    if (!declaration || !ts.isNamespaceImport(declaration)) return undefined;
    return { name: callee.name.text, from: moduleOf(declaration) };
  }
  if (!ts.isIdentifier(callee)) return undefined;
  const declaration = declarationOf(callee);
  if (!declaration) return { name: callee.text };
  if (!ts.isImportSpecifier(declaration) && !ts.isBindingElement(declaration)) return undefined;
  const from = moduleOf(declaration);
  return from ? { name: (declaration.propertyName ?? declaration.name).getText(), from } : undefined;
}

function hasTypeMember(node: ts.Node, name: string): boolean {
  if (ts.isTypeElement(node) && node.name?.getText() === name) return true;
  return node.forEachChild((child) => hasTypeMember(child, name)) ?? false;
}

function moduleOf(declaration: ts.Declaration): string | undefined {
  const imported = ts.findAncestor(declaration, ts.isImportDeclaration);
  if (imported) return imported.moduleSpecifier.getText().slice(1, -1);
  const holder = declaration.parent.parent;
  const initializer = ts.isVariableDeclaration(holder) ? holder.initializer?.getText() : undefined;
  return /^await import\(\s*["'](.*)["'],?\s*\)$/.exec(initializer ?? "")?.[1];
}
