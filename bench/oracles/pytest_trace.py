"""A pytest plugin that logs which functions each test file runs. Needs Python 3.12.

What a fixture runs counts for every test file that uses the fixture. What an import runs counts for none.
"""

import os
import sys
from collections import defaultdict

import pytest

ROOT = os.environ["TRACE_ROOT"] + os.sep
LOG = os.environ["TRACE_LOG"]
TOOL = 4  # One of the ids that CPython reserves for no kind of tool.

ran = defaultdict(set)  # By test file, or by the definition of a fixture that outlives one test.
fixtures_used = defaultdict(set)
owners = []


def is_importing(frame):
    while frame and frame.f_code.co_name != "_find_and_load":
        frame = frame.f_back
    return frame is not None


def on_start(code, _offset):
    if owners and code.co_filename.startswith(ROOT):
        if is_importing(sys._getframe()):
            return None
        ran[owners[-1]].add(f"{code.co_filename[len(ROOT):]}:{code.co_firstlineno}:{code.co_name}")
    return sys.monitoring.DISABLE


def enter(owner):
    owners.append(owner)
    sys.monitoring.restart_events()


def leave(owner):
    if owners and owners[-1] == owner:
        owners.pop()
        sys.monitoring.restart_events()


def file_of(item):
    return os.path.relpath(item.path, ROOT)


def pytest_collection_finish():
    sys.monitoring.use_tool_id(TOOL, "pytest_trace")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.PY_START, on_start)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.PY_START)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    enter(file_of(item))
    yield
    leave(file_of(item))


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_call(item):
    yield
    # No public name has the fixtures that were asked for while the test ran.
    fixtures_used[file_of(item)].update(item._request._fixture_defs.values())


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef):
    if fixturedef.scope == "function":
        yield
        return
    enter(fixturedef)
    yield
    leave(fixturedef)
    # Finalizers run last to first, so this one runs just before the fixture's own teardown.
    fixturedef.addfinalizer(lambda: enter(fixturedef))


def pytest_fixture_post_finalizer(fixturedef):
    leave(fixturedef)


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish():
    with open(LOG, "a", encoding="utf-8") as log:
        for file, fixtures in fixtures_used.items():
            functions = ran[file].union(*(ran[fixture] for fixture in fixtures))
            log.writelines(f"{file}\t{function}\n" for function in ["", *functions])
