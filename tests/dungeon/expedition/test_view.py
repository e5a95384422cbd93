"""The window in an expedition, and the reading of ghosts that every mode has."""

import random

import pytest
from msgspec.structs import replace

from game.catalog import find_game
from game.storage.codex import load_met
from game.ui.drawing.sprites import definitions
from game.ui.playing.animator import Shown
from game.ui.screens.new_game.setup import SetupScreen
from game.ui.views.dungeon.codex import ENTRIES
from game.ui.views.dungeon.patch import cut_patch
from game.ui.views.dungeon.stage import side_by_side
from game.ui.views.dungeon.things import topic_of
from levels.dungeon.expedition.tree import REWARDS
from systems.dungeon.expedition.offers import WARE_TEXTS
from tests.dungeon.expedition.playing import check, expedition
from tests.dungeon.playing import dungeon, facts
from tests.dungeon.test_view import centre, place, texts_of, window_on
from tests.ui.driver import Driver
from tests.ui.layout import SIZES, layout_faults


def test_all_that_can_be_met_has_words_and_a_sprite():
    scene = expedition("@.").scene()
    for name in (*ENTRIES, *REWARDS, *WARE_TEXTS, "rest", "bandages", "power", "player"):
        assert topic_of(scene, name).sprite in definitions(), name


@pytest.mark.parametrize("how", ["2", "d enter", "click"])
def test_a_relic_is_chosen_by_number_arrows_or_mouse(how):
    window = Driver(expedition("@O"), (800, 600))
    window.keys("d space")  # a key that was meant for the level chooses nothing
    window.wait(1)
    wanted = facts(window.live.run)["offer"][1]["name"]
    window.press("ware 1") if how == "click" else window.keys(how)
    check(window.live.run, {"relics": [wanted], "level": 2})


def zone_of(window, name):
    return next(zone.rect for zone in window.app.top.zones if zone.id == name)


def test_an_offer_s_cards_are_as_tall_as_their_words_and_spare_numbers_do_nothing():
    window = Driver(expedition("@O"), (800, 600))
    window.keys("d")
    window.wait(1)
    said = list(window.live.view.messages.lines)
    window.keys("5")
    assert zone_of(window, "ware 0").h < 280 and list(window.live.view.messages.lines) == said


def test_a_small_window_s_signs_lie_beside_the_level(monkeypatch):
    window = Driver(expedition("D@.......D"), (800, 600))
    assert zone_of(window, "sign 0").x >= window.live.view.level_rect.right
    window.keys("o")
    assert "East door" in texts_of(window, monkeypatch)


def test_a_long_message_is_wrapped_and_not_cut(monkeypatch):
    window = Driver(dungeon(None, mode="expedition", level=7), (800, 600))
    words = window.live.view.messages.lines[-1][1]
    assert words in texts_of(window, monkeypatch) and "the scout" not in texts_of(
        window, monkeypatch
    )


def test_the_tip_on_ghosts_says_to_press_its_key(monkeypatch):
    assert "Press I to see" in texts_of(window_on("@....G"), monkeypatch)


def test_the_power_key_aims_and_never_spends_a_tool():
    window = Driver(expedition("@s.....", "r"))
    window.keys("f d f")
    check(window.live.run, {"map": "....@..", "inventory": ["salt"]})


@pytest.mark.parametrize("mode", ["classic", "dash"])
def test_a_ghost_is_read_by_pointing_by_the_cursor_or_all_at_once(mode, monkeypatch):
    window = window_on("@....G", mode=mode, fog="off")
    assert "rests in" not in texts_of(window, monkeypatch)
    window.keys("i")
    assert "Hunting, rests in 3" in texts_of(window, monkeypatch)
    window.keys("i g tab")
    assert "it moves to the left" in texts_of(window, monkeypatch)
    window.keys("escape")
    window.point("move", *centre(window, 5, 0))
    assert "it moves to the left" in texts_of(window, monkeypatch)


def test_the_keyboard_travels_to_the_key():
    window = window_on("@......k")
    window.keys("g space")
    window.wait(2)
    assert place(window) == [7, 0]


def test_a_kind_gets_one_card_ever_and_stays_in_the_codex(monkeypatch):
    for is_new in (True, False):
        window = Driver(expedition("@.....B", level=2))
        assert ("New: Wailer" in texts_of(window, monkeypatch)) == is_new
        window.app.writer.wait()
    window.keys("k")
    assert load_met() == {"wailer"} and f"1 of {len(ENTRIES)} met" in texts_of(window, monkeypatch)


def test_exploring_never_walks_up_to_a_hunter():
    window = window_on("@.....G......")
    window.keys("e e e")
    window.wait(1)
    assert window.live.run.moves == 0 and "hunting" in window.live.view.messages.lines[-1][1]


def test_unseen_floor_gets_no_wall():
    scene = dungeon("#" * 12 + "\n@" + "." * 11 + "\n" + "#" * 12).scene()
    cells = bytearray(scene.detail.terrain)
    cells[24 + 8] = ord("#")  # a wall has been seen below the first unseen cell of the corridor
    seen = replace(scene, detail=replace(scene.detail, terrain=bytes(cells)))
    assert scene.board[1][7:9] == ". " and not cut_patch(seen, 0, 0, 12, 3).caps[1, 8]


@pytest.mark.parametrize(
    ("board", "level", "words", "title"),
    [("@G", 1, "Your lantern goes out", "fell on level 1"), ("@O", 10, "Dawn", "escaped!")],
)
def test_each_end_has_its_moment_and_then_its_screen(board, level, words, title, monkeypatch):
    window = Driver(expedition(board, level=level, health=1))
    window.keys("d")
    window.wait(1)
    assert window.screen == "GameScreen" and words in texts_of(window, monkeypatch)
    window.wait(4)
    assert window.screen == "EndScreen" and f"Scout {title}" in texts_of(window, monkeypatch)
    assert "No relics" in texts_of(window, monkeypatch)


@pytest.mark.parametrize("size", SIZES)
def test_the_new_game_screen_s_ladder_picks_a_rung(size):
    window = Driver(size=size)
    window.app.push(SetupScreen(window.app, find_game("dungeon")))
    window.frame()
    window.press("rung thief 4")
    assert (window.app.top.options.explorer, window.app.top.options.peril) == ("thief", 4)
    assert layout_faults(window) == []


def test_any_keys_and_clicks_are_survived():
    run = dungeon(None, mode="expedition", explorer="tinker", peril=0, fog="room", level=8)
    window, rng = Driver(run, (800, 600)), random.Random(8)
    for _ in range(14):
        window.keys(
            rng.choice(
                [
                    "w",
                    "a",
                    "s",
                    "d",
                    "e",
                    "e",
                    "e",
                    "f",
                    "g",
                    "i",
                    "o",
                    "k",
                    "k",
                    "tab",
                    "space",
                    "1",
                    "2",
                    "h",
                    "u",
                ]
            )
        )
        window.click(rng.randrange(800), rng.randrange(70, 540))
        window.wait(0.2)
    assert run.moves or run.undos


def test_ghosts_on_one_cell_are_drawn_apart_and_within_it():
    names = ("chaser", "coins", "wraith", "ram")
    pieces = [Shown(n, 4, 2, name) for n, name in enumerate(names)] + [Shown(9, 5, 2, "chaser")]
    assert [round(piece.x, 1) for piece in side_by_side(pieces)] == [3.7, 4, 4, 4.3, 5]
