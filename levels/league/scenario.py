"""Scenario files: reading them as people save them, and writing them."""

import re
from collections.abc import Collection

from components.faults import BadInput, quoted
from components.league import ANGELS, CLASSES, STEPS, TERRAINS, Placed, Scenario
from components.words import joined, tr, tr_count
from levels.text_files import decode, fault_at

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
_ROW_FOR = {name: tr("a row on the map for {name}", name=name) for name in ANGELS}
_COLUMN_FOR = {name: tr("a column on the map for {name}", name=name) for name in ANGELS}


class _Tokens:
    """Reads a scenario a token at a time, so that each size is checked before its data is read."""

    def __init__(self, text: str) -> None:
        self._text, self._matches = text, _TOKEN.finditer(text)
        self._next = next(self._matches, None)
        self._at = 0

    @property
    def ended(self) -> bool:
        return self._next is None

    def take(self) -> str:
        """The next token, or "" at the end of the file."""
        if not (match := self._next):
            return ""
        self._at, self._next = match.start(), next(self._matches, None)
        return match[0]

    def fault(self, expected: str, token: str, found: str = "") -> BadInput:
        """The error for a token. `found` describes it, where quoting it is not enough."""
        line = self._text.count("\n", 0, self._at) + 1
        found = (found or quoted(token)) if token else tr("the end of the file")
        return fault_at(
            line, tr("expected {expected}, and found {found}", expected=expected, found=found)
        )

    def number(self, what: str, least: int, most: int, why: str = "") -> int:
        return self.within(self.take(), what, least, most, why)

    def within(self, token: str, what: str, least: int, most: int, why: str = "") -> int:
        if not (_NUMBER.fullmatch(token) and least <= int(token) <= most):
            raise self.fault(
                joined(
                    [tr("{what}, from {least} to {most}", what=what, least=least, most=most), why]
                ),
                token,
            )
        return int(token)

    def letters(self, what: str, count: int, known: Collection[str]) -> str:
        token, found = self.take(), ""
        if len(token) != count:
            found = tr_count(
                "{text}, which has {count} character",
                "{text}, which has {count} characters",
                len(token),
                text=quoted(token),
            )
        elif stray := re.search(f"[^{''.join(known)}]", token, re.IGNORECASE | re.ASCII):
            if count > 1:
                found = tr(
                    "{letter} as letter {number} of {text}",
                    letter=quoted(stray[0]),
                    number=stray.start() + 1,
                    text=quoted(token),
                )
        else:
            return token.upper()
        *most, last = known
        expected = tr_count(
            "{what}, {count} letter of {letters} or {last}",
            "{what}, {count} letters of {letters} or {last}",
            count,
            what=what,
            letters=", ".join(most),
            last=last,
        )
        raise self.fault(expected, token, found)


def parse_scenario(data: bytes) -> Scenario:
    tokens = _Tokens(decode(data))
    height = tokens.number(tr("the number of rows"), 1, LONGEST_SIDE)
    widest = min(LONGEST_SIDE, MOST_CELLS // height)
    why = tr_count("(the limit is {count} cell)", "(the limit is {count} cells)", MOST_CELLS) * (
        widest < LONGEST_SIDE
    )
    width = tokens.number(tr("the number of columns"), 1, widest, why)
    terrain = tuple(
        tokens.letters(tr("row {row} of the map", row=y), width, TERRAINS) for y in range(height)
    )
    heroes = tokens.number(tr("the number of heroes"), 0, MOST_HEROES)
    starts = tuple(_start(tokens, hero, width, height) for hero in range(heroes))
    longest = min(MOST_ROUNDS, MOST_MOVES // max(1, heroes))
    why = tr_count("(the limit is {count} move)", "(the limit is {count} moves)", MOST_MOVES) * (
        longest < MOST_ROUNDS
    )
    rounds = range(1, 1 + tokens.number(tr("the number of rounds"), 0, longest, why))
    moves = tuple(
        tokens.letters(tr("the moves of round {round}", round=n), heroes, STEPS) if heroes else ""
        for n in rounds
    )
    if rounds and tokens.ended:
        return Scenario(terrain, starts, moves, ((),) * len(rounds), stage=1)
    angels, room = [], MOST_ANGELS
    for n in rounds:
        count = tokens.number(tr("the number of angels in round {round}", round=n), 0, room)
        angels.append(tuple(_angel(tokens, n, width, height) for _ in range(count)))
        room -= count
    if not tokens.ended:
        token = tokens.take()
        raise tokens.fault(
            tr("the end of the file"), token, tr("{text} left over", text=quoted(token))
        )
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
    kind = tokens.letters(tr("the class of hero {hero}", hero=hero), 1, CLASSES)
    y = tokens.number(tr("a row on the map for hero {hero} to start in", hero=hero), 0, height - 1)
    x = tokens.number(
        tr("a column on the map for hero {hero} to start in", hero=hero), 0, width - 1
    )
    return Placed(kind, x, y)


def _angel(tokens: _Tokens, round: int, width: int, height: int) -> Placed:
    token = tokens.take()
    parts = [part.strip() for part in token.split(",")]
    if len(parts) != 3:
        raise tokens.fault(tr("an angel of round {round}, as Name,row,column", round=round), token)
    if not (name := _ANGEL_NAMES.get(parts[0].lower())):
        raise tokens.fault(
            tr("an angel's name ({names})", names=", ".join(ANGELS)), token, quoted(parts[0])
        )
    y = tokens.within(parts[1] or token, _ROW_FOR[name], 0, height - 1)
    x = tokens.within(parts[2] or token, _COLUMN_FOR[name], 0, width - 1)
    return Placed(name, x, y)
