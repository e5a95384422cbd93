import pytest

from game.catalog import GAMES
from game.storage.save_format import decode_save
from tests.playing import play
from tests.ui.driver import Driver
from tests.ui.monkey import pester


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)
def test_random_input_breaks_nothing(game, home):
    window = Driver()
    for seed in range(3):
        window.app.play(play(game.name, seed=seed))
        pester(window, 50, seed)
    window.app.close()
    assert [decode_save(file.read_bytes()) for file in home.glob("saves/**/*.json")]
