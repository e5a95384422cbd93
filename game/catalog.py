"""The games. Their code loads on demand, so that the menu and the terminal start fast."""

from importlib import import_module
from typing import Any

from msgspec import Struct

from components.faults import BadInput, quoted
from systems.rules import Rules


class Way(Struct, frozen=True):
    """A mode that the menu offers for a game."""

    title: str
    mode: str  # the value of the game's `mode` option
    length: str = ""  # how long it takes, for a card with room to say


class Game(Struct, frozen=True):
    """A game's names and menu entry. Its rules are imported on first use."""

    name: str  # on the command line, in saves and in scores
    package: str  # in components/, levels/, systems/ and game/ui/views/
    prefix: str  # of its share codes
    title: str
    tagline: str
    pasted_board: str = ""  # a pattern that tells its boards from seeds and codes
    ways: tuple[Way, ...] = ()
    replay_files: bool = False  # whether game/replays/ has a package for it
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
        "Dungeon",
        "Find the key, outwit ghosts",
        move_work=600,
        ways=(
            Way("Expedition", "expedition", "15 to 20 minutes"),
            Way("Dash", "dash", "5 minutes"),
        ),
    ),
    Game(
        "mines",
        "mines",
        "MIN",
        "Mines",
        "Tread lightly, count twice",
        r"\d+x\d+\w*:",
        replay_files=True,
        move_work=70,
        worth_keeping=20,
    ),
    Game("2048", "twenty48", "T48", "2048", "Slide, merge, grow", move_work=100, worth_keeping=20),
    Game(
        "gems",
        "gems",
        "GEM",
        "Gems",
        "Match three, start a cascade",
        move_work=1200,
        worth_keeping=10,
        ways=(Way("Classic", "classic"), Way("Climb", "climb"), Way("Blitz", "blitz")),
    ),
    Game("memory", "memory", "MEM", "Memory", "Pair the emblems", move_work=150, worth_keeping=10),
    Game(
        "adventure",
        "adventure",
        "ADV",
        "Adventure",
        "A tale you type, a map you fill",
        move_work=150,
    ),
    Game(
        "league",
        "league",
        "LEA",
        "League",
        "Four heroes, one field",
        ways=(Way("Tactics", "tactics"), Way("Arena", "arena")),
    ),
    Game(
        "chase",
        "chase",
        "CHA",
        "Chase",
        "Gather sparks, outrun ghosts",
        move_work=50,
        worth_keeping=20,
        ways=(Way("Classic", "classic"), Way("Rush", "rush")),
    ),
    Game(
        "hedge",
        "hedge",
        "HED",
        "Hedge",
        "Grow a maze, light it well",
        move_work=5000,
        worth_keeping=3,
        ways=(Way("Siege", "siege", "12 minutes"), Way("Skirmish", "skirmish", "4 minutes")),
    ),
]


def find_game(name: str) -> Game:
    for game in GAMES:
        if game.name == name.lower():
            return game
    names = ", ".join(game.name for game in GAMES)
    raise BadInput(f"There is no game called {quoted(name)}. The games are: {names}.")
