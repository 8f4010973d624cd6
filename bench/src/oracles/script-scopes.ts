import ts from "typescript";

export interface ScriptScopes {
  source: ts.SourceFile;
  /** Where the file itself binds a name: nowhere for a global. */
  declarationOf(name: ts.Identifier): ts.Declaration | undefined;
}

/** The compiler's scopes for one script alone, with no import followed. */
export function scriptScopes(path: string, text: string): ScriptScopes {
  const fileName = /\.([cm]?js|[jt]sx)$/.test(path) ? "script.tsx" : "script.ts";
  const source = ts.createSourceFile(fileName, text, ts.ScriptTarget.Latest, true);
  const options = { noLib: true, noResolve: true, types: [] };
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => source };
  const checker = ts.createProgram([fileName], options, host).getTypeChecker();
  return {
    source,
    declarationOf: (name) => checker.resolveName(name.text, name, ts.SymbolFlags.All, false)?.declarations?.[0],
  };
}
