from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.events import Event
from components.grid import Position
from components.play import Component
from components.words import tr

FEWEST_CARDS, MOST_CARDS = 4, 24
CARD_LIMITS = tr("Memory takes {fewest} to {most} cards", fewest=FEWEST_CARDS, most=MOST_CARDS)
LONGEST_SIDE = MOST_CARDS + 1
SHORTEST_DELAY, LONGEST_DELAY = 150, 2500
EMBLEMS, DOG, FACE_DOWN, NO_CARD = "abcdefghijk", "*", "#", "."
ALL_EMBLEMS = EMBLEMS + "l"  # the twelfth is dealt only to 24 cards with no dog

Outcome = Literal["first_try", "streak", "match", "dog", "free_miss", "miss"]


def _side(description: str) -> Meta:
    return Meta(ge=1, le=LONGEST_SIDE, description=description, extra={"note": f"{CARD_LIMITS}."})


class MemoryOptions(Component, tag="memory.options"):
    rows: Annotated[int, _side("Rows times columns gives 4 to 24 cards")] = 4  # English
    columns: Annotated[int, _side("An odd product leaves one cell empty")] = 4  # English
    delay: Annotated[
        int,
        Meta(ge=SHORTEST_DELAY, le=LONGEST_DELAY, description="Milliseconds that a mismatch shows"),
    ] = 1100
    deck: Annotated[
        Literal["classic", "trappist"], Meta(description="Trappist Traditions are more alike")
    ] = "classic"
    players: Annotated[int, Meta(ge=1, le=2, description="Two take turns at one table")] = 1
    opponent: Annotated[
        Literal["none", "tipsy", "merry", "sober"],
        Meta(description="A computer; sober forgets nothing"),
    ] = "none"
    dog: Annotated[
        Literal["pair", "touch", "off"],
        Meta(description="Score to 0 on matching it, on turning it, or never"),
    ] = "pair"
    turns: Annotated[
        Literal["alternate", "keep"], Meta(description="With keep, a match earns another attempt")
    ] = "alternate"


class Card(Component, tag="memory.card"):
    """A card and its face. Its entity also has one of `Hidden`, `Showing` and `Matched`."""

    face: str


class Showing(Component, tag="memory.showing"):
    """Face up and not matched: an attempt's first card, or one of a mismatch."""


class Matched(Component, tag="memory.matched"):
    seat: int
    attempt: int


class Seen(Component, tag="memory.seen"):
    """The number of the latest flip that showed this card."""

    flip: int


class Flip(Component, tag="memory.flip"):
    """The intent to turn this card."""


class Seat(Component, tag="memory.seat"):
    """A player, who has a `Score`."""

    number: int


class Attempts(Component, tag="memory.attempts"):
    """What the score table needs to know of the attempts so far. The players share it."""

    made: int = 0
    misses: int = 0  # that were paid for, since the last match
    streak: int = 0  # matches since the last mismatch
    timer_from: int = 0  # on the `Clock`


class ExtraAttempts(Component, tag="memory.extra_attempts"):
    """How many attempts have been earned by a match, and so did not pass the turn."""

    count: int = 0


class Clock(Component, tag="memory.clock"):
    """The time of the latest flip: the log's stamp, plus any of the computer's time cut short."""

    ms: int = 0
    skipped: int = 0


class Attempted(Event):
    """An attempt has ended, and changed its player's score by `points`."""

    first: int
    second: int
    outcome: Outcome
    points: int
    reason: str


class DogTouched(Event):
    """Turning this dog card changed its player's score by `points`, to 0."""

    card: int
    points: int


class Table(Struct, frozen=True):
    """What Memory's view needs beyond the scene: the cards showing and matched, and the scores."""

    showing: tuple[int, ...]
    matched: dict[int, Matched]
    attempts: Attempts
    names: tuple[str, ...]  # of the seats
    prize: tuple[Outcome, int]  # the most that a match would bring now; the dog's is a loss
    penalty: int  # what a mismatch would cost now
    can_miss: bool = True  # with one pair left, there is no mismatch to make


class Knowledge(Struct, frozen=True):
    """What a player remembers of the table, for choosing a card. Cells are in reading order."""

    recalled: dict[Position, str]  # the faces of unmatched cards that are remembered
    unknown: tuple[Position, ...]  # the other unmatched cards
    turned: Position | None  # the attempt's first card, which is among the recalled
    score: int
    has_rival: bool
    match_keeps_turn: bool = False


class Recall(Struct, frozen=True):
    """A hint's detail: the cards that it points at, and their face if they are a seen pair."""

    cells: tuple[Position, ...]
    advice: str
    face: str = ""
