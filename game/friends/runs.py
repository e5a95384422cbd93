"""The record of a verified run, from which standings are made."""

import datetime
import hashlib
from typing import NamedTuple

import msgspec

from components.play import Status
from game.catalog import find_game
from game.codes.challenge_codes import Claim, encode
from game.codes.share_codes import share_code
from game.cup.cups import Cup
from game.cup.scoring import points_of
from game.dailies import date_of
from game.playthrough import Playthrough
from game.ranking.order import standing_of
from game.storage.scores import Row, row_of


class SharedRun(NamedTuple):
    """A verified run's result, with all that is needed to rank it and no game loaded."""

    id: str
    game: str
    world: str  # `Start.world_id`
    day: str  # of its daily or daily cup, or else when it arrived
    name: str
    status: Status
    score: int
    ms: int
    moves: int
    assisted: bool
    repeat: bool
    standing: float  # by its game's measure
    result: str  # that, as text
    cup: str  # the code of the cup that it is a round of
    points: int  # in that cup
    own: bool
    number: int = 0  # of the round, from 0
    practice: bool = False  # its daily cup was played on another day

    @property
    def is_clean(self) -> bool:
        """Whether it was an unaided first attempt."""
        return not (self.assisted or self.repeat)


class Details(NamedTuple):
    code: str  # of its world
    words: str  # how it ended, which may give the world's secrets away
    challenge: str


class Verified(NamedTuple):
    run: SharedRun
    details: Details


class Part(NamedTuple):
    """Which round of which cup a run is."""

    cup: Cup
    number: int
    is_practice: bool = False


def shared_run(row: Row, part: Part | None, points: int, own: bool = False) -> SharedRun:
    cup, number, is_practice = part or (None, 0, False)
    day = (cup and cup.date) or date_of(find_game(row.game), row.world)
    day = day or datetime.date.fromisoformat(row.date[:10])
    return SharedRun(
        *(row.run, row.game, row.world, day.isoformat(), row.name, row.status, row.score),
        *(row.ms, row.moves, row.assisted, row.repeat, *standing_of(row)),
        cup=cup.code if cup else "",
        points=points,
        own=own,
        number=number,
        practice=is_practice,
    )


def verified(claim: Claim, run: Playthrough, part: Part | None = None) -> Verified:
    """The record of a claim that `run` has replayed, as `part` of a cup if that is given."""
    row = msgspec.structs.replace(row_of(run, claim.name), run=run_id(claim), repeat=claim.repeat)
    points = points_of(part.cup.rounds[part.number], row) if part else 0
    details = Details(share_code(claim.start) or "", row.cause or row.summary, encode(claim))
    return Verified(shared_run(row, part, points), details)


def run_id(claim: Claim) -> str:
    """An id for a run, which is the same whether it came in a challenge or a cup's result."""
    start, moves = claim.start, [entry.move for entry in claim.log]
    marks = str(claim.name), claim.undos, claim.hints, claim.repeat
    identity = start.game.name, start.world_id, moves, claim.ms, marks
    return hashlib.sha256(msgspec.msgpack.encode(identity)).hexdigest()[:24]
