"""Share codes: a starting world, in a form that survives being read aloud.

After the game's prefix come Crockford base-32 symbols. Their bits are: the generator's revision,
the rules' revision, the count of options that differ from their defaults and an index and a value
for each (all Exp-Golomb numbers), then the seed in the bits that remain, then a 20-bit CRC.
"""

import itertools
import re

from components.faults import BadInput, quoted
from game.catalog import GAMES, Game
from game.options import describe
from game.seeds import LARGEST_SEED
from game.start import Start
from levels.rng import Rng

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_SHORTEST, _LONGEST = 12, 60  # symbols
_LONGEST_MESSAGE, _MOST_TRIES = 10_000, 20  # in looking for a code among other words
_CHECK_BITS = 20
_POLYNOMIAL = 0x1C1ACF
_LOOKALIKES = str.maketrans("OIL", "011")
_SEPARATORS = re.compile(r"[\s\-_\u2010-\u2015\u2212\u200b]+")


def share_code(start: Start) -> str | None:
    """None for a game from a board file, which no seed describes."""
    if start.board is not None:
        return None
    changed = []
    for index, option in enumerate(describe(start.game)):
        value = getattr(start.options, option.name)
        if value != option.default:
            changed += [index, value if isinstance(value, int) else option.values.index(value)]
    revisions = [start.generator - 1, start.revision - 1]
    bits = "".join(map(_golomb, [*revisions, len(changed) // 2, *changed]))
    length = max(_SHORTEST, -(-(len(bits) + max(1, start.seed.bit_length()) + _CHECK_BITS) // 5))
    bits += f"{start.seed:0{5 * length - _CHECK_BITS - len(bits)}b}"
    bits = _scramble(bits + _checksum(start.game, bits))
    symbols = "".join(ALPHABET[int(bits[i : i + 5], 2)] for i in range(0, len(bits), 5))
    return "-".join([start.game.prefix, *re.findall(".{1,4}", symbols)])


def is_code_shaped(text: str) -> bool:
    """A game's prefix and about a code's length, so that a mistyped code is never a seed."""
    game, symbols = _split(text)
    if not game or not _SHORTEST - 3 <= len(symbols) <= _LONGEST or not symbols.isalnum():
        return False
    # "minotaur's maze" and "dungeon crawler" are words; a code has a digit or a break after three.
    return (
        any(c.isdigit() for c in text.strip()[3:])
        or not text.strip()[3].isalpha()
        or (_is_sound(game, symbols))
    )


def open_code(text: str) -> Start:
    game, symbols = _split(text)
    if not game:
        prefixes = ", ".join(game.prefix for game in GAMES)
        raise BadInput(f"{quoted(text.strip())} is not a code. Codes start with one of {prefixes}.")
    if not _is_sound(game, symbols):
        raise BadInput(f"The code {quoted(text.strip())} is mistyped: its checksum does not match.")
    try:
        return _read(game, _bits(symbols)[:-_CHECK_BITS])
    except (IndexError, ValueError):
        raise newer_code() from None


def find_share_code(text: str) -> str | None:
    """`text` if it is shaped like a code, or else a code that stands in it among other words."""
    if len(text) <= _LONGEST_MESSAGE and is_code_shaped(text) and _is_sound(*_split(text)):
        return text
    prefixes = "|".join(game.prefix for game in GAMES)
    begins = re.finditer(rf"\b(?:{prefixes})-", text[:_LONGEST_MESSAGE], re.IGNORECASE)
    mistyped = text if len(text) <= _LONGEST_MESSAGE and is_code_shaped(text) else None
    for begin in itertools.islice(begins, _MOST_TRIES):
        code = ""
        for part in text[begin.start() :][: 3 * _LONGEST].split():  # it may be wrapped over lines
            code += re.sub(r"[^\w-].*", "", part)
            if _is_sound(*_split(code)):
                return code
            mistyped = mistyped or (code if is_code_shaped(code) and code.count("-") > 1 else None)
    return mistyped


def newer_code() -> BadInput:
    return BadInput("This code is from a newer version: update Seedcade to open it.")


def _read(game: Game, bits: str) -> Start:
    """Raises IndexError or ValueError for what this version does not know."""

    def number() -> int:
        nonlocal bits
        end = 2 * bits.index("1") + 1
        value, bits = int(bits[:end], 2) - 1, bits[end:]
        return value

    generator, revision = number() + 1, number() + 1
    options: dict[str, int | str] = {}
    for _ in range(number()):
        option, value = describe(game)[number()], number()
        place = option.values.index(value) if isinstance(option.values, range) else value
        options[option.name] = option.values[place]
    seed = int(bits, 2)
    if generator > game.rules.generator or revision > game.rules.revision or seed > LARGEST_SEED:
        raise ValueError
    return Start(game, seed, game.rules.options(**options), generator, revision=revision)


def _split(text: str) -> tuple[Game | None, str]:
    plain = _SEPARATORS.sub("", text).upper().translate(_LOOKALIKES)
    prefixes = {game.prefix.translate(_LOOKALIKES): game for game in GAMES}
    return prefixes.get(plain[:3]), plain[3:]


def _is_sound(game: Game | None, symbols: str) -> bool:
    if not game or not _SHORTEST <= len(symbols) <= _LONGEST or set(symbols) - set(ALPHABET):
        return False
    bits = _bits(symbols)
    return _checksum(game, bits[:-_CHECK_BITS]) == bits[-_CHECK_BITS:]


def _bits(symbols: str) -> str:
    return _scramble("".join(f"{ALPHABET.index(symbol):05b}" for symbol in symbols))


def _golomb(number: int) -> str:
    binary = f"{number + 1:b}"
    return "0" * (len(binary) - 1) + binary


def _scramble(bits: str) -> str:
    """Its own inverse. It spares a small seed a run of zeros, which is hard to count aloud."""
    rng = Rng(0, "code")
    return "".join(str(int(bit) ^ rng.below(2)) for bit in bits)


def _checksum(game: Game, bits: str) -> str:
    """A CRC catches every wrong symbol, and every swap of two neighbours."""
    remainder = 1
    for bit in f"{int.from_bytes(game.prefix.encode()):b}{bits}{'0' * _CHECK_BITS}":
        remainder = remainder << 1 | int(bit)
        if remainder >> _CHECK_BITS:
            remainder ^= _POLYNOMIAL
    return f"{remainder:0{_CHECK_BITS}b}"
