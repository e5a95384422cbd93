"""docs/adding-a-game.md, followed to the letter in a copy of the project."""

import json
import re
import shutil
import subprocess
import sys

from tests.playing import PROJECT

PAGE = (PROJECT / "docs" / "adding-a-game.md").read_text("utf-8")
REGISTRATION, RATING, SECOND_EDITION = re.findall(r"```(?:text|python)\n(.*?)```", PAGE, re.DOTALL)


def copy_with_lights(folder):
    for name in ("assets", "components", "game", "levels", "systems", "tests"):
        shutil.copytree(PROJECT / name, folder / name)
    shutil.copy(PROJECT / "pyproject.toml", folder)
    shutil.copytree(PROJECT / "tests" / "example", folder, dirs_exist_ok=True)
    catalog = folder / "game" / "catalog.py"
    catalog.write_text(catalog.read_text().replace("),\n]\n", f"),\n{REGISTRATION}]\n"))


def python(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_example_game_passes_the_contract_suite(tmp_path):
    copy_with_lights(tmp_path)
    python(tmp_path, "-m", "tests.golden.record", "lights")
    python(tmp_path, "-m", "pytest", "tests/test_contract.py", "-k", "lights")


def test_one_function_gives_the_example_game_a_review(tmp_path):
    def command(*arguments):
        return json.loads(python(tmp_path, "-m", "game", *arguments, "--json"))

    copy_with_lights(tmp_path)
    with open(tmp_path / "systems" / "lights" / "rules.py", "a") as rules:
        rules.write(RATING)
    python(tmp_path, "-m", "pytest", "tests/test_contract.py", "-k", "lights and ratings")
    won = command("text", "lights", "--seed", "5", "--moves", "touch 0 0;" * 2 + "auto;" * 30)
    review = command("review", won["challenge"])
    wasted = [move["number"] for move in review["moves"] if move["verdict"] != "best"]
    assert wasted in ([1], [2]) and wasted[0] in review["moments"] and review["accuracy"] < 100


def test_what_was_shared_outlives_a_second_revision_and_generator(tmp_path):
    def state(*arguments):
        return json.loads(python(tmp_path, "-m", "game", *arguments, "--json"))

    copy_with_lights(tmp_path)
    winning = ("--moves", "auto;" * 30)
    seeded, daily = ("lights", "--seed", "5"), ("lights", "--daily", "2030-01-01")
    won, old_daily = state("text", *seeded, *winning), state("text", *daily, *winning)
    begun = state("text", *seeded, "--moves", "auto", "--save", "begun.json")

    with open(tmp_path / "systems" / "lights" / "rules.py", "a") as rules:
        rules.write(SECOND_EDITION)
    with open(tmp_path / "game" / "dailies.py", "a") as dailies:
        dailies.write(
            "REVISIONS_SINCE['lights'] = GENERATORS_SINCE['lights'] = (datetime.date(2030, 1, 2),)"
        )

    assert (won["status"], won["score"]) == ("won", 0)
    assert state("verify", won["challenge"])["hash"] == won["hash"]
    assert state("verify", "begun.json")["hash"] == begun["hash"]
    for source in (won["code"], won["challenge"], "begun.json"):
        again = state("text", "--from", source, *winning)
        assert [again[key] for key in ("hash", "code")] == [won["hash"], won["code"]]
    assert state("text", *daily, *winning) == old_daily

    assert state("text", *seeded)["board"] != state("text", "--from", won["code"])["board"]
    for start in (seeded, ("lights", "--daily", "2030-01-02")):
        new = state("text", *start, *winning)
        assert new["score"] == 100 and state("verify", new["challenge"])["hash"] == new["hash"]
