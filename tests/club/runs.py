"""Quick runs to send to a club."""

import datetime

from msgspec import structs

from game.catalog import find_game
from game.codes.challenge_codes import encode, open_challenge
from game.cup.cups import daily_cup
from game.start import new_start
from tests.friends.people import code_of, cup_runs, message_of

DAY = datetime.date(2026, 11, 5)
CUP = daily_cup(DAY)


def memory_code(seed, name="", **how):
    return code_of(new_start(find_game("memory"), seed, {"rows": 4, "columns": 4}), name, **how)


def altered(code, **changes):
    return encode(structs.replace(open_challenge(code), **changes))


def short_cup(name, cup=CUP, moves=40):
    """A cup's message. Memory is won, and the slower rounds are given up."""
    return message_of(cup, cup_runs(cup, name, moves=moves), name)


def code_in(message):
    return message.splitlines()[-1]
