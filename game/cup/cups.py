"""A cup, its daily, and its code: `CUP-` and the generator, the seed and a 20-bit CRC."""

import datetime
import re
import zlib
from typing import NamedTuple

from msgspec import structs

from components.faults import BadInput, quoted
from game.board_codes import ALPHABET, plain_symbols
from game.catalog import find_game
from game.codes import newer_code
from game.cup import generator1
from game.cup.rounds import Round
from game.dailies import date_of_seed, seed_of_date
from game.pasted.tidying import tidy
from game.seeds import LARGEST_SEED
from game.start import Start, new_start
from levels.rng import Rng

PREFIX, ROUNDS = "CUP", 5
GENERATORS = {1: generator1.rounds}
GENERATORS_SINCE: tuple[datetime.date, ...] = ()  # the first daily cup of the second, and so on
_LENGTHS = (12, 20)  # symbols
_GENERATOR_BITS, _CHECK_BITS = 4, 20
_MASK = 0x6A09E667F3BCC908B2FB1366E  # spares a small seed a run of zeros
_START = re.compile(r"(?<![A-Z0-9])C[\s>]*U[\s>]*P", re.IGNORECASE)
_SHAPE = re.compile(r"CUP(?:-[A-Z0-9]{3,5}){2,5}", re.IGNORECASE)
_REACH = 120  # characters over which wrapping may spread a code


class Cup(NamedTuple):
    seed: int
    generator: int = max(GENERATORS)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return GENERATORS[self.generator](self.seed)

    def start(self, number: int) -> Start:
        """Of a round, counted from 0."""
        round, seed = self.rounds[number], Rng(self.seed, "cup round", number).below(10**9)
        start = new_start(find_game(round.game), seed, round.options)
        return structs.replace(start, generator=round.generator, revision=round.revision)

    @property
    def date(self) -> datetime.date | None:
        """The day whose daily cup this is, if any."""
        date = date_of_seed(self.seed)
        return date if date and daily_cup(date) == self else None

    @property
    def title(self) -> str:
        return f"Daily cup {self.date}" if self.date else f"Cup {self.seed}"

    @property
    def code(self) -> str:
        held = self.seed << _GENERATOR_BITS | self.generator
        bits = held << _CHECK_BITS | _checksum(held)
        length = next(n for n in _LENGTHS if bits.bit_length() <= 5 * n)
        symbols = "".join(ALPHABET[(bits ^ _MASK) >> 5 * n & 31] for n in reversed(range(length)))
        return "-".join([PREFIX, *re.findall("....", symbols)])


def daily_cup(date: datetime.date) -> Cup:
    return Cup(seed_of_date(date), 1 + sum(since <= date for since in GENERATORS_SINCE))


def open_cup(code: str) -> Cup:
    if cup := find_cup(code):
        return cup
    raise BadInput(f"{quoted(code.strip())} is not a cup's code, which starts with {PREFIX}.")


def find_cup(text: str) -> Cup | None:
    """The first cup whose code is in `text`. BadInput if there is only a mistyped one."""
    text, mistyped = tidy(text), ""
    for start in _START.finditer(text):
        symbols = plain_symbols(text[start.end() : start.end() + _REACH])
        for length in _LENGTHS:
            if len(symbols) >= length and (cup := _read(symbols[:length])):
                return cup
        shaped = _SHAPE.match(text, start.start())
        if (
            shaped
            and "RUN" not in shaped[0]
            and (shaped[0].isupper() or re.search(r"\d", shaped[0]))
        ):
            mistyped = mistyped or shaped[0]
    if mistyped:
        raise BadInput(f"The code {quoted(mistyped)} is mistyped: its checksum does not match.")
    return None


def _read(symbols: str) -> Cup | None:
    if set(symbols) - set(ALPHABET):
        return None
    bits = sum(ALPHABET.index(symbol) << 5 * n for n, symbol in enumerate(reversed(symbols)))
    held, check = divmod(bits ^ _MASK % 32 ** len(symbols), 1 << _CHECK_BITS)
    if check != _checksum(held):
        return None
    seed, generator = divmod(held, 1 << _GENERATOR_BITS)
    if generator not in GENERATORS or seed > LARGEST_SEED:
        raise newer_code()
    return Cup(seed, generator)


def _checksum(held: int) -> int:
    return zlib.crc32(PREFIX.encode() + held.to_bytes(10)) % (1 << _CHECK_BITS)
