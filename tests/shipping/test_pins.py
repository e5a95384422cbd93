import ast
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest

from tests.playing import PROJECT

DECLARED = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
EXACT = dict(line.split("==") for line in DECLARED if "==" in line)


def libraries_that_rules_import():
    names = set()
    for folder in ("components", "levels", "systems"):
        for file in (PROJECT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                if isinstance(node, ast.Import):
                    names |= {alias.name.partition(".")[0] for alias in node.names}
                elif isinstance(node, ast.ImportFrom):
                    names.add(node.module.partition(".")[0])
    return names - sys.stdlib_module_names - {"components", "levels", "systems"}


def test_every_library_that_a_rule_imports_is_pinned_exactly():
    assert {"tcod", "numpy"} <= libraries_that_rules_import() <= EXACT.keys()


def test_the_pins_are_those_of_the_requirements_and_of_this_environment():
    required = dict(
        re.findall(r"(?m)^([\w-]+)==([\w.]+)", (PROJECT / "requirements.txt").read_text())
    )
    assert {re.match(r"[\w-]+", line)[0] for line in DECLARED} <= required.keys()
    assert EXACT.items() <= required.items()
    assert {name: metadata.version(name) for name in EXACT} == EXACT


@pytest.mark.skipif(sys.platform == "win32", reason="its stand-in for Python is a shell script")
@pytest.mark.parametrize("version", [(3, 10), (3, 15)])
def test_run_on_an_unsuitable_python_takes_one_from_the_path_or_names_one(version, tmp_path):
    script = shutil.copy(PROJECT / "run", tmp_path)
    shutil.copy(PROJECT / "requirements.txt", tmp_path)
    pretend = f"import runpy, sys; sys.version_info = {version}; "
    pretend += f"runpy.run_path({script!r}, None, '__main__')"

    def errors():
        command = [sys.executable, "-c", pretend]
        return subprocess.run(
            command, env={"PATH": tmp_path}, capture_output=True, text=True
        ).stderr

    assert "Install Python 3.14" in errors()
    (other := tmp_path / "python3.12").write_text('#!/bin/sh\necho "asked: $*" >&2; [ "$1" = -c ]')
    other.chmod(0o755)
    assert "asked: -m venv" in errors()
