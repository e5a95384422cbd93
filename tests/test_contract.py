import json
import subprocess
import sys

import pytest

from game.catalog import GAMES
from game.codes.share_codes import open_code
from game.playthrough import Playthrough
from game.storage.save_format import decode_save
from tests import contract
from tests.golden.record import GOLDEN
from tests.playing import PROJECT, follow_hints, state

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)


@every_game
@pytest.mark.parametrize("check", contract.CHECKS, ids=lambda check: check.__name__)
def test_contract(game, check):
    check(game, contract.sample_of(game))


@every_game
def test_processes_agree_whatever_their_hash_seed(game):
    run = next(contract.runs(game, contract.sample_of(game), 15))
    for hash_seed in "12":
        other = state(
            "text", game.name, "--seed", 7, "--moves", "auto;" * 15, PYTHONHASHSEED=hash_seed
        )
        assert other["hash"] == run.hash


@every_game
def test_text_commands_never_import_arcade(game):
    script = (
        "import sys; from game.cli.main import main;"
        f"main(['text', '{game.name}', '--moves', 'auto']);"
        "sys.exit(any(m.startswith(('arcade', 'pyglet', 'game.ui')) for m in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=PROJECT).returncode == 0


@every_game
def test_golden_codes_and_replays_match(game):
    for case in json.loads((GOLDEN / f"{game.package}.json").read_text()):
        run = Playthrough(open_code(case["code"]))
        assert run.hash == case["start"]
        assert not any(run.play(line).refusal for line in case["moves"].split("; "))
        assert run.hash == case["end"]


@every_game
def test_a_golden_save_opens_and_takes_a_move(game):
    run = decode_save((GOLDEN / f"{game.package}.save.json").read_bytes())
    moves = run.moves
    assert moves and follow_hints(run, 1).moves == moves + 1


def test_home_is_drawn_without_any_game_or_challenge():
    script = "import sys, game.ui.prerender as p; p.prerender_menu(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT).split())
    assert b"game.ui.screens.home.menu" in loaded
    assert not loaded & {b"numpy", b"tcod", b"argparse", b"game.codes.challenge_codes"}
