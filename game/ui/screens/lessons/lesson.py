"""A lesson as its file gives it."""

import re
from collections.abc import Callable
from functools import cache

import msgspec
from msgspec import Struct, structs

from assets import FOLDER
from components.words import from_data
from game.catalog import Game
from game.playthrough import Playthrough
from game.start import new_start

Cell = tuple[int, int]
LESSONS = FOLDER / "lessons"


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """One sentence, and the moves that it waits for. A lesson's last step has none."""

    say: str  # `{flag}` stands for the key of that command
    touch: str = ""  # said instead in the narrow layout
    play: str = ""  # moves between semicolons. Those between bars are as good as each other
    at: tuple[Cell, ...] = ()  # where to move
    see: tuple[Cell, ...] = ()  # what the sentence speaks of
    press: tuple[str, ...] = ()  # ids of controls. The last that is on screen is pointed at
    arrow: str = ""  # a direction, drawn from the first cell of `at`
    until: int = 0  # in real time, the ms at which the game stops again

    @property
    def moves(self) -> list[list[str]]:
        turns = filter(None, self.play.split(";"))
        return [[move.strip() for move in turn.split("|")] for turn in turns]

    def words(self, key_of: Callable[[str], str], by_touch: bool = False) -> str:
        """The sentence, with each command in braces replaced by its key."""
        text = self.touch if by_touch and self.touch else self.say
        return from_data(text, **{name: key_of(name) for name in re.findall(r"{(\w+)}", text)})


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    steps: tuple[Step, ...]
    modes: tuple[str, ...] = ()  # that it teaches, if it is not its game's general lesson
    seed: int = 1
    generator: int = 1
    revision: int = 1
    options: dict[str, int | str] = {}
    board: str = ""
    before: str = ""  # moves that are made before it begins
    is_free: bool = False  # other moves are allowed too, and the asked ones in any order

    def opening(self, game: Game) -> Playthrough:
        start = new_start(game, self.seed, self.options, self.board.encode() or None)
        run = Playthrough(structs.replace(start, generator=self.generator, revision=self.revision))
        for move in filter(None, self.before.split(";")):
            run.play(move)
        return run


@cache
def lessons_of(game: Game) -> dict[str, Lesson]:
    """A game's lessons by name: PACKAGE, and PACKAGE-MODE for a mode that has its own."""
    paths = (path for path in LESSONS.glob("*.toml") if path.stem.split("-")[0] == game.package)
    return {p.stem: msgspec.toml.decode(p.read_bytes(), type=Lesson) for p in sorted(paths)}


def lesson_name(game: Game, mode: object) -> str:
    """The name of the lesson that teaches this mode, or "" if the game has none."""
    lessons = lessons_of(game)
    general = game.package if game.package in lessons else ""
    return next((name for name, lesson in lessons.items() if mode in lesson.modes), general)
