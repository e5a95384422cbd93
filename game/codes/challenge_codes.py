"""Challenge codes: a whole run as one word, `PREFIX-RUN1-<base 64>=`.

The base 64 holds a deflated MessagePack array, `_Packed`, and then a CRC-32 of the prefix and that.
Moves and times are deflated apart, because each has a small alphabet of its own.
"""

import base64
import re
import zlib
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from components.faults import BadInput
from components.play import Status
from components.words import tr
from game.codes.pasted.challenges import challenge_candidates
from game.codes.pasted.tidying import tidy
from game.codes.share_codes import newer_code, open_code, share_code
from game.history.positions import Entry
from game.names import plain_name
from game.playthrough import (
    DAILY_NOTE,
    NAME_NOTE,
    REPEAT_NOTE,
    TRAIL_NOTE,
    WASTED_NOTE,
    Playthrough,
)
from game.start import Start

FORMAT = 1
FITS_A_CHAT = 2000  # characters
MOST_CHARACTERS = 2_000_000
MOST_MOVES = 200_000
MOST_INFLATED = 4 << 20  # bytes, in each of the three deflated parts
HASH_DIGITS = 8
LATEST_STAMP = 10**15  # ms
_ROUNDED_TO = 100  # ms, where no rule reads the stamps
_PARTS = re.compile(r"([A-Z0-9]{3})-RUN([0-9]{1,4})-([A-Za-z0-9+/]*)")
Count = Annotated[int, Meta(ge=0, le=10**15)]
Sealed = TypeVar("Sealed")
Opened = TypeVar("Opened")


class Claim(Struct, frozen=True):
    """A run, and the result that it says its moves give."""

    start: Start
    revision: int
    log: list[Entry]
    status: Status
    score: int
    hash: str  # or its first digits
    undos: int
    hints: int
    clicks: dict[str, str] = {}  # the notes of its wasted clicks and trail, which no code holds
    name: str = ""  # nothing proves this, or the next two
    repeat: bool = False  # the player had played or watched the world before
    daily: bool = False  # it was their first attempt at a daily

    @property
    def ms(self) -> int:
        return self.log[-1].ms if self.log else 0


class _Packed(Struct, array_like=True):
    """The fields of a challenge as stored. Only append: older versions skip unknown ones."""

    code: str
    revision: Count
    status: Status
    score: int
    hash: str
    undos: Count
    hints: Count
    unit: Annotated[int, Meta(ge=1, le=1000)]  # ms
    words: str  # each different move, one a line
    moves: bytes  # deflated numbers, which index `words`
    gaps: bytes  # deflated numbers: the units since the move before
    name: str = ""
    repeat: bool = False
    daily: bool = False


def claim_of(run: Playthrough) -> Claim:
    return Claim(
        run.start,
        run.rules.revision,
        run.history.log[: run.moves],
        run.status,
        run.score,
        run.hash,
        run.undos,
        run.hints,
        {name: run.notes[name] for name in (WASTED_NOTE, TRAIL_NOTE) if name in run.notes},
        name=plain_name(run.notes.get(NAME_NOTE, "")),
        repeat=REPEAT_NOTE in run.notes,
        daily=DAILY_NOTE in run.notes and REPEAT_NOTE not in run.notes,
    )


def encode(claim: Claim) -> str:
    fields = structs.astuple(_pack(claim))
    is_marked = claim.name or claim.repeat or claim.daily
    return seal_packed(claim.start.game.prefix, fields if is_marked else fields[:-3])


def time_unit(start: Start) -> int:
    """The step, in ms, to which a code rounds the times of moves."""
    rules = start.rules
    return rules.real_time.tick_ms if rules.real_time else 1 if rules.timed else _ROUNDED_TO


def stamps_in_units(claim: Claim) -> list[int]:
    """Each move's time in `time_unit` steps. Real time rounds down, to the move's tick."""
    unit = time_unit(claim.start)
    half = 0 if claim.start.rules.real_time else unit // 2
    return [(entry.ms + half) // unit for entry in claim.log]


def _pack(claim: Claim) -> _Packed:
    unit = time_unit(claim.start)
    stamps = [0, *stamps_in_units(claim)]
    words: dict[str, int] = {}
    moves = [words.setdefault(entry.move, len(words)) for entry in claim.log]
    return _Packed(
        str(share_code(claim.start)).replace("-", ""),
        claim.revision,
        claim.status,
        claim.score,
        claim.hash[:HASH_DIGITS],
        claim.undos,
        claim.hints,
        unit,
        "\n".join(words),
        pack_numbers(moves),
        pack_numbers([later - earlier for earlier, later in pairwise(stamps)]),
        claim.name,
        claim.repeat,
        claim.daily,
    )


def seal_packed(prefix: str, packed: object) -> str:
    plain = msgspec.msgpack.encode(packed, enc_hook=str)
    return seal(prefix, _deflate(plain, zlib.Z_DEFAULT_STRATEGY))


def seal(prefix: str, body: bytes) -> str:
    sealed = body + zlib.crc32(prefix.encode() + body).to_bytes(4)
    return f"{prefix}-RUN{FORMAT}-{base64.b64encode(sealed).decode().rstrip('=')}="


def find_challenge(text: str) -> Claim | None:
    """The first whole challenge in `text`. None if there is none; BadInput if none is whole."""
    if len(text) > 2 * MOST_CHARACTERS:
        raise _too_long()
    fault = None
    for candidate in challenge_candidates(tidy(text)):
        try:
            unseal(candidate.code)
        except BadInput as error:
            fault = fault or error
        else:
            return open_challenge(candidate.code)
    if fault:
        raise fault
    return None


def open_challenge(code: str) -> Claim:
    """The run in one challenge, written as `game.opening.find_codes` gives it."""
    if code.startswith("CUP-"):
        raise BadInput(
            tr("This code holds a whole cup. Give it to verify, standings or cup --from.")
        )
    return read_sealed(code, _Packed, _unpack)


def unseal(code: str) -> bytes:
    """Check a code's checksum and return its bytes. BadInput if it is cut or altered."""
    if not (parts := _PARTS.match(code)):
        raise BadInput(
            tr("This challenge code is cut or altered: its first letters are not whole.")
        )
    prefix, version, symbols = parts.groups()
    if int(version) > FORMAT:
        raise newer_code()
    if not code.endswith("="):
        raise BadInput(tr("This challenge code is cut short: a whole one ends in '='."))
    if len(code) > MOST_CHARACTERS:
        raise _too_long()
    body = base64.b64decode(symbols + "==")[:-4] if len(symbols) % 4 != 1 else b""
    if seal(prefix, body) != code:
        raise BadInput(tr("This challenge code is cut or altered: its checksum does not match."))
    return body


def _too_long() -> BadInput:
    return BadInput(
        tr("This is too long: a challenge has at most {most} characters.", most=MOST_CHARACTERS)
    )


def read_sealed(code: str, kind: type[Sealed], read: Callable[[Sealed], Opened]) -> Opened:
    """Unseal a code, decode it as `kind`, and return what `read` makes of that."""
    try:
        return read(msgspec.msgpack.decode(_inflate(unseal(code)), type=kind))
    except (ValueError, IndexError, zlib.error, msgspec.DecodeError, RecursionError):
        raise BadInput(tr("This challenge code is damaged: it holds no run.")) from None


def _unpack(packed: _Packed) -> Claim:
    words = packed.words.split("\n")
    stamps = accumulate(gap * packed.unit for gap in unpack_numbers(packed.gaps))
    moves = unpack_numbers(packed.moves)
    log = [Entry(ms, words[move]) for ms, move in zip(stamps, moves, strict=True)]
    start = open_code(packed.code)
    if packed.revision > start.game.rules.revision:
        raise newer_code()
    if len(packed.hash) != HASH_DIGITS or (log and log[-1].ms > LATEST_STAMP):
        raise ValueError
    claimed = packed.status, packed.score, packed.hash, packed.undos, packed.hints
    claim = Claim(structs.replace(start, revision=packed.revision), packed.revision, log, *claimed)
    name = plain_name(packed.name)
    return structs.replace(claim, name=name, repeat=packed.repeat, daily=packed.daily)


def pack_numbers(numbers: list[int]) -> bytes:
    plain = msgspec.msgpack.encode(numbers)
    ways = (zlib.Z_HUFFMAN_ONLY, zlib.Z_RLE)
    return min((_deflate(plain, strategy) for strategy in ways), key=len)


def unpack_numbers(data: bytes) -> list[int]:
    numbers = msgspec.msgpack.decode(_inflate(data), type=list[Count])
    if len(numbers) > MOST_MOVES:
        raise BadInput(
            tr("This challenge is too long: the limit is {most} moves.", most=MOST_MOVES)
        )
    return numbers


def _deflate(data: bytes, strategy: int) -> bytes:
    deflater = zlib.compressobj(9, wbits=-15, strategy=strategy)
    return deflater.compress(data) + deflater.flush()


def _inflate(data: bytes) -> bytes:
    plain = zlib.decompressobj(wbits=-15).decompress(data, MOST_INFLATED + 1)
    if len(plain) > MOST_INFLATED:
        raise BadInput(
            tr("This challenge is too large: it unpacks past {most} MB.", most=MOST_INFLATED >> 20)
        )
    return plain
