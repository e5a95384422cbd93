import pytest

from game.storage.save_format import decode_save, encode_save
from game.ui.drawing.sprites import definitions
from game.ui.input.events import Pointer
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.views.adventure.picture import room_sprite, thing_sprite
from game.ui.views.adventure.prompt import completions
from levels.adventure.reader import story
from tests.adventure.story import LEAVE, facts, start, until
from tests.playing import follow_hints
from tests.ui.driver import Driver


def enter(window, line):
    window.type(line)
    window.keys("enter")


def typed(view):
    return [passage.text for passage in view.transcript.passages if passage.voice == "typed"]


def zones(window):
    return [zone.id for zone in window.app.top.zones]


def test_letters_type_and_the_move_button_plays():
    window = Driver(start())
    window.type("w")
    assert (window.live.run.moves, window.live.view.field.text) == (0, "w")
    window.press("Move")
    assert facts(window.live.run)["room"] == "bedroom"
    enter(window, "quhn")
    assert window.live.view.transcript.passages[-1].voice == "refused"
    enter(window, "Quit.")
    assert window.screen == "MenuScreen"


def test_history_keeps_the_draft_and_tab_cycles():
    window = Driver(start())
    field = window.live.view.field
    enter(window, "look")
    enter(window, "e")
    window.type("take pea")
    for keys, shown in (("up", "e"), ("up up", "look"), ("down down", "take pea")):
        window.keys(keys)
        assert field.text == shown
    window.keys("tab")
    assert field.text == "take peanut-butter"
    window.keys("ctrl+u l o tab")
    first = field.text
    window.keys("tab")
    assert (first, field.text) == ("look", "lock")


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("e then inv", ["e then inventory"]),
        ("take the brass k", ["take the brass key"]),
        ("give it to p", ["give it to pym"]),
        ("go no", ["go north"]),
        ("take zz", []),
    ],
)
def test_completion(line, offers):
    assert completions(line, ["brass key", "iron key", "mrs pym"]) == offers


def test_exits_and_the_map_can_be_clicked():
    window = Driver(start())
    assert "North" not in zones(window) and "map kitchen" not in zones(window)
    for id in ("East", "West", "West", "map kitchen"):
        window.press(id)
    assert (facts(window.live.run)["room"], window.live.run.moves) == ("kitchen", 5)


def test_every_hinted_move_has_a_click():
    run = start()
    while run.status == "playing":
        scene, move = run.scene(), run.hint().move
        things = (*scene.detail.here, *scene.detail.carried)
        clicks = [each for thing in things for each in thing.moves]
        clicks += [f"go {way}" for way in scene.facts["exits"]]
        if move.startswith("dial"):
            assert "dial" in clicks
        elif move not in clicks:
            state = follow_hints(run, 1).scene()
            run.play("undo")
            assert any(leads_to(run, click) == state for click in clicks), move
        follow_hints(run, 1)


def leads_to(run, move):
    if run.play(move).refusal:
        return None
    scene = run.scene()
    run.play("undo")
    return scene


def test_the_mouse_dials_the_combination():
    run = until("dial")
    number = run.hint().move.split()[1]
    window = Driver(run, (800, 600))
    for id in ("thing strongbox", "dial", *(f"key {digit}" for digit in number), "key Dial"):
        window.press(id)
    assert "brass key" in facts(run)["things"] and "menu" not in zones(window)


def test_the_transcript_comes_back_after_a_load():
    window = Driver(start())
    for line in ("go east", "take peanut-butter", "eat peanut-butter"):
        enter(window, line)
    loaded = Driver(decode_save(encode_save(window.live.run)))
    assert loaded.live.view.transcript.passages == window.live.view.transcript.passages
    loaded.keys("up")
    assert loaded.live.view.field.text == "eat peanut-butter"


def test_a_long_transcript_comes_back_between_frames_and_scrolls():
    window = Driver(start("e; w;" * 230))
    view = window.live.view
    enter(window, "i")
    window.wait(3)
    assert typed(view) == ["go east", "go west"] * 230 + ["i"]
    window.keys("pageup")
    paged = view.transcript.scrolled
    window.app.point(Pointer("scroll", 600, 300, scroll=1))
    assert view.transcript.scrolled > paged > 0
    enter(window, "i")
    assert view.transcript.scrolled == 0


def test_a_log_that_no_longer_replays_leaves_the_room_to_read():
    save = encode_save(start("e; take jar")).replace(b"take peanut-butter", b"take ruby")
    passages = Driver(decode_save(save)).live.view.transcript.passages
    assert "in your kitchen" in passages[0].text


def test_a_replay_shows_the_story_so_far_wherever_it_jumps():
    window = Driver()
    window.app.push(replay := ReplayScreen(window.app, start(LEAVE)))
    log = [entry.move for entry in replay.live.run.history.log]
    for moves in (7, 2, 0, 8):
        replay.live.seek(moves)
        assert typed(replay.live.view) == log[:moves]
    replay.live.play("redo")
    assert typed(replay.live.view) == log and replay.live.run.moves == len(log)


def test_a_still_picture_adds_only_the_refusal_that_ended_a_chain():
    run = start()
    result = run.play("lock bike then north")
    view = Driver(run).live.view
    told = len(view.transcript.passages)
    view.played("", result)
    assert view.transcript.passages[told:] == [("refused", result.refusal.reason)]


def test_every_room_and_thing_has_a_picture_of_its_own():
    sprites = [*map(room_sprite, story().rooms), *map(thing_sprite, story().things)]
    assert all(name.startswith("adv-") for name in sprites)
    assert len({definitions()[name].partition(">")[2] for name in sprites}) == len(sprites)


def test_typing_in_the_real_window(desktop):
    desktop.open("play", "adventure", "--seed", 1)
    desktop.keys("w Return t a k e space r u Tab Return")
    desktop.saved("adventure", 2)
    desktop.click(1200, 573)
    run = decode_save(desktop.saved("adventure", 3).read_bytes())
    assert (facts(run)["room"], facts(run)["inventory"]) == ("living room", ["ruby"])
