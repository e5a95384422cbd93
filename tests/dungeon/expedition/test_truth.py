"""The window and the review tell the truth. The saves are ones that the release got wrong."""

from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from components.review import MISTAKES
from game.opening import open_found, read_source
from game.playthrough import Playthrough
from game.storage.scores import record, row_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.damage import overlap
from game.ui.screens.review.puzzles import PuzzleScreen
from levels.dungeon.expedition2.content import WARDENS
from systems.dungeon.expedition.costs import Cost, Costs
from systems.dungeon.ladder import Record, next_rung, records, wins_by_rung
from tests.dungeon.expedition.playing import check, drawn, expedition2
from tests.dungeon.playing import dungeon, facts
from tests.dungeon.test_view import centre, texts_of
from tests.ui.driver import Driver
from tests.ui.layout import SIZES, layout_faults


def saved(name):
    return open_found(read_source(str(Path(__file__).with_name("saves") / f"{name}.save.json")))


def rating_of(name, number):
    run = saved(name)
    replayed = Playthrough(run.start)
    for entry in run.history.log[: number - 1]:
        replayed.play(entry.move)
    return replayed, run.rules.rate(run.rules, replayed.world, run.history.log[number - 1].move)


def test_an_aiming_ox_says_so_and_a_fatal_wait_takes_two_presses(monkeypatch):
    window = Driver(saved("ox-aiming"))
    run = window.live.run
    [ox] = [ghost for ghost in facts(run)["ghosts"] if ghost["kind"] == "ox"]
    window.point("move", *centre(window, *ox["position"]))
    words = texts_of(window, monkeypatch)
    assert ox["touches"] and "Aiming" in words and "touches you" in words and "rests" not in words
    window.keys("space")
    assert run.status == "playing" and "would kill you" in texts_of(window, monkeypatch)
    window.keys("space")
    assert run.status == "lost"


def test_a_death_that_nothing_avoids_takes_one_press():
    window = Driver(expedition2("@G", health=1, omen="silence"))
    window.keys("space")
    assert window.live.run.status == "lost"


def test_a_cost_counts_relics_and_poison():
    run = expedition2(drawn("x@G/..."), relics="paper charm")
    costs, before = Costs(run.world, run.rules.read), run.hash
    assert [costs.of(move) for move in ("left", "wait", "down", "up")] == [
        Cost(15),
        Cost(12),
        Cost(),
        None,
    ]
    assert run.hash == before


def assert_whole_and_uncovered(window):
    view, scene = window.live.view, window.live.scene
    first, last = view.grid.rect(0, 0), view.grid.rect(scene.width - 1, scene.height - 1)
    assert view.level_rect.holds(first.x, first.y)
    assert view.level_rect.holds(last.right - 1, last.bottom - 1)
    assert all(min(overlap(z.rect, view.level_rect)[2:]) <= 0 for z in window.app.top.zones)


@pytest.mark.parametrize("size", SIZES)
def test_a_warden_s_arena_shows_whole(size):
    window = Driver(saved("widow-off-screen"), size)
    window.keys("1")
    window.wait(0.5)
    assert facts(window.live.run)["warden"] == "widow"
    assert_whole_and_uncovered(window)
    assert_whole_and_uncovered(Driver(dungeon(None, mode="dash", warden="king"), size))


@pytest.mark.parametrize("size", SIZES)
def test_every_page_lays_out(size):
    relics = "poppy, gong, quill, laurel, mallet, chalice, alembic, lodestone, bedroll, tightrope"
    window = Driver(expedition2("@P.", relics=relics, coins=200), size)
    for keys in ("o", "o k", "tab tab", "tab tab", "k d"):
        assert layout_faults(window) == []
        window.keys(keys)
    assert facts(window.live.run)["offer"] and layout_faults(window) == []


def test_by_touch_a_dangerous_step_takes_two_taps_and_a_swipe_moves(monkeypatch):
    window = Driver(expedition2("..@x....c"), (360, 640))
    window.press("step right")
    assert not window.live.run.moves and "cost 15 health" in texts_of(window, monkeypatch)
    window.press("step right")
    x, y = centre(window, 6, 0)
    window.point("press", x, y)
    window.point("release", x - 60, y)
    check(window.live.run, {"health": 85, "position": [2, 0]})
    window.click(*centre(window, 8, 0))
    assert window.live.run.moves == 2 and "Tap again" in texts_of(window, monkeypatch)
    window.click(*centre(window, 8, 0))
    window.wait(1)
    check(window.live.run, {"coins": 5})


def test_poison_crossed_for_a_chest_is_a_fair_trade():
    _, rating = rating_of("chest-as-slip", 135)
    assert rating.verdict not in MISTAKES and "fair trade" in rating.reason


def test_a_mistake_comes_with_the_whole_better_line_and_the_board_plays_it():
    run, rating = rating_of("half-a-line", 173)
    assert rating.line == ("wait", "wait") and "wait twice" in rating.reason
    window = Driver(run)
    view = window.live.view
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(window.live), "is_watched", True)
        view.look_at(rating)
        window.wait(2)
        assert view.rehearsal.showing()[2].facts["turn"] == facts(run)["turn"] + 2
        window.wait(2)
        assert not view.rehearsal.showing()


@pytest.mark.parametrize(("keys", "is_right"), [("space space", True), ("space d", False)])
def test_a_puzzle_ends_only_when_the_danger_is_past(keys, is_right):
    run, _ = rating_of("half-a-line", 173)
    window = Driver()
    puzzle = SimpleNamespace(open=lambda: run, played="right", number=173)
    window.app.push(screen := PuzzleScreen(window.app, [puzzle], 0))
    window.app.writer.submit = lambda job: None  # the puzzle has no file to note an answer in
    for key in keys.split():
        assert screen.is_right is None
        window.keys(key)
        window.wait(0.3)
    assert screen.is_right is is_right


def test_only_a_turn_with_a_decision_counts_towards_accuracy():
    for board, weight in (("@........G", 0), ("@.G.../......", 1)):
        run = expedition2(drawn(board))
        assert run.rules.rate(run.rules, run.world, "wait").weight == weight


def test_the_ladder_and_the_records_come_from_scores_of_any_release():
    won = replace(row_of(dungeon(None, mode="expedition", explorer="monk")), status="won")
    old = {name: value for name, value in won.facts.items() if name != "wardens"}
    won = replace(won, facts=old | {"level": 10, "relics": ["gong"]})
    lost = replace(won, status="lost", facts=old | {"level": 7, "relics": ["gong", "quill"]})
    assert wins_by_rung([won, lost]) == {("monk", 1): 1}
    assert records([won, lost]) == {
        "gong": Record(1, 2),
        "quill": Record(0, 1),
        "ox": Record(2, 2),
        "widow": Record(1, 2),
        "king": Record(1, 1),
    }
    assert next_rung(("monk", 1), Counter({("monk", 2): 1})) == ("monk", 3)
    assert next_rung(("monk", 5), Counter()) == ("scout", 1)


def test_the_codex_shows_the_record_against_a_warden(monkeypatch):
    record(replace(row_of(dungeon(None, mode="dash", warden="twin")), status="lost", moves=9))
    window = Driver(dungeon(None, mode="dash"))
    window.keys("k")
    window.press("twin")
    words = texts_of(window, monkeypatch)
    assert "0 beaten, of 1 met" in words and WARDENS["twin"].phases[2].text[:20] in words


def test_a_threat_beyond_the_edge_is_marked_and_zooming_out_shows_it(monkeypatch):
    window, drawn_at = Driver(expedition2("@" + "." * 12 + "G" + "." * 20), (360, 640)), []
    sprite = Canvas.sprite

    def noting(canvas, name, rect, *others, **named):
        drawn_at.extend([rect] * (name == "ghost"))
        sprite(canvas, name, rect, *others, **named)

    monkeypatch.setattr(Canvas, "sprite", noting)
    window.frame()
    view = window.live.view
    assert view.grid.rect(13, 0).x > 360 and any(
        view.level_rect.holds(r.cx, r.cy) for r in drawn_at
    )
    window.keys("minus")
    assert view.grid.rect(13, 0).right < 360


def test_a_win_s_main_button_is_the_next_rung():
    run = dungeon(None, seed=2, mode="expedition", explorer="thief", peril=0)
    while run.status == "playing":
        run.play(run.rules.all_seeing_hint(run.world).move)
    [button] = Driver(run).live.view.extra_buttons()
    assert run.status == "won" and button.primary and button.label == "Next: peril 1"
