"""Scenario files: reading them as people save them, and writing them."""

import re
from collections.abc import Collection

from components.faults import BadInput, quoted
from components.league import ANGELS, CLASSES, STEPS, TERRAINS, Placed, Scenario
from components.plurals import counted
from levels.text_files import decode

LONGEST_SIDE = 10_000
MOST_CELLS = 25_000_000
MOST_HEROES = 100_000
MOST_ROUNDS = 1_000_000
MOST_MOVES = 50_000_000  # heroes times rounds
MOST_ANGELS = 1_000_000

# A word, which runs on over commas that have spaces beside them.
_TOKEN = re.compile(r"[^\s,]+(?:[^\S\n]*,[^\S\n]*[^\s,]*){0,4}|,")
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_ANGEL_NAMES = {name.lower(): name for name in ANGELS}


class _Tokens:
    """Reads a scenario a token at a time, so that each size is checked before its data is read."""

    def __init__(self, text: str) -> None:
        self._text, self._matches = text, _TOKEN.finditer(text)
        self._next = next(self._matches, None)
        self._at = 0

    @property
    def ended(self) -> bool:
        return self._next is None

    def fault(self, expected: str, found: str) -> BadInput:
        line = self._text.count("\n", 0, self._at) + 1
        return BadInput(f"line {line}: expected {expected}, and found {found}")

    def take(self, expected: str) -> str:
        if not (match := self._next):
            raise self.fault(expected, "the end of the file")
        self._at, self._next = match.start(), next(self._matches, None)
        return match[0]

    def number(self, what: str, least: int, most: int, why: str = "") -> int:
        expected = f"{what}, from {least} to {most:,}{why}"
        return self.within(self.take(expected), least, most, expected)

    def within(self, token: str, least: int, most: int, expected: str) -> int:
        if not (_NUMBER.fullmatch(token) and least <= int(token) <= most):
            raise self.fault(expected, quoted(token))
        return int(token)

    def letters(self, what: str, count: int, known: Collection[str]) -> str:
        *most, last = known
        choice = f"{', '.join(most)} or {last}"
        expected = f"{what}, {counted(count, 'letter')} of {choice}"
        token = self.take(expected)
        if len(token) != count:
            length = counted(len(token), "character")
            raise self.fault(expected, f"{quoted(token)}, which has {length}")
        if stray := re.search(f"[^{''.join(known)}]", token, re.IGNORECASE | re.ASCII):
            place = f" as letter {stray.start() + 1} of {quoted(token)}" * (count > 1)
            raise self.fault(expected, quoted(stray[0]) + place)
        return token.upper()


def parse_scenario(data: bytes) -> Scenario:
    tokens = _Tokens(decode(data))
    height = tokens.number("the number of rows", 1, LONGEST_SIDE)
    widest = min(LONGEST_SIDE, MOST_CELLS // height)
    why = f" (the limit is {MOST_CELLS:,} cells)" * (widest < LONGEST_SIDE)
    width = tokens.number("the number of columns", 1, widest, why)
    terrain = tuple(tokens.letters(f"row {y} of the map", width, TERRAINS) for y in range(height))
    heroes = tokens.number("the number of heroes", 0, MOST_HEROES)
    starts = tuple(_start(tokens, hero, width, height) for hero in range(heroes))
    longest = min(MOST_ROUNDS, MOST_MOVES // max(1, heroes))
    why = f" (the limit is {MOST_MOVES:,} moves)" * (longest < MOST_ROUNDS)
    rounds = range(1, 1 + tokens.number("the number of rounds", 0, longest, why))
    moves = tuple(
        tokens.letters(f"the moves of round {n}", heroes, STEPS) if heroes else "" for n in rounds
    )
    if rounds and tokens.ended:
        return Scenario(terrain, starts, moves, ((),) * len(rounds), stage=1)
    angels, room = [], MOST_ANGELS
    for n in rounds:
        count = tokens.number(f"the number of angels in round {n}", 0, room)
        angels.append(tuple(_angel(tokens, n, width, height) for _ in range(count)))
        room -= count
    if not tokens.ended:
        expected = "the end of the file"
        raise tokens.fault(expected, f"{quoted(tokens.take(expected))} left over")
    return Scenario(terrain, starts, moves, tuple(angels))


def write_scenario(scenario: Scenario) -> bytes:
    lines = [
        f"{len(scenario.terrain)} {len(scenario.terrain[0])}",
        *scenario.terrain,
        str(len(scenario.starts)),
        *(f"{start.name} {start.y} {start.x}" for start in scenario.starts),
        str(len(scenario.moves)),
        *scenario.moves,
    ]
    if scenario.stage == 2:
        for angels in scenario.angels:
            lines.append(" ".join([str(len(angels)), *(f"{a.name},{a.y},{a.x}" for a in angels)]))
    return "".join(f"{line}\n" for line in lines).encode()


def _start(tokens: _Tokens, hero: int, width: int, height: int) -> Placed:
    kind = tokens.letters(f"the class of hero {hero}", 1, CLASSES)
    y = tokens.number(f"a row on the map for hero {hero} to start in", 0, height - 1)
    x = tokens.number(f"a column on the map for hero {hero} to start in", 0, width - 1)
    return Placed(kind, x, y)


def _angel(tokens: _Tokens, round: int, width: int, height: int) -> Placed:
    expected = f"an angel of round {round}, as Name,row,column"
    token = tokens.take(expected)
    parts = [part.strip() for part in token.split(",")]
    if len(parts) != 3:
        raise tokens.fault(expected, quoted(token))
    if not (name := _ANGEL_NAMES.get(parts[0].lower())):
        raise tokens.fault(f"an angel's name ({', '.join(ANGELS)})", quoted(parts[0]))
    place = f"on the map for {name}, from 0 to"
    y = tokens.within(parts[1], 0, height - 1, f"a row {place} {height - 1}")
    x = tokens.within(parts[2], 0, width - 1, f"a column {place} {width - 1}")
    return Placed(name, x, y)
