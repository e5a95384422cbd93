"""What has been released keeps working. Add to these lists, and never take from them."""

import json
import shutil

import msgspec
import pytest

from game.challenges.verifying import replay
from game.cli.commands import COMMANDS, build_parser
from game.cli.state import Report
from game.codes.challenge_codes import find_challenge
from game.codes.share_codes import open_code
from game.playthrough import Playthrough
from game.storage import scores
from game.storage.settings import load_settings
from tests.golden.record import GOLDEN
from tests.golden.record_home import SETTINGS
from tests.playing import play
from tests.ui.driver import Driver

START = "--seed --daily --board -o --from"
PLAY = "--moves --moves-file --save --json --trace --reveal"
FLAGS = {
    "play": START,
    "text": f"{START} {PLAY}",
    "keys": "--json --reveal",
    "league": "",
    "autoplay": f"{START} --games --max-moves --json --all-seeing",
    "verify": "--json",
    "render": f"{START} {PLAY} --out --size --theme --replay",
}
STATE = "game seed options code challenge status moves score board facts said refused hash"
# Options are in order, because share codes number them.
OPTIONS_AND_FACTS = json.loads((GOLDEN / "fields.json").read_text())


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(command, capsys):
    with pytest.raises(SystemExit):
        build_parser([command]).parse_args([command, "--help"])
    words = capsys.readouterr().out.replace("[", " ").replace("]", " ").split()
    assert command in COMMANDS and set(FLAGS[command].split()) <= set(words)


@pytest.mark.parametrize("game", OPTIONS_AND_FACTS)
def test_json_fields(game):
    state, (options, facts) = Report(play(game)).state(), OPTIONS_AND_FACTS[game]
    assert set(STATE.split()) <= set(state) and set(facts.split()) <= set(state["facts"])
    assert list(state["options"])[: len(options.split())] == options.split()


def test_stored_settings_scores_and_challenges_open_whole(home):
    shutil.copytree(GOLDEN / "home", home)
    assert load_settings() == (SETTINGS, "")
    window = Driver()
    window.keys("t")
    for expected in json.loads((home / "rows.json").read_bytes()):
        (row,) = scores.rows(expected["game"])
        assert msgspec.to_builtins(row).items() >= expected.items()
        run = Playthrough(open_code(row.code))
        assert len(list(replay(find_challenge(row.challenge), run))) == row.moves
        window.choose(row.game)
        assert window.app.top.listed() == [row]
