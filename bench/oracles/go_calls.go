// Prints the call sites of the module in the current folder as go/types places them, one JSON
// line each. Paths are relative to the repository's root, which is the only argument.
package main

import (
	"encoding/json"
	"go/ast"
	"go/token"
	"go/types"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/packages"
)

type definition struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Name string `json:"name"`
}

type site struct {
	definition
	StartLine   int          `json:"start_line"`
	Definitions []definition `json:"definitions"`
}

var (
	files  = token.NewFileSet()
	output = json.NewEncoder(os.Stdout)
)

func main() {
	config := &packages.Config{Mode: packages.LoadAllSyntax, Tests: true, Fset: files}
	loaded, err := packages.Load(config, "./...")
	if err != nil {
		log.Fatal(err)
	}
	// A package is loaded a second time with its tests.
	seen := map[string]bool{}
	for _, pkg := range loaded {
		for _, problem := range pkg.Errors {
			emit(map[string]string{"problem": problem.Error()})
		}
		for _, syntax := range pkg.Syntax {
			if file, _, inside := locate(syntax.Pos()); inside && !seen[file] {
				seen[file] = true
				emitCalls(syntax, pkg.TypesInfo)
			}
		}
	}
}

func emitCalls(syntax *ast.File, info *types.Info) {
	for node := range ast.Preorder(syntax) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		if name := calleeName(call.Fun, info); name != nil {
			file, line, _ := locate(name.Pos())
			_, start, _ := locate(call.Pos())
			emit(site{definition{file, line, name.Name}, start, definitionsOf(info.Uses[name])})
		}
	}
}

func calleeName(callee ast.Expr, info *types.Info) *ast.Ident {
	switch callee := ast.Unparen(callee).(type) {
	case *ast.Ident:
		return callee
	case *ast.SelectorExpr:
		return callee.Sel
	case *ast.IndexListExpr:
		return calleeName(callee.X, info)
	case *ast.IndexExpr:
		// f[T]() calls f, but handlers[i]() calls something with no name.
		if info.Types[callee.Index].IsType() {
			return calleeName(callee.X, info)
		}
	}
	return nil
}

// definitionsOf gives nil for a conversion, a parameter or a local, and none for a library.
func definitionsOf(object types.Object) []definition {
	switch object := object.(type) {
	case *types.Func, *types.Builtin:
	case *types.Var:
		if !object.IsField() && object.Parent() != object.Pkg().Scope() {
			return nil
		}
	default:
		return nil
	}
	if file, line, inside := locate(object.Pos()); inside {
		return []definition{{file, line, object.Name()}}
	}
	return []definition{}
}

func locate(pos token.Pos) (file string, line int, inside bool) {
	position := files.PositionFor(pos, false)
	file, err := filepath.Rel(os.Args[1], position.Filename)
	return filepath.ToSlash(file), position.Line, err == nil && filepath.IsLocal(file)
}

func emit(row any) {
	if err := output.Encode(row); err != nil {
		log.Fatal(err)
	}
}
