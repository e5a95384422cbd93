"""Cup codes: `CUP-` and, in base 32, any chosen games, the seed, the generator and a CRC."""

import re
import zlib

from components.faults import BadInput, quoted
from components.words import tr
from game.codes.board_codes import ALPHABET, plain_symbols
from game.codes.pasted.tidying import tidy

PREFIX = "CUP"
_LENGTHS = (12, 20)  # symbols
_SEED_BITS, _GENERATOR_BITS, _CHECK_BITS = 63, 4, 20
_MASK = 0x6A09E667F3BCC908B2FB1366E  # spares a small seed a run of zeros
_START = re.compile(r"(?<![A-Z0-9])C[\s>]*U[\s>]*P", re.IGNORECASE)
_SHAPE = re.compile(r"CUP(?:-[A-Z0-9]{3,5}){2,5}", re.IGNORECASE)
_REACH = 120  # characters over which wrapping may spread a code


def cup_code(seed: int, generator: int, games: int = 0) -> str:
    """A cup's code. `games` has a bit for each game that its organiser chose."""
    held = (games << _SEED_BITS | seed) << _GENERATOR_BITS | generator
    bits = held << _CHECK_BITS | _checksum(held)
    length = next(n for n in _LENGTHS if bits.bit_length() <= 5 * n)
    symbols = "".join(ALPHABET[(bits ^ _MASK) >> 5 * n & 31] for n in reversed(range(length)))
    return "-".join([PREFIX, *re.findall("....", symbols)])


def find_cup_code(text: str) -> tuple[int, int, int] | None:
    """The seed, generator and games of the first cup code in `text`. BadInput if mistyped."""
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
        raise BadInput(
            tr("The code {code} is mistyped: its checksum does not match.", code=quoted(mistyped))
        )
    return None


def _read(symbols: str) -> tuple[int, int, int] | None:
    if set(symbols) - set(ALPHABET):
        return None
    bits = sum(ALPHABET.index(symbol) << 5 * n for n, symbol in enumerate(reversed(symbols)))
    held, check = divmod(bits ^ _MASK % 32 ** len(symbols), 1 << _CHECK_BITS)
    if check != _checksum(held):
        return None
    rest, generator = divmod(held, 1 << _GENERATOR_BITS)
    games, seed = divmod(rest, 1 << _SEED_BITS)
    return seed, generator, games


def _checksum(held: int) -> int:
    return zlib.crc32(PREFIX.encode() + held.to_bytes(10)) % (1 << _CHECK_BITS)
