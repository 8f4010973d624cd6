// Prints the functions of the files named on stdin, each with the place for a new first statement.
package main

import (
	"bufio"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
)

type slot struct {
	At   int    `json:"at"`
	Text string `json:"text"`
}

type function struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Name  string `json:"name"`
	Slots []slot `json:"slots"`
	// After the file's package clause, where an import can go.
	ImportAt int `json:"import_at"`
	// After each t.Parallel(), where a test goes on once others have run.
	ResumesAt []int `json:"resumes_at"`
}

func isParallel(statement *ast.ExprStmt) bool {
	call, ok := statement.X.(*ast.CallExpr)
	if !ok {
		return false
	}
	selector, ok := call.Fun.(*ast.SelectorExpr)
	return ok && selector.Sel.Name == "Parallel"
}

func main() {
	output := json.NewEncoder(os.Stdout)
	for paths := bufio.NewScanner(os.Stdin); paths.Scan(); {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, paths.Text(), nil, parser.ParseComments)
		if err != nil || ast.IsGenerated(file) {
			continue
		}
		offset := func(position token.Pos) int { return positions.Position(position).Offset }
		for _, declaration := range file.Decls {
			declared, ok := declaration.(*ast.FuncDecl)
			if !ok || declared.Body == nil {
				continue
			}
			resumes := []int{}
			ast.Inspect(declared.Body, func(node ast.Node) bool {
				if statement, ok := node.(*ast.ExprStmt); ok && isParallel(statement) {
					resumes = append(resumes, offset(statement.End()))
				}
				return true
			})
			output.Encode(function{
				File:      paths.Text(),
				Line:      positions.Position(declared.Name.Pos()).Line,
				Name:      declared.Name.Name,
				Slots:     []slot{{offset(declared.Body.Lbrace) + 1, "\n%s;"}},
				ImportAt:  offset(file.Name.End()),
				ResumesAt: resumes,
			})
		}
	}
}
