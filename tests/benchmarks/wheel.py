"""The wheel, installed with the newest libraries that it allows, verifies every golden run."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from tests.benchmarks.report import figure
from tests.golden.record import GOLDEN
from tests.playing import PROJECT

# These read every golden world, save, code, challenge and cup.
GOLDEN_TESTS = sorted(
    str(file.relative_to(PROJECT))
    for file in (PROJECT / "tests").rglob("test_*.py")
    if "golden" in file.read_text("utf-8").lower() and file.name != "test_adding_a_game.py"
)


def install(folder):
    """Build the wheel, and install it with pytest into a new environment. Returns its Python."""
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    python = folder / "env/bin/python"
    pip = [python, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, PROJECT], check=True)
    subprocess.run([*pip, "install", *folder.glob("*.whl"), "pytest", "hypothesis"], check=True)
    return python


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        python = install(folder)
        listing = subprocess.check_output([python, "-m", "pip", "list", "--format=json"])
        print(", ".join(f"{each['name']} {each['version']}" for each in json.loads(listing)))
        shutil.copytree(GOLDEN.parent, folder / "tests")  # with no source beside them
        where = subprocess.check_output(
            [python, "-c", "import game; print(game.__file__)"], cwd=folder
        )
        assert b"site-packages" in where
        report = folder / "report.xml"
        options = [
            "-q",
            "--tb=line",
            "-c",
            "/dev/null",
            "--import-mode=importlib",
            f"--junitxml={report}",
        ]
        subprocess.run([python, "-m", "pytest", *options, "--rootdir=.", *GOLDEN_TESTS], cwd=folder)
        counts = ElementTree.parse(report).find("testsuite").attrib
    figure("Golden checks run", int(counts["tests"]) - int(counts["skipped"]), at_least=1)
    figure("Golden checks failed", int(counts["failures"]) + int(counts["errors"]), at_most=0)
