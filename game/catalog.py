"""The games. Their code loads on demand, so that the menu and the terminal start fast."""

from importlib import import_module
from typing import Any

from msgspec import Struct

from components.faults import BadInput, quoted
from components.words import tr, tr_as
from systems.rules import Rules


class Game(Struct, frozen=True):
    """A game's names and menu entry. Its rules are imported on first use."""

    name: str  # on the command line, in saves and in scores
    package: str  # in components/, levels/, systems/ and game/ui/views/
    prefix: str  # of its share codes
    title: str
    tagline: str
    pasted_board: str = ""  # a pattern that tells its boards from seeds and codes
    replay_files: bool = False  # whether game/replays/ has a package for it
    is_english_only: bool = False  # its story and parser are not translated
    worth_keeping: int = 1  # moves. A shorter run is dropped when another takes its place
    move_work: int = 2000  # about the microseconds of a move, for the limit on checking a code

    @property
    def rules(self) -> Rules[Any]:
        rules: Rules[Any] = import_module(f"systems.{self.package}.rules").RULES
        return rules


GAMES = [
    Game(
        "dungeon",
        "dungeon",
        "DUN",
        tr("Dungeon"),
        tr("Find the key, outwit ghosts"),
        move_work=600,
    ),
    Game(
        "mines",
        "mines",
        "MIN",
        tr("Mines"),
        tr("Tread lightly, count twice"),
        r"\d+x\d+\w*:",
        replay_files=True,
        move_work=70,
        worth_keeping=20,
    ),
    Game(
        "2048", "twenty48", "T48", "2048", tr("Slide, merge, grow"), move_work=100, worth_keeping=20
    ),
    Game(
        "gems",
        "gems",
        "GEM",
        tr("Gems"),
        tr("Match three, start a cascade"),
        move_work=1200,
        worth_keeping=10,
    ),
    Game(
        "memory",
        "memory",
        "MEM",
        tr("Memory"),
        tr("Pair the emblems"),
        move_work=150,
        worth_keeping=10,
    ),
    Game(
        "adventure",
        "adventure",
        "ADV",
        tr("Adventure"),
        tr_as(
            "the story is in English only, and a translation of this line must say so",
            "A tale you type, a map you fill",
        ),
        move_work=150,
        is_english_only=True,
    ),
    Game(
        "league",
        "league",
        "LEA",
        tr("League"),
        tr("Four heroes, one field"),
    ),
    Game(
        "chase",
        "chase",
        "CHA",
        tr("Chase"),
        tr("Gather sparks, outrun ghosts"),
        move_work=50,
        worth_keeping=20,
    ),
    Game(
        "hedge",
        "hedge",
        "HED",
        tr("Hedge"),
        tr("Grow a maze, light it well"),
        move_work=5000,
        worth_keeping=3,
    ),
]


def find_game(name: str) -> Game:
    for game in GAMES:
        if game.name == name.lower():
            return game
    names = ", ".join(game.name for game in GAMES)
    raise BadInput(
        tr(
            "There is no game called {text}. The games are: {names}.",
            text=quoted(name),
            names=names,
        )
    )
