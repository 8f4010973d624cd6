"""Prints the statements of the Python files named on stdin as CPython sees them, a line a file."""

import ast
import json
import sys
import warnings

# Definitions and imports are listed apart from statements.
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def statements_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.match_case):
            # A case has no position of its own.
            start, end = node.pattern, node.body[-1]
        elif isinstance(node, (ast.stmt, ast.ExceptHandler)) and not isinstance(node, DEFINITIONS):
            start = end = node
        else:
            continue
        yield f"{type(node).__name__} {start.lineno}:{start.col_offset}-{end.end_lineno}"


def main():
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    for file in json.load(sys.stdin):
        try:
            with open(file, "rb") as stream:
                statements = list(statements_of(ast.parse(stream.read())))
        except (SyntaxError, ValueError, RecursionError):
            statements = None
        print(json.dumps({"file": file, "statements": statements}))


main()
