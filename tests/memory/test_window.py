import json

import pytest
from msgspec import structs

from components.memory import ALL_EMBLEMS, DOG
from game.storage import scores
from game.storage.save_format import decode_save, encode_save
from game.ui.drawing.geometry import Rect
from game.ui.drawing.sprites import symbol_picture
from game.ui.screens.play.game import GameScreen
from game.ui.views.memory import VIEW
from game.ui.views.memory.decks import DECKS
from game.ui.views.memory.spread import Spread
from tests.memory.tables import EIGHT, TWELVE, changes, table
from tests.playing import play
from tests.ui.driver import Driver


def click(window, x, y):
    card = window.live.view.spread.card(x, y)
    window.click(card.cx, card.cy)


def faces_up(window):
    """What the frame being drawn shows, cards in mid-turn included."""
    turning = window.live.view.cards.turning
    return "".join(turning.pose(card, window.now).face for card in turning.faces).replace("#", "")


def after(window, ms):
    for _ in range(ms // 10):
        window.now += 0.01
        window.live.tick()
    return faces_up(window)


def test_keys_alone_and_the_mouse_alone_both_play():
    window = Driver(table())
    window.keys("a w space d space s d d d space")
    assert window.live.scene.board == ("a a # #", "# # # *")
    click(window, 2, 1)
    assert window.live.scene.board == ("a a # #", "# # * *")


@pytest.mark.parametrize("delay", [150, 1100, 2500])
def test_a_mismatch_is_visible_for_its_delay(delay):
    window = Driver(table(delay=delay))
    click(window, 0, 0), click(window, 2, 0)
    visible = sum(after(window, 10) == "ab" for _ in range(300))
    assert abs(10 * visible - delay) <= 20 and faces_up(window) == ""


def test_a_pause_holds_a_mismatch_and_costs_nothing():
    window = Driver(table())
    click(window, 0, 0), click(window, 2, 0)
    after(window, 500)
    window.keys("escape"), window.wait(600), window.keys("escape")
    assert (after(window, 400), after(window, 3100)) == ("ab", "")
    click(window, 0, 0), click(window, 1, 0)
    assert window.live.run.score == 250


@pytest.mark.parametrize("apart", [0, 30, 120, 200])
@pytest.mark.parametrize("reduced", [False, True])
def test_fast_clicks_are_all_played_and_never_show_three_cards(apart, reduced):
    window = Driver(table("a b c d\nd c b a"))
    window.app.reduced_motion = reduced
    for x in (0, 1, 2, 3, 3, 0, 1, 2):
        click(window, x, 0)
        frames = [faces_up(window), *(after(window, 10) for _ in range(apart // 10))]
        assert max(map(len, frames)) <= 2
    assert window.live.run.moves == 8 and after(window, 300) == "bc"


def test_a_game_resumed_after_the_delay_does_not_show_the_mismatch_again():
    window = Driver(table())
    click(window, 0, 0), click(window, 2, 0)
    after(window, 1500)
    assert faces_up(Driver(decode_save(encode_save(window.live.run)))) == ""


def test_each_change_of_score_floats_up_with_its_reason(monkeypatch):
    window, floated = Driver(table()), []
    monkeypatch.setattr(window.live.view.floats, "add", lambda text, *_: floated.append(text))
    for cell in ((0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (3, 1), (0, 1), (1, 1)):
        click(window, *cell)
    assert floated == [
        "+2,000  First try",
        "\u22124  Miss 1",
        "\u22121,996  Hair of the Dog: score to 0",
        "+800  2 in a row",
    ]


def test_a_hint_leads_the_cursor_and_marks_its_pair_until_the_attempt_ends():
    window = Driver(play("memory", "flip 0 0; flip 2 0; flip 0 1; flip 3 0", board=EIGHT))
    view = window.live.view
    window.keys("h space")
    assert window.live.scene.board[0] == "# # b #" and view.recall.face == "b"
    window.keys("d space")
    assert view.recall is None


@pytest.mark.parametrize("reduced", [False, True])
def test_the_computer_shows_its_cards_one_at_a_time_and_waits_through_a_pause(reduced):
    window = Driver(table("a b c d\nd c b a", opponent="sober", seed=3))
    window.app.reduced_motion = reduced
    click(window, 0, 0), click(window, 1, 0)
    assert after(window, 1000) == "ab" and window.live.animator.scene.facts["player"] == 1
    window.keys("escape"), window.wait(60), window.keys("escape")
    assert [len(after(window, ms)) for ms in (50, 450, 900)] == [2, 1, 2]
    assert window.live.animator.scene.facts["player"] == 0


def test_a_watched_game_draws_any_point_of_its_log():
    run, window = table(), Driver()
    changes(run, "ab aa bc")
    screen = GameScreen(window.app, run, None)
    window.app.push(screen)
    for moves, faces in ((2, "ab"), (0, ""), (5, "aab")):
        screen.live.seek(moves)
        window.frame()
        assert faces_up(window) == faces
    screen.live.play("redo")
    assert (after(window, 300), after(window, 1200)) == ("aabc", "aa")


def test_the_end_names_the_winner_and_records_the_higher_score():
    run = table(players=2)
    changes(run, "**@0 aa@0 bb@5000")
    window = Driver(run)
    click(window, 0, 1), click(window, 1, 1)
    window.wait(3)
    assert (window.screen, window.live.view.headline()) == ("EndScreen", "Player 2 wins!")
    (row,) = scores.rows("memory")
    assert (row.score, VIEW.mode_of(row)) == (800, "8 cards, Stepping it up, two players")


def test_a_score_table_names_the_computer():
    row = scores.row_of(table(TWELVE, opponent="merry", delay=400))
    assert VIEW.mode_of(row) == "12 cards, True Bonanza, merry computer"


def test_setup_steps_through_the_labels_and_refuses_too_many_cards():
    window, labels = Driver(play("memory")), []
    window.keys("n")
    setup = window.app.top
    tiles = ["True Bonanza", "Easing into it", "Stepping it up", "Putting in work"]
    for tile in tiles:
        window.press(tile)
        run = play("memory", **structs.asdict(setup.options))
        labels.append(run.scene().facts["difficulty"])
    assert labels == tiles
    setup.choose("rows", 7)
    window.press("Start")
    assert window.screen == "SetupScreen" and "4 to 24" in setup.problem


def test_every_layout_fits_the_smallest_board_with_cards_that_can_be_told_apart():
    room = Rect(0, 0, 400, 400)
    for rows in range(1, 26):
        for columns in range(-(-4 // rows), 25 // rows + 1):
            spread = Spread(room, columns, rows)
            assert spread.card_w >= 30
            for cell in spread.cells():
                card = spread.card(*cell)
                assert room.holds(card.x, card.y) and room.holds(card.right, card.bottom)
                assert spread.cell_at(card.cx, card.cy) == cell


def test_the_cursor_follows_a_row_round_a_fold_and_also_steps_across_it():
    spread = Spread(Rect(0, 0, 500, 500), 12, 2)
    assert spread.step((5, 0), 1, 0) == (6, 0)
    assert spread.step((2, 1), 0, 1) == (8, 0)
    assert spread.step((11, 1), 1, 0) == (11, 1)


def test_emblems_differ_without_colour_and_the_second_deck_differs_less():
    def differences(deck):
        greys = []
        for face in ALL_EMBLEMS + DOG:
            picture = symbol_picture(deck.emblem(face), 32, 32)
            box = (-picture.left, -picture.top, 32 - picture.left, 32 - picture.top)
            greys.append(picture.image.crop(box).convert("L").tobytes())
        pairs = [(a, b) for n, a in enumerate(greys) for b in greys[:n]]
        return [sum(abs(x - y) > 48 for x, y in zip(a, b, strict=True)) for a, b in pairs]

    classic, trappist = differences(DECKS["classic"]), differences(DECKS["trappist"])
    assert min(classic + trappist) > 40 and sum(trappist) < 0.8 * sum(classic)


def test_real_keys_and_clicks(desktop, tmp_path):
    (tmp_path / "board").write_text(EIGHT)
    card = Driver(table()).live.view.spread.card(1, 0)
    desktop.open("play", "memory", "--board", tmp_path / "board")
    desktop.keys("space")
    desktop.click(round(card.cx), round(card.cy))
    desktop.keys("s space")
    log = json.loads(desktop.saved("memory", moves=3).read_bytes())["log"]
    assert [move for _, move in log] == ["flip 0 0", "flip 1 0", "flip 1 1"]
