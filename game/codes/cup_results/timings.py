"""A run's times in few bytes: some moves keep their stamps, and the rest are spread between."""

from itertools import accumulate, pairwise

from msgspec import Struct

from game.codes.challenge_codes import (
    LATEST_STAMP,
    Claim,
    pack_numbers,
    stamps_in_units,
    time_unit,
    unpack_numbers,
)
from game.history.positions import Entry
from game.playthrough import Playthrough

_TENTH = 100  # ms


class Timing(Struct, array_like=True):
    """The times of a run's moves, as deflated lists with an entry for each time kept."""

    moves: bytes  # since the one before
    tenths: bytes  # of a second, since the one before
    rests: bytes  # the ms past its tenth


def stamps_that_count(claim: Claim) -> set[int]:
    """The numbers, from 1, of the moves whose exact time matters, and of the last."""
    counting = {len(claim.log)}
    if claim.start.rules.real_time:
        counting.update(range(1, len(claim.log)))
    elif claim.start.rules.timed:
        run = Playthrough(claim.start)
        for number, entry in enumerate(claim.log, start=1):
            run.history.append(Entry(entry.ms + 1, entry.move))
            later = run.world.snapshot()
            run.history.seek(number - 1)
            run.history.append(entry)
            counting |= {number} if run.world.snapshot() != later else set()
    return counting


def timing_of(claim: Claim, counting: set[int], every: int) -> Timing:
    """Pack a run's times: exactly for the `counting` moves, and roughly for one in `every`."""
    kept, unit = [(0, 0)], time_unit(claim.start)
    for number, units in enumerate(stamps_in_units(claim), start=1):
        ms = units * unit
        if number in counting:
            kept.append((number, ms))
        elif number % every == 0:
            kept.append((number, max(kept[-1][1], ms - ms % _TENTH)))
    steps = list(pairwise(kept))
    return Timing(
        pack_numbers([later[0] - earlier[0] for earlier, later in steps]),
        pack_numbers([later[1] // _TENTH - earlier[1] // _TENTH for earlier, later in steps]),
        pack_numbers([ms % _TENTH for _, ms in kept[1:]]),
    )


def stamps_of(timing: Timing, moves: int) -> list[int]:
    """Every move's time, filling in those not kept. ValueError if the count is wrong."""
    counts, tenths, rests = map(unpack_numbers, (timing.moves, timing.tenths, timing.rests))
    kept = [_TENTH * at + rest for at, rest in zip(accumulate(tenths), rests, strict=True)]
    if sum(counts) != moves or max(kept, default=0) > LATEST_STAMP:
        raise ValueError
    return [
        earlier + (later - earlier) * step // count
        for (earlier, later), count in zip(pairwise([0, *kept]), counts, strict=True)
        for step in range(1, count + 1)
    ]
