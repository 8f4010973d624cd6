"""Lists the call sites and definitions of the Python files named on stdin, a JSON line a file.

Columns count UTF-16 units, as a language server does.
"""

import ast
import json
import re
import sys
import warnings

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOCAL_SCOPES = (*FUNCTIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def name_of(node, lines):
    """The last name of a Name or Attribute node, with its position."""
    name = node.id if isinstance(node, ast.Name) else node.attr
    before = lines[node.end_lineno - 1][: node.end_col_offset - len(name.encode())]
    column = len(before.decode(errors="replace").encode("utf-16-le")) // 2
    return {"name": name, "line": node.end_lineno, "column": column}


def definitions_in(node, lines, is_local):
    if isinstance(node, ast.ClassDef):
        yield {"name": node.name, "line": node.lineno, "end_line": node.end_lineno}
    elif isinstance(node, FUNCTIONS):
        yield {"name": node.name, "line": node.lineno}
    elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
        if isinstance(node, ast.Attribute) or not is_local:
            yield name_of(node, lines)
    if isinstance(node, (ast.ClassDef, *LOCAL_SCOPES)):
        is_local = not isinstance(node, ast.ClassDef)
    for child in ast.iter_child_nodes(node):
        yield from definitions_in(child, lines, is_local)


def main():
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    for file in json.load(sys.stdin):
        try:
            with open(file, "rb") as stream:
                source = stream.read()
            tree = ast.parse(source)
        except (SyntaxError, ValueError):
            continue
        lines = re.split(rb"\r\n|\r|\n", source)
        calls = [
            {**name_of(node.func, lines), "start_line": node.lineno}
            for node in ast.walk(tree)
            if isinstance(node, ast.Call) and isinstance(node.func, (ast.Name, ast.Attribute))
        ]
        definitions = list(definitions_in(tree, lines, is_local=False))
        print(json.dumps({"file": file, "calls": calls, "definitions": definitions}))


main()
