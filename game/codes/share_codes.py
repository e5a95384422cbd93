"""Share codes: a starting world, in a form that survives being read aloud.

After the game's prefix come Crockford base-32 symbols. Their bits are: the generator's revision,
the rules' revision, the count of options that differ from their defaults and an index and a value
for each (all Exp-Golomb numbers), then the seed in the bits that remain, then a 20-bit CRC.
"""

import functools
import re
from collections.abc import Iterator
from itertools import accumulate

from msgspec import structs

from components.faults import BadInput, quoted
from components.words import tr
from game.catalog import GAMES, Game
from game.codes.board_codes import (
    ALPHABET,
    board_code,
    board_codes_in,
    is_board_code,
    open_board_code,
    plain_symbols,
)
from game.codes.pasted.shares import LONGEST, Candidate, share_candidates
from game.codes.pasted.tidying import tidy
from game.start import Start
from game.start.options import describe
from game.start.seeds import LARGEST_SEED
from levels.rng import Rng

_SHORTEST = 12  # symbols
_CHECK_BITS = 20
_POLYNOMIAL = 0x1C1ACF
_GAMES = {plain_symbols(game.prefix): game for game in GAMES}


def share_code(start: Start) -> str | None:
    """The code that opens this start. It holds any board file; None if that is too large."""
    code = str(seed_code(structs.replace(start, board=None)))
    return code if start.board is None else board_code(code, start.board)


def seed_code(start: Start) -> str | None:
    """The short share code of a generated world. None for a game from a board file."""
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


def open_code(text: str) -> Start:
    if is_board_code(tidy(text)) and not _is_sound(*_split(text)):
        code, board = open_board_code(tidy(text))
        return structs.replace(_open_seed_code(code), board=board)
    return _open_seed_code(text)


def _open_seed_code(text: str) -> Start:
    game, symbols = _split(text)
    if not game:
        prefixes = ", ".join(game.prefix for game in GAMES)
        raise BadInput(
            tr(
                "{text} is not a code. Codes start with one of {prefixes}.",
                text=quoted(text.strip()),
                prefixes=prefixes,
            )
        )
    if not _is_sound(game, symbols):
        raise BadInput(
            tr(
                "The code {text} is mistyped: its checksum does not match.",
                text=quoted(text.strip()),
            )
        )
    try:
        return _read(game, _bits(symbols)[:-_CHECK_BITS])
    except (IndexError, ValueError):
        raise newer_code() from None


def find_share_code(text: str) -> str | None:
    """The first valid share code in `text`, or else the first mistyped one."""
    mistyped = None
    for _, code in share_codes_in(tidy(text)):
        if is_board_code(code) or _is_sound(*_split(code)):
            return code
        mistyped = mistyped or code
    return mistyped


def share_codes_in(text: str) -> Iterator[tuple[int, str]]:
    """The position and text of each share code in tidied text, valid or mistyped."""
    done = 0
    for start, end, board in (*board_codes_in(text), (len(text), len(text), "")):
        yield from ((done + at, code) for at, code in _seed_codes_in(text[done:start]))
        if board:
            yield start, board
        done = end


def _seed_codes_in(text: str) -> Iterator[tuple[int, str]]:
    done, symbols = 0, len(plain_symbols(text))
    for candidate in share_candidates(text):
        if candidate.start < done:
            continue
        alone = symbols == 3 + sum(len(group.symbols) for group in candidate.groups)
        if count := _sound_groups(candidate):
            done = candidate.groups[count - 1].end
        if count := count or candidate.shaped_like_a_code(alone):
            yield candidate.start, candidate.written(count)


def newer_code() -> BadInput:
    return BadInput(tr("This code is from a newer version: update Seedcade to open it."))


def _read(game: Game, bits: str) -> Start:
    """Decode a code's bits. Raises IndexError or ValueError if it is from a newer version."""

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
    plain = plain_symbols(tidy(text))
    return _GAMES.get(plain[:3]), plain[3:]


def _is_sound(game: Game | None, symbols: str) -> bool:
    return game is not None and len(symbols) in _sound_lengths(game, symbols)


def _sound_groups(candidate: Candidate) -> int:
    """How many of its groups make a code whose checksum matches, or 0."""
    groups = [group.symbols for group in candidate.groups]
    game = _GAMES[plain_symbols(candidate.prefix)]
    lengths = _sound_lengths(game, plain_symbols("".join(groups)))
    ends = enumerate(accumulate(map(len, groups)), start=1)
    return max((count for count, end in ends if end in lengths), default=0)


def _sound_lengths(game: Game, symbols: str) -> list[int]:
    """Each length at which the start of `symbols` has a matching checksum."""
    remainder, lengths = _first_remainder(game.prefix), []
    for length, (symbol, mask) in enumerate(zip(symbols, _MASKS, strict=False), start=1):
        if (value := ALPHABET.find(symbol)) < 0:
            break
        remainder = remainder << 5 | value ^ mask
        remainder = remainder & (1 << _CHECK_BITS) - 1 ^ _CARRIES[remainder >> _CHECK_BITS]
        if not remainder and length >= _SHORTEST:
            lengths.append(length)
    return lengths


def _bits(symbols: str) -> str:
    return _scramble("".join(f"{ALPHABET.index(symbol):05b}" for symbol in symbols))


def _golomb(number: int) -> str:
    binary = f"{number + 1:b}"
    return "0" * (len(binary) - 1) + binary


def _scramble(bits: str) -> str:
    """Scramble or unscramble bits, so that a small seed has no run of zeros to read aloud."""
    rng = Rng(0, "code")
    return "".join(str(int(bit) ^ rng.below(2)) for bit in bits)


def _checksum(game: Game, bits: str) -> str:
    """The 20-bit CRC of a code's bits. It catches any wrong symbol or swap of neighbours."""
    zeros = "0" * _CHECK_BITS
    return f"{_remainder(f'{_first_remainder(game.prefix):b}{bits}{zeros}'):0{_CHECK_BITS}b}"


@functools.cache
def _first_remainder(prefix: str) -> int:
    return _remainder(f"1{int.from_bytes(prefix.encode()):b}")


def _remainder(bits: str) -> int:
    remainder = 0
    for bit in bits:
        remainder = remainder << 1 | int(bit)
        if remainder >> _CHECK_BITS:
            remainder ^= _POLYNOMIAL
    return remainder


# For checking a symbol at a time: each place's scrambling, and what the CRC's top five bits leave.
_MASKS = [int(bits, 2) for bits in re.findall(".{5}", _scramble("0" * 5 * LONGEST))]
_CARRIES = [_remainder(f"{top << _CHECK_BITS:b}") for top in range(32)]
