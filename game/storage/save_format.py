"""A save: versioned JSON that holds a snapshot to resume from and the log that led to it."""

import zlib
from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct, structs

from components.faults import BadInput, brief
from components.play import Status
from components.words import tr
from game.catalog import GAMES, find_game
from game.history.positions import Base, Entry
from game.playthrough import Playthrough
from game.snapshots import decode_snapshot, encode_snapshot
from game.start import Start
from game.start.seeds import parse_seed
from levels.text_files import decode

FORMAT = 1
_LARGE_WORLD = 100_000  # bytes of snapshot. Its moves are too slow to replay for an undo
Count = Annotated[int, Meta(ge=0, le=10**15)]


class DamagedSave(BadInput):
    pass


class NewerSave(BadInput):
    pass


class _Versions(Struct):
    """The version fields, read first so that a newer save is not taken for a damaged one."""

    format: int
    game: str = ""
    generator: Annotated[int, Meta(ge=1)] = 1
    revision: Annotated[int, Meta(ge=1)] = 1


class Heading(_Versions):
    """The fields of a save that are needed to list it without loading its game."""

    status: Status = "playing"
    moves: Count = 0
    summary: str = ""
    world: str = ""
    notes: dict[str, str] = {}
    elapsed_ms: Count = 0
    options: dict[str, int | str] = {}


class _Save(Heading, kw_only=True):
    seed: str
    options: dict[str, int | str]
    board: bytes | None = None
    run: str
    undos: Count = 0
    hints: Count = 0
    log: list[tuple[Count, str]]  # it runs past `moves` by what can be redone
    snapshot: Raw
    base: tuple[Count, Raw] | None = None
    recent: tuple[Count, Raw] | None = None
    check: int = 0
    undo: tuple[int, bytes] | None = None  # a CRC, and the latest undo steps of a large world


def encode_save(run: Playthrough) -> bytes:
    start, snapshot = run.start, encode_snapshot(run.world.snapshot())
    steps = run.history.undo_steps.encode_latest() if len(snapshot) > _LARGE_WORLD else None
    save = _Save(
        format=FORMAT,
        game=run.game.name,
        generator=start.generator,
        revision=run.rules.revision,
        status=run.status,
        moves=run.moves,
        summary=str(run.scene().summary),
        world=start.world_key,
        seed=str(start.seed),
        options=structs.asdict(start.options),
        board=start.board,
        run=run.id,
        undos=run.undos,
        hints=run.hints,
        elapsed_ms=max(run.elapsed_ms, run.stamp),
        notes=run.notes,
        log=list(run.history.log),
        snapshot=Raw(snapshot),
        base=_stored(run.history.base),
        recent=None if steps else _stored(run.history.recent),
    )
    save.check = _check(save)
    save.undo = (zlib.crc32(steps, save.check), steps) if steps else None
    return msgspec.json.encode(save) + b"\n"


def read_heading(data: bytes) -> Heading:
    try:
        text = decode(data)
        if msgspec.json.decode(text, type=_Versions).format > FORMAT:
            raise _from_the_future()
        return msgspec.json.decode(text, type=Heading)
    except NewerSave:
        raise
    except (msgspec.DecodeError, BadInput, RecursionError) as error:
        raise DamagedSave(tr("this is not a whole save ({cause})", cause=brief(error))) from None


def require_known_revisions(heading: Heading) -> None:
    game = next((game for game in GAMES if game.name == heading.game), None)
    if not game:
        raise DamagedSave(tr("this is not a save of any game that this version has"))
    if heading.generator > game.rules.generator or heading.revision > game.rules.revision:
        raise _from_the_future()


def decode_save(data: bytes) -> Playthrough:
    require_known_revisions(read_heading(data))
    try:
        return _resume(msgspec.json.decode(decode(data), type=_Save))
    except (msgspec.DecodeError, BadInput) as error:
        raise DamagedSave(tr("this save is damaged ({cause})", cause=brief(error))) from None
    except Exception:  # a world with parts missing can fail anywhere in its game's code
        raise DamagedSave(tr("this save is damaged (its world is not whole)")) from None


def _resume(save: _Save) -> Playthrough:
    game = find_game(save.game)
    if save.moves > len(save.log) or any(
        at and at[0] > save.moves for at in (save.base, save.recent)
    ):
        raise BadInput(tr("its log is cut short"))
    if save.check != _check(save) and save.check != _check(save, _tidied):
        raise BadInput(tr("its world does not match its checksum"))
    options = msgspec.convert(save.options, game.rules.options)
    seed = parse_seed(str(int(save.seed)))
    start = Start(game, seed, options, save.generator, save.board, save.revision)
    run = Playthrough(start, _restored((save.moves, save.snapshot)), _restored(save.recent))
    run.history.log = [Entry(*entry) for entry in save.log]
    run.history.base = _restored(save.base)
    if save.undo and save.undo[0] == zlib.crc32(save.undo[1], save.check):
        run.history.undo_steps.decode(save.undo[1], save.moves)
    run.id, run.undos, run.hints = save.run, save.undos, save.hints
    run.elapsed_ms, run.notes = save.elapsed_ms, save.notes
    run.scene()
    return run


def _check(save: _Save, form: Callable[[Raw], Raw] = lambda snapshot: snapshot) -> int:
    """The CRC of a save's start and snapshots. The log is checked by being played instead."""
    positions = [at for at in ((save.moves, save.snapshot), save.base, save.recent) if at]
    start = save.game, save.seed, save.options, save.board, save.generator
    trusted = start, [(moves, form(snapshot)) for moves, snapshot in positions]
    return zlib.crc32(msgspec.json.encode(trusted, order="sorted"))


def _tidied(snapshot: Raw) -> Raw:
    """A snapshot encoded afresh, which undoes an editor's change of layout."""
    return Raw(encode_snapshot(decode_snapshot(snapshot)))


def _stored(position: Base | None) -> tuple[int, Raw] | None:
    return (position.moves, Raw(encode_snapshot(position.snapshot))) if position else None


def _restored(stored: tuple[int, Raw] | None) -> Base | None:
    return Base(stored[0], decode_snapshot(stored[1])) if stored else None


def _from_the_future() -> NewerSave:
    return NewerSave(tr("this save is from a newer version: update Seedcade to open it"))
