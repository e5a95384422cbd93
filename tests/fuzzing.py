"""Our readers, as functions of bytes. Each must give a result or a plain refusal.

`python -m tests.fuzzing TARGET [libFuzzer flags]` runs atheris on one.
"""

import base64
import contextlib
import sys
import tempfile
import zlib
from functools import partial
from pathlib import Path

if __name__ == "__main__":
    import atheris

    _instrumenting = atheris.instrument_imports(include=["game", "levels", "systems"])
    _instrumenting.__enter__()  # for good: games are imported on demand

from components.faults import BadInput
from game.catalog import GAMES
from game.challenges import challenge_code
from game.challenges.verifying import Disagreement, replay
from game.codes.challenge_codes import find_challenge, seal
from game.codes.share_codes import share_code
from game.opening import find_code
from game.playthrough import Playthrough
from game.replays.files import read_replay, write_replay
from game.start import new_start
from game.start.seeds import parse_seed
from game.storage import settings
from game.storage.save_format import decode_save, encode_save
from tests.playing import play

GOLDEN = Path(__file__).parent / "golden"


def code(data):
    text = data.decode(errors="replace")
    find_code(text) or parse_seed(text)


def sealed_challenge(data):
    """Past the checksum, which would turn nearly every mutation away."""
    claim = find_challenge(seal("T48", zlib.compress(data, wbits=-15)))
    with contextlib.suppress(Disagreement):
        list(replay(claim, Playthrough(claim.start)))


def save(data):
    run = decode_save(data)
    for line in ("undo", "redo", "auto"):
        run.play(line)
    encode_save(run)


def board(game, data):
    run = Playthrough(new_start(game, 1, board=data))
    run.scene()
    run.play("auto")


def rawvf(data):
    with contextlib.suppress(Disagreement):
        if claim := read_replay("game.rawvf", data):
            list(replay(claim, Playthrough(claim.start)))


def moves(game, data):
    run = play(game.name)
    for line in data.decode(errors="replace").split("\n")[:12]:
        run.play(line)
    run.scene()


def _codes():
    run = play("2048", "auto; auto")
    return [text.encode() for text in (share_code(run.start), challenge_code(run), "1,234")]


def _challenges():
    codes = [challenge_code(play(game.name, "auto; auto")) for game in GAMES]
    return [zlib.decompressobj(-15).decompress(base64.b64decode(c[9:] + "==")) for c in codes]


def _boards(game):
    if game.name == "league":
        return [b"2 2\nLV\nDW\n2\nK 0 0\nW 0 1\n2\nR_\nDU\n1 LifeGiver,0,1\n0\n"]
    written = "\n".join(play(game.name).scene(reveal=True).board).encode()
    if game.name == "mines":
        return [written, b"4x4:0,0,u0031", bytes([4, 4, 0, 2, 3, 3, 1, 2])]
    return [written]


def _rawvfs():
    run = play("mines", "open 0 0; flag 2 0; question 2 1; chord 1 0", board="..*\n...", win="open")
    return [write_replay(run, "game.rawvf")]


def _moves(game):
    log = play(game.name, "auto;" * 4).history.log
    return ["\n".join([*(entry.move for entry in log), "undo", "@99999 auto"]).encode()]


# Each target's reader, and what makes its sound inputs.
TARGETS = {
    "codes": (code, _codes),
    "challenges": (sealed_challenge, _challenges),
    "saves": (save, lambda: [file.read_bytes() for file in sorted(GOLDEN.glob("*.save.json"))]),
    "rawvf": (rawvf, _rawvfs),
    "settings": (settings._decode, lambda: [(GOLDEN / "home" / "settings.json").read_bytes()]),
    **{f"{g.name} moves": (partial(moves, g), partial(_moves, g)) for g in GAMES},
    **{f"{g.name} boards": (partial(board, g), partial(_boards, g)) for g in GAMES if g.rules.load},
}


def read(target, data):
    """True for a result, and False for a plain refusal."""
    try:
        TARGETS[target][0](data)
    except BadInput as refusal:
        assert 0 < len(str(refusal)) < 600 and str(refusal).count("\n") <= 1
        return False
    return True


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, sound in enumerate(TARGETS[sys.argv[1]][1]()):
            Path(corpus, str(number)).write_bytes(sound)
        atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], lambda data: read(sys.argv[1], data))
        atheris.Fuzz()
