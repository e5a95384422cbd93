"""Gems, Memory and Mines in the made-up language, in states that the walk does not reach."""

import random
import re
from unittest import mock

import pytest

from components.faults import BadInput
from components.gems import PUZZLES
from components.words import from_stored, shown, use_catalog
from game.catalog import GAMES
from game.review.moves import rate_latest
from game.ui.drawing.canvas import Canvas
from game.ui.screens.lessons.lesson import lessons_of
from game.ui.screens.lessons.screen import LessonScreen
from levels.gems.lines import legal_swaps
from levels.gems.puzzles import level
from systems.gems.cells import board_of
from systems.gems.hint import move_of
from tests.friends.people import by_hand
from tests.languages.made_up import made_up, speak, watching_text
from tests.languages.test_made_up import NOT_WORDS, english
from tests.playing import play
from tests.ui.driver import Driver
from tests.ui.layout import SIZES, layout_faults
from tests.ui.walk import walk_to


def in_english(texts):
    return [text for text in texts if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", text))]


def any_move(run, chance):
    if run.game.name == "gems":
        return move_of(chance.choice(legal_swaps(board_of(run.world))))
    verb = "flip" if run.game.name == "memory" else chance.choice(["open", "flag", "flag", "chord"])
    scene = run.scene()
    return f"{verb} {chance.randrange(scene.width)} {chance.randrange(scene.height)}"


def words_of_a_game(game, seed, options):
    """All that the rules say in a game that is played partly at random."""
    run, chance = play(game, seed=seed, **options), random.Random(seed)
    for _ in range(8 if game == "gems" else 80):
        if run.status != "playing":
            break
        hint = run.rules.hint(run.world)
        move = any_move(run, chance) if chance.random() < 0.3 else hint.move
        yield hint.reason
        result = run.play(move)
        yield from (run.scene().summary, *(said.text for said in result.said))
        if not result.refusal:
            rating = rate_latest(run)
            yield from (rating.reason, rating.fault, rating.topic)


MODES = [
    ("mines", {"guessing": "allowed", "mines": 14}),
    ("mines", {"start": "any"}),
    ("memory", {"dog": "touch"}),
    ("memory", {"opponent": "merry"}),
    ("memory", {"players": 2}),
    *(("gems", {"mode": mode}) for mode in ("classic", "puzzle", "climb")),
]


@pytest.mark.parametrize(("game", "options"), MODES)
def test_the_rules_say_nothing_in_english(game, options):
    use_catalog(*english())
    said = {text for seed in range(2) for text in words_of_a_game(game, seed, options)}
    assert len(said) > 10
    assert in_english(map(shown, said)) == []


@pytest.mark.parametrize(("game", "options"), MODES)
def test_a_stored_summary_and_ending_read_as_fresh_ones_do(game, options):
    use_catalog(*english())
    runs = [
        by_hand(play(game, **options).start, moves=n) for n in (0, 3, 12 if game == "gems" else 99)
    ]
    for text in (text for run in runs for text in (run.scene().summary, run.cause)):
        assert shown(from_stored(str(text))) == shown(text)


@pytest.mark.parametrize(
    ("game", "board"),
    [
        *(("mines", board) for board in ("*.\n.", "*2\n..", "*q\n..", "3x3:0,0,uzz", "\0")),
        *(("memory", board) for board in ("a b\nb c", "a #\nb b", "a a b\nb", "a a")),
        *(("gems", board) for board in ("a b", "z", "moves = ", "name = 'x'\nfoo = 1")),
    ],
)
def test_a_bad_board_is_refused_in_the_players_language(game, board):
    use_catalog(*english())
    with pytest.raises(BadInput) as raised:
        play(game, board=board)
    assert in_english([re.sub(r"'.*?'|: name.*|TOML", "", shown(raised.value.words))]) == []


def overflows(window):
    """The paragraphs that are taller than their room."""
    found, draw = [], Canvas.paragraph

    def measured(canvas, text, rect, *others, **named):
        if (height := draw(canvas, text, rect, *others, **named)) > rect.h + 2:
            found.append(f"at {window.size}, {height:.0f} high in {rect.h:.0f}: {text}")
        return height

    with mock.patch.object(Canvas, "paragraph", measured):
        window.frame()
    return found


def faults_on(window):
    with watching_text() as (drawn, clipped):
        faults = []
        for window.size in SIZES:
            faults += overflows(window) + layout_faults(window)
    return [*faults, *in_english(drawn), *(f"clipped: {text}" for text in clipped)]


def _lost_mines():
    run = play("mines", "auto", seed=5)
    y, x = divmod(run.scene(True).detail.truth.index("*"), 9)
    run.play(f"open {x} {y}")
    return run


STATES = {
    "mines hint": (lambda: play("mines", "auto", seed=5), "h h"),
    "mines chances": (lambda: play("mines", "auto", seed=5, start="any"), "o o"),
    "mines won": (lambda: by_hand(play("mines").start), ""),
    "mines lost": (_lost_mines, ""),
    "mines review": (_lost_mines, "v"),
    "memory hint": (lambda: play("memory", opponent="sober", dog="touch"), "h"),
    "memory refusal": (lambda: play("memory", players=2), "space space"),
    "memory duel won": (lambda: by_hand(play("memory", opponent="merry").start), ""),
    "gems hint": (lambda: play("gems", mode="puzzle", level=40), "h"),
    "gems puzzle": (lambda: play("gems", mode="puzzle", level=25), ""),
    "gems climb": (lambda: play("gems", mode="climb"), ""),
    "gems solved": (lambda: by_hand(play("gems", mode="puzzle").start), ""),
}


@pytest.mark.parametrize("name", STATES)
def test_a_state_has_no_english_and_clips_no_words(name):
    run, keys = STATES[name]
    window = Driver(run(), SIZES[0])
    speak(window, *english())
    window.wait(5 * (window.live.run.status != "playing"))
    window.keys(keys)
    window.wait(1)
    assert faults_on(window) == []


def test_every_puzzle_has_a_name_that_fits_the_picker():
    window = walk_to("puzzles", SIZES[0])
    speak(window, *english())
    with watching_text() as (drawn, clipped):
        for number in range(1, PUZZLES + 1):
            window.app.top.choose("level", number)
            window.frame()
    names = [made_up(level(number).caption.name) for number in range(1, PUZZLES + 1)]
    assert drawn >= set(names) and not clipped.intersection(names)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_step_of_a_lesson_fits_its_bar(game):
    window = Driver(None, SIZES[0])
    speak(window, *english())
    faults = []
    for lesson in lessons_of(game).values():
        window.app.push(screen := LessonScreen(window.app, game, lesson, lambda: None))
        for window.size in SIZES:
            for screen.live.number in range(len(lesson.steps)):
                faults += overflows(window)
    assert faults == []
