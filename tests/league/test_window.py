import json

import pytest
from msgspec import structs

from components.league import ANGELS, Announced, Placed, Scenario
from game.storage.save_format import decode_save, encode_save
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprites import symbol_picture
from game.ui.views.league.looks import sprite_of
from game.ui.views.league.marks import draw_omens
from levels.league.scenario import parse_scenario, write_scenario
from levels.league.shipped import shipped_scenarios
from systems.league.names import ABILITY_NAMES
from tests.benchmarks.league_crowd import crowd
from tests.league.battles import EXAMPLE
from tests.playing import follow_hints, play
from tests.ui.driver import Driver


@pytest.fixture
def drawn(monkeypatch):
    """Every text and sprite that is drawn from now on."""
    seen = []

    def spying_on(draw):
        def spy(canvas, what, *arguments, **options):
            if options.get("alpha", 1):
                seen.append(what)
            return draw(canvas, what, *arguments, **options)

        return spy

    monkeypatch.setattr(Canvas, "text", spying_on(Canvas.text))
    monkeypatch.setattr(Canvas, "sprite", spying_on(Canvas.sprite))
    return seen


def hover(window, x, y):
    cell = window.live.view.grid.rect(x, y)
    window.point("move", cell.cx, cell.cy)
    return cell.cx, cell.cy


def test_the_viewer_plays_pauses_steps_and_scrubs():
    window = Driver(play("league", board=shipped_scenarios()["Four Corners"]))
    run, rounds = window.live.run, window.live.scene.facts["rounds"]
    window.wait(2)
    window.keys("space")
    paused_at = run.moves
    window.wait(3)
    assert 0 < paused_at == run.moves
    window.keys("d d a")
    assert run.moves == paused_at + 1
    window.press("scrub")
    assert run.moves == round(rounds / 2)
    resumed = Driver(decode_save(encode_save(run)))
    assert (resumed.live.scene, len(resumed.live.run.history.log)) == (window.live.scene, rounds)
    window.keys("equal equal equal space")
    window.wait(5)
    assert (run.moves, window.screen) == (rounds, "GameScreen")
    assert not window.live.view.transport.playing


def test_hovering_over_a_fight_shows_its_sums_even_after_a_jump(drawn):
    window = Driver(play("league", board=EXAMPLE))
    window.keys("space")
    window.live.seek(2)
    drawn.clear()
    hover(window, 0, 0)
    execute, fireblast = drawn.index("Execute"), drawn.index("Fireblast")
    assert drawn[execute + 1 : execute + 6] == ["200", "100%", "110%", "\u221220%", "180"]
    assert drawn[fireblast + 1 : fireblast + 6] == ["350", "125%", "120%", "+0%", "526"]
    assert "Pyromancer 1 reached level 1." in drawn


def test_every_angel_and_ability_is_drawn_with_a_picture_of_its_own(drawn):
    window = Driver(play("league", board=shipped_scenarios()["Four Corners"]))
    window.wait(30)
    sprites = [sprite_of(name) for name in (*ANGELS, *ABILITY_NAMES)]
    assert set(sprites) <= set(drawn)
    assert len({symbol_picture(name, 24, 24).image.tobytes() for name in sprites}) == 18


@pytest.mark.parametrize(
    "board",
    [b"1 1 L 0 0", b"1 1 L 3 K 0 0 R 0 0 W 0 0 2 ___ LLL", write_scenario(crowd(150, 4, 90))],
    ids=["empty", "crowded and off the map", "large"],
)
def test_odd_scenarios_can_be_watched_zoomed_and_inspected(board):
    window = Driver(play("league", board=board), (800, 600))
    for keys in ("d", "f", "e", "d", "f", "e"):
        window.keys(keys)
        window.wait(0.3)
    assert window.live.run.moves == min(2, window.live.scene.facts["rounds"])


def test_a_dropped_scenario_opens_in_the_viewer(tmp_path):
    (tmp_path / "duel.in").write_text(EXAMPLE)
    window = Driver()
    window.app.drop(str(tmp_path / "duel.in"))
    assert window.live.view.is_spectacle and window.live.scene.board == ("VL",)


def test_the_arena_is_played_by_keys_or_clicks_and_exported(home):
    window = Driver(play("league", seed=3))
    run = window.live.run
    x, y = run.scene().facts["heroes"][0]["position"]
    across = "right" if x < 5 else "left"
    window.click(*hover(window, x, y))
    window.click(*hover(window, 10 * (x < 5), y))
    window.keys("space")
    window.keys("x")
    assert [entry.move for entry in run.history.log] == ["wait", across, "wait"]
    exported = (home / "exports" / "league-3.in").read_bytes()
    assert parse_scenario(exported) == run.world.one(Scenario)


def test_the_class_can_be_picked_until_the_first_move():
    window = Driver(play("league", seed=3), (800, 600))
    window.press("Rogue")
    assert (window.live.run.options.hero, window.live.run.start.seed) == ("rogue", 3)
    window.keys("4 space 1")
    assert (window.live.run.options.hero, window.live.run.moves) == ("wizard", 1)


def test_a_fight_is_shown_before_the_step_and_a_held_key_stops_short_of_it(drawn):
    run = play("league", seed=3, size=7)
    while not (risky := [f for f in run.scene().detail.forecasts if f.move != "wait"]):
        follow_hints(run, 1)
    window, moves, fight = Driver(run), run.moves, risky[0].fight
    hover(window, fight.x, fight.y)
    assert f"{fight.attacks[1].damage:,}" in drawn
    window.app.key_down(risky[0].move, is_repeat=True)
    assert run.moves == moves


def test_an_angel_keeps_its_own_countdown_when_another_is_out_of_view(drawn):
    window = Driver(play("league", seed=3, size=15), (360, 640))
    view, scene = window.live.view, window.live.scene
    near = scene.detail.heroes[0].x, scene.detail.heroes[0].y
    far = next(cell for cell in ((0, 0), (14, 14)) if not view.shows(cell))
    omens = Announced(Placed("Dracula", *far), 77), Announced(Placed("Dracula", *near), 88)
    detail = structs.replace(scene.detail, omens=omens)
    window.live.animator.jump(structs.replace(scene, detail=detail))
    drawn.clear()
    draw_omens(window.app.canvas, view, under_heroes=False)
    assert drawn[-1] == "88"


def test_the_real_window_takes_steps(desktop):
    desktop.open("play", "league", "--seed", 3)
    desktop.keys("space space u space")
    desktop.keys("q")
    save = json.loads(desktop.saved("league", 2).read_bytes())
    assert [move for _, move in save["log"]] == ["wait", "wait"]
