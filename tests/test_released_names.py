"""Every public name of the release is still there, and takes the arguments that it took."""

import ast
import inspect
import json
import re
from importlib import import_module

import pytest

from components.old_names.table import MOVED
from tests.golden.record import GOLDEN
from tests.playing import PROJECT, play
from tests.ui.driver import Driver

NAMES = json.loads((GOLDEN / "names.json").read_text())


@pytest.mark.parametrize("module", NAMES)
def test_a_released_module_has_all_its_names(module):
    import_module(module)
    for entry in NAMES[module].split():
        path, is_function, arguments = entry.rstrip(")").partition("(")
        *owners, name = path.split(".")
        owner = getattr(import_module(module), *owners) if owners else import_module(module)
        if name in getattr(owner, "__annotations__", ()):
            continue
        found = getattr(owner, name)
        if is_function and callable(found):
            now = inspect.signature(found).parameters.values()
            named = [p for p in now if p.name != "self" and "VAR" not in p.kind.name]
            released = arguments.split(",") if arguments else []
            assert [p.name for p in named[: len(released)]] == released, entry
            assert all(p.default is not p.empty for p in named[len(released) :]), entry


def test_renamed_members_read_and_write_the_new_ones():
    window = Driver(play("2048"))
    live, canvas = window.live, window.app.canvas
    assert live.run.start.world == live.run.start.world_key != ""
    assert live.keeper is live.autosave and canvas.chores is canvas.idle_tasks
    live.keeper = None
    assert live.autosave is None


def test_an_old_module_gives_its_names_to_a_star():
    names = {}
    exec("from levels.text import *", names)
    assert names["counted"](2, "move") == "2 moves" and names["decode"](b"a\r\n") == "a\n"


def test_the_project_uses_no_old_path():
    for top in ("components", "levels", "systems", "game"):
        for file in (PROJECT / top).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                for name in node.names if isinstance(node, ast.ImportFrom) else ():
                    paths = node.module, f"{node.module}:{name.name}", f"{node.module}.{name.name}"
                    assert not MOVED.keys() & set(paths), file


def test_the_manual_s_program_wins(capsys):
    page = (PROJECT / "docs" / "python.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "won Every safe cell is open. MIN-RUN" in capsys.readouterr().out
