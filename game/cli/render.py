"""`seedcade render`: the window's picture of a game, with no display."""

import argparse
import io
import re
from collections import deque
from collections.abc import Generator

from tqdm import tqdm

from components.faults import BadInput, quoted
from game.challenges.verifying import Disagreement, replay
from game.cli.play_arguments import add_play, play_moves, write_save
from game.cli.start_arguments import add_start, open_with_claim
from game.cli.state import Report
from game.codes.challenge_codes import Claim
from game.languages import use_language
from game.storage.files import require_place, write_file
from game.ui.still import draw_still, film

SMALLEST_SIDE, LARGEST_SIDE = 64, 4096


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)
    add_play(parser)
    add = parser.add_argument
    add("--out", required=True, metavar="FILE", help="a .png of the position, or a .gif of the run")
    add("--size", metavar="WxH", help="in pixels (1280x720; 960x540 for a GIF)")
    add("--theme", choices=("dark", "light"), default="dark")
    add("--replay", action="store_true", help="play the moves of the challenge that --from gives")


def run(chosen: argparse.Namespace) -> int:
    is_film = chosen.out.lower().endswith(".gif")
    if not (is_film or chosen.out.lower().endswith(".png")):
        raise BadInput(f"--out must end in .png or .gif, and {quoted(chosen.out)} does not.")
    require_place(chosen.out)
    size = _parse_size(chosen.size or ("960x540" if is_film else "1280x720"))
    use_language()
    opened, claim = open_with_claim(chosen)
    report = Report(opened, chosen.reveal)
    has_moves = chosen.moves or chosen.moves_file is not None
    if claim and (chosen.replay or (is_film and not has_moves)):
        _play_challenge(report, claim)
    play_moves(report, chosen)
    write_save(report, chosen)
    if is_film:
        write_file(chosen.out, _with_progress(film(report.run, size, chosen.reveal, chosen.theme)))
    else:
        picture = io.BytesIO()
        draw_still(report.run, size, chosen.reveal, report.last, chosen.theme).save(picture, "png")
        write_file(chosen.out, picture.getvalue())
    if chosen.json and not chosen.trace:
        report.print_json()
    return 0


def _play_challenge(report: Report, claim: Claim) -> None:
    try:
        deque(replay(claim, report.run), maxlen=0)
    except Disagreement as disagreement:
        raise BadInput(str(disagreement)) from None


def _with_progress(work: Generator[float, None, bytes]) -> bytes:
    with tqdm(total=100, bar_format="{l_bar}{bar}| {remaining}", disable=None) as bar:
        try:
            while True:
                bar.update(round(100 * next(work)) - bar.n)
        except StopIteration as end:
            return bytes(end.value)


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})[x\u00d7]([0-9]{1,9})", text.strip().lower())
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise BadInput(
            f"--size takes WxH, each from {SMALLEST_SIDE} to {LARGEST_SIDE}, not {quoted(text)}."
        )
    return int(match[1]), int(match[2])
