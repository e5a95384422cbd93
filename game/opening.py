"""From what a player hands over, a file or a code, to a playthrough or a claim."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from components.faults import BadInput, printable, quoted
from components.words import tr
from game.catalog import GAMES, Game
from game.codes.challenge_codes import Claim, claim_of, find_challenge, open_challenge, unseal
from game.codes.pasted.challenges import challenge_candidates
from game.codes.pasted.cup_messages import messages_without_codes
from game.codes.pasted.tidying import tidy
from game.codes.share_codes import find_share_code, open_code, share_codes_in
from game.playthrough import Playthrough
from game.replays.files import read_replay
from game.start import Start, new_start
from game.start.seeds import draw_seed
from game.storage.files import read_file
from game.storage.save_format import decode_save
from levels.text_files import decode, text_of

Found = Claim | Start | Playthrough
_SAVE_FIELD = re.compile(r'"(?:format|snapshot)"\s*:')


class Code(NamedTuple):
    """Text that looks like a code, in a standard form however it was wrapped or escaped."""

    text: str
    is_challenge: bool

    def open(self) -> Claim | Start:
        """The run or world in the code. BadInput says if it is damaged or from a newer version."""
        return open_challenge(self.text) if self.is_challenge else open_code(self.text)


def find_codes(text: str) -> Iterator[Code]:
    """Every share code and challenge in any amount of text, in order, damaged ones too."""
    text, done = tidy(text), 0
    for challenge in challenge_candidates(text):
        yield from (Code(code, False) for _, code in share_codes_in(text[done : challenge.start]))
        yield Code(challenge.code, True)
        try:
            unseal(challenge.code)
            done = challenge.end
        except BadInput:
            done = challenge.sure_end
    yield from (Code(code, False) for _, code in share_codes_in(text[done:]))


def find_code(text: str) -> Claim | Start | None:
    """The code of either kind that is anywhere in `text`. BadInput if it is mistyped."""
    if claim := find_challenge(text):
        return claim
    if code := find_share_code(text):
        return open_code(code)
    if complaints := messages_without_codes(tidy(text)):
        raise BadInput(complaints[0])
    return None


def open_board(start: Start, path: Path | str) -> Playthrough:
    """Start a game on the board in a file, which may be a replay file."""
    replay = _in_replay(path, data := read_file(path), start.game)
    return _on_board(start, path, (replay and replay.start.board) or data)


def _in_replay(path: Path | str, data: bytes, game: Game | None = None) -> Claim | None:
    try:
        return read_replay(path, data, game)
    except BadInput as error:
        raise in_file(path, error) from None


def _on_board(start: Start, path: Path | str, board: bytes) -> Playthrough:
    try:
        return Playthrough(structs.replace(start, board=board))
    except BadInput as error:
        raise in_file(path, error) from None


def open_found(found: Found) -> Playthrough:
    """A playthrough for what was found: a code's starting world, or a save resumed."""
    if isinstance(found, Playthrough):
        return found
    return Playthrough(found.start if isinstance(found, Claim) else found)


def open_claim(source: str) -> Claim:
    found = read_source(source)
    if isinstance(found, Start):
        raise BadInput(
            tr("A share code holds a world and no run. Give a challenge code or a save.")
        )
    return found if isinstance(found, Claim) else claim_of(found)


def open_dropped(path: str, likeliest: Game) -> Found:
    """Open a dropped save, code, replay or board. Boards are tried on `likeliest` first."""
    if replay := _in_replay(path, data := read_file(path)):
        return replay
    if _holds_save_or_code(data):
        return _in_data(path, data)
    faults = []
    for game in sorted(GAMES, key=lambda game: game != likeliest):
        try:
            return _on_board(new_start(game, draw_seed()), path, data)
        except BadInput as fault:
            faults.append(fault)
    raise faults[0]


def _holds_save_or_code(data: bytes) -> bool:
    try:
        text = decode(data)
    except BadInput:
        return False  # some boards are not text
    return text.lstrip().startswith("{") or any(find_codes(text))


def in_file(path: Path | str, error: BadInput) -> BadInput:
    return BadInput(f"{printable(path)}: {str(error).removesuffix('.')}.")


def read_source(source: str) -> Found:
    """Open `source`, which is a code, or the path of a save, a replay or a file of codes."""
    if not os.path.exists(source):
        if found := find_code(source):
            return found
        raise BadInput(tr("{text} is neither a code nor a file.", text=quoted(source, 200)))
    return _in_replay(source, data := read_file(source)) or _in_data(source, data)


def _in_data(path: str, data: bytes) -> Found:
    try:
        text = text_of(data)
        is_json = text.lstrip().startswith("{")  # a save, or the state that `--json` prints
        if not (is_json and _SAVE_FIELD.search(text)) and (found := find_code(text)):
            return found
        if is_json:
            return decode_save(data)
        raise BadInput(tr("this is not a save, and it holds no code"))
    except BadInput as error:
        raise in_file(path, error) from None
