"""Prints the functions of the files named on stdin, each with the place for a new first statement."""

import ast
import json
import sys

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def first_line(node):
    """As in the code object, a definition starts at its first decorator."""
    return min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])


def slot(function, lines):
    has_docstring = ast.get_docstring(function) is not None
    first = function.body[0]

    def offset(line, column):
        return sum(map(len, lines[: line - 1])) + column

    before = lines[first.lineno - 1][: first.col_offset].decode()
    separator = "; " if before.strip() else "\n" + before
    if has_docstring:
        return {"at": offset(first.end_lineno, first.end_col_offset), "text": separator + "%s"}
    return {"at": offset(first_line(first), first.col_offset), "text": "%s" + separator}


for path in sys.stdin.read().splitlines():
    with open(path, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source)
    except SyntaxError:
        continue
    lines = source.splitlines(keepends=True)
    for node in ast.walk(tree):
        if isinstance(node, FUNCTIONS):
            print(json.dumps({"file": path, "line": first_line(node), "name": node.name, "slots": [slot(node, lines)]}))
