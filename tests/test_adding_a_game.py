"""docs/adding-a-game.md, followed to the letter in a copy of the project."""

import shutil
import subprocess
import sys

from tests.playing import PROJECT

REGISTRATION = '    Game("lights", "lights", "LGT", "Lights", "Put out every lantern"),\n'


def test_the_example_game_passes_the_contract_suite(tmp_path):
    for name in ("assets", "components", "game", "levels", "systems", "tests"):
        shutil.copytree(PROJECT / name, tmp_path / name)
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    shutil.copytree(PROJECT / "tests" / "example", tmp_path, dirs_exist_ok=True)
    catalog = tmp_path / "game" / "catalog.py"
    catalog.write_text(catalog.read_text().replace("),\n]\n", f"),\n{REGISTRATION}]\n"))

    for step in ("tests.golden.record lights", "pytest tests/test_contract.py -k lights"):
        command = [sys.executable, "-m", *step.split()]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    assert REGISTRATION.strip() in (PROJECT / "docs" / "adding-a-game.md").read_text("utf-8")
