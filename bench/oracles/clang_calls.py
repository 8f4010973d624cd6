"""Prints the C and C++ call sites below the current folder as libclang places them.

Stdin holds the translation units: a JSON list of {file, directory, arguments}.
"""

import collections
import ctypes
import functools
import json
import os
import re
import sys

from clang import cindex
from clang.cindex import CursorKind as Kind

ROOT = os.getcwd() + os.sep
KEEP_GOING_AFTER_FATAL_ERRORS = 0x200
FUNCTIONS = {Kind.FUNCTION_DECL, Kind.CXX_METHOD, Kind.CONSTRUCTOR, Kind.FUNCTION_TEMPLATE}
WRAPPERS = {Kind.UNEXPOSED_EXPR, Kind.PAREN_EXPR}
REFERENCES = {Kind.DECL_REF_EXPR, Kind.MEMBER_REF_EXPR}
# Whether the scope of a variable makes it a local one.
BODIES = FUNCTIONS | {Kind.DESTRUCTOR, Kind.CONVERSION_FUNCTION}
ARGUMENTS = re.compile(rb"\s*[({]")
NAME = re.compile(rb"\s*(?:::\s*)?(\w+)\s*")

Position = collections.namedtuple("Position", "file line offset")
library = cindex.conf.lib
declarations = collections.defaultdict(set)
sites = {}
visited = set()


@functools.cache
def inside(path):
    path = os.path.realpath(path)
    return path[len(ROOT) :] if path.startswith(ROOT) else None


@functools.cache
def text_of(file):
    with open(ROOT + file, "rb") as stream:
        return stream.read()


def written_at(location):
    """Unlike the bindings' own position, this finds a macro's argument where it was written."""
    file, line, offset = cindex.c_object_p(), ctypes.c_uint(), ctypes.c_uint()
    library.clang_getFileLocation(
        location, ctypes.byref(file), ctypes.byref(line), None, ctypes.byref(offset)
    )
    return Position(inside(cindex.File(file).name) if file else None, line.value, offset.value)


def is_written(name, position):
    """False for what a macro's body or the compiler supplied."""
    found = position.file and NAME.match(text_of(position.file), position.offset)
    return bool(found) and found[1] == name.encode()


def bare_name(cursor):
    return cursor.spelling.split("<")[0]


def record(position, start, name, callee):
    """`callee` is None where the site is not to be scored."""
    start_line = start.line if start.file == position.file else position.line
    sites[position] = (start_line, name, None if callee is None else locate(callee))


def locate(callee):
    """The callee's declarations in this unit, and the USRs under which others may define it."""
    template = library.clang_getSpecializedCursorTemplate(callee)
    forms = [callee] if template is None or template.kind not in FUNCTIONS else [callee, template]
    bodies = [body for form in forms if (body := form.get_definition()) is not None]
    places = places_of([*forms, *(form.canonical for form in forms), *bodies])
    # Separate programs reuse names, so a USR is only trusted for what this unit lacks.
    is_elsewhere = places and not bodies
    return places, [form.get_usr() for form in forms] if is_elsewhere else []


def places_of(cursors):
    positions = ((written_at(cursor.location), bare_name(cursor)) for cursor in cursors)
    return {(at.file, at.line, name) for at, name in positions if at.file}


def visit_call(call):
    if call.spelling.startswith("operator") and call.spelling != "operator()":
        return
    callee = next(call.get_children(), None)
    while callee is not None and callee.kind in WRAPPERS:
        callee = next(callee.get_children(), None)
    if callee is None or callee.kind not in REFERENCES:
        return
    position, name, target = written_at(callee.location), callee.spelling, callee.referenced
    if not is_written(name, position):
        return
    if target is not None and not is_definition(target):
        target = None
    record(position, written_at(call.extent.start), name, target)


def is_definition(cursor):
    if cursor.kind == Kind.VAR_DECL:
        return cursor.semantic_parent.kind not in BODIES
    return cursor.kind in FUNCTIONS or cursor.kind == Kind.FIELD_DECL


def visit_construction(call, constructor, parent):
    """Takes `T(a)`, `T{a}`, `new T(a)` and `T x(a)`, but no conversion, `T x;` or `T x = y`."""
    name, start = bare_name(constructor), written_at(call.extent.start)
    is_variable = parent.kind == Kind.VAR_DECL and start == written_at(parent.location)
    if is_variable:
        start = written_at(parent.extent.start)
    if not start.file:
        return
    text = text_of(start.file)
    offset = start.offset
    # Steps over specifiers and qualifiers to the name of the class.
    while found := NAME.match(text, offset):
        offset = after_template_arguments(text, found.end())
        if found[1] != name.encode() or text.startswith(b"::", offset):
            continue
        if is_variable and (variable := NAME.match(text, offset)):
            offset = variable.end()
        if ARGUMENTS.match(text, offset):
            line = start.line + text.count(b"\n", start.offset, found.start(1))
            record(Position(start.file, line, found.start(1)), start, name, constructor)
        return


def after_template_arguments(text, offset):
    depth = 0
    while offset < len(text) and (depth > 0 or text[offset] == ord("<")):
        depth += (text[offset] == ord("<")) - (text[offset] == ord(">"))
        offset += 1
    return offset


def kind_of(cursor):
    try:
        return cursor.kind
    except ValueError:  # The bindings lag behind the library.
        return None


def walk(declaration):
    stack = [(declaration, declaration)]
    while stack:
        cursor, parent = stack.pop()
        kind = kind_of(cursor)
        if kind in FUNCTIONS or (kind == Kind.VAR_DECL and is_definition(cursor)):
            declarations[cursor.get_usr()] |= places_of([cursor])
        elif kind == Kind.CALL_EXPR:
            target = cursor.referenced
            if target is not None and target.kind == Kind.CONSTRUCTOR:
                visit_construction(cursor, target, parent)
            else:
                visit_call(cursor)
        owner = parent if kind in WRAPPERS else cursor
        stack.extend((child, owner) for child in cursor.get_children())


def walk_unit(unit):
    for cursor in unit.cursor.get_children():
        location = cursor.location
        file = location.file and inside(location.file.name)
        # A header is walked once, however many units include it. One macro may both declare
        # and define a function, which then differ only in where they end.
        key = (file, location.offset, cursor.extent.end.offset, cursor.spelling)
        if file and key not in visited:
            visited.add(key)
            walk(cursor)


def main():
    index = cindex.Index.create()
    for entry in json.load(sys.stdin):
        os.chdir(entry["directory"])
        arguments = [*entry["arguments"], "-w", "-ferror-limit=0"]
        try:
            unit = index.parse(entry["file"], arguments, options=KEEP_GOING_AFTER_FATAL_ERRORS)
        except cindex.TranslationUnitLoadError:
            print(json.dumps({"problem": f"{inside(entry['file'])}: clang could not load it"}))
            continue
        errors = [d for d in unit.diagnostics if d.severity >= cindex.Diagnostic.Error]
        if errors:
            problem = f"{inside(entry['file'])}: {len(errors)} errors, first: {errors[0].spelling}"
            print(json.dumps({"problem": problem}))
        walk_unit(unit)

    for (file, line, _), (start_line, name, target) in sites.items():
        definitions = None
        if target is not None:
            places, usrs = target
            places = sorted(places.union(*(declarations[usr] for usr in usrs)))
            definitions = [dict(zip(("file", "line", "name"), place)) for place in places]
        site = {"file": file, "line": line, "start_line": start_line, "name": name}
        print(json.dumps({**site, "definitions": definitions}))


main()
