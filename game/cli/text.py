"""`seedcade text`: any game, with no window."""

import argparse
import contextlib
import io
import re
import shutil
import signal
import sys
import textwrap
from typing import NoReturn

from game.cli.play_arguments import add_play, play_moves, write_save
from game.cli.start_arguments import add_start, open_start
from game.cli.state import Report
from game.cli.story_report import StoryReport
from game.codes.share_codes import seed_code
from game.names import check_name
from game.playthrough import NAME_NOTE
from game.processes.leaving import when_told_to_leave

_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right"}
_WIDEST_PROSE = 78


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)
    add_play(parser)
    parser.add_argument("--name", metavar="NAME", help="the player, in the challenge")


def run(chosen: argparse.Namespace) -> int:
    opened = open_start(chosen)
    report = (StoryReport if opened.rules.parser else Report)(
        opened, chosen.reveal, _prompts(chosen)
    )
    if chosen.name is not None:
        report.run.notes[NAME_NOTE] = check_name(chosen.name.strip())
    with when_told_to_leave(_interrupt) if chosen.save is not None else contextlib.nullcontext():
        try:
            _play(report, chosen)
        except (KeyboardInterrupt, SystemExit, OSError):  # the last, when nobody reads any more
            write_save(report, chosen)
            raise
        write_save(report, chosen)
    return 0


def _interrupt(number: int) -> NoReturn:
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


def _prompts(chosen: argparse.Namespace) -> bool:
    """Whether a person is playing at a terminal, and not a script."""
    scripted = chosen.moves or chosen.moves_file is not None or chosen.json or chosen.trace
    return not scripted and sys.stdin.isatty()


def _play(report: Report, chosen: argparse.Namespace) -> None:
    prompts = _prompts(chosen)
    play_moves(report, chosen)
    if report.run.rules.parser and not (chosen.json or chosen.trace):
        _tell(report, prompts)
    elif chosen.json and not chosen.trace:
        report.print_json()
    elif not chosen.trace:
        report.print_text()
        if prompts:
            _prompt(report)


def _prompt(report: Report) -> None:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  (importing it gives `input` history and line editing)
    print("Type a move, or hint, auto, undo, redo or quit.")
    while True:
        try:
            line = input("> ").strip()
        except EOFError:
            print()
            return
        if line.lower() in ("q", "quit"):
            return
        if line:
            report.refused = []
            report.play(_KEYS.get(line, line))
            report.print_text()


def _tell(report: Report, prompts: bool) -> None:
    """Print or converse in a game played in sentences, with a recap after a load."""
    if not report.last.said:
        report.play("recap")
    if prompts:
        _converse(report)
    else:
        report.print_text()


def _converse(report: Report) -> None:
    """Prompt for sentences and print the replies, until `quit` or the end of input."""
    heard: dict[str, None] = {}
    _edit_lines(heard)
    if code := seed_code(report.run.start):
        print(f"[{code}]")
    while True:
        told = "\n".join(said.text for said in report.last.said)
        heard |= dict.fromkeys(re.findall(r"[a-z][a-z-]+", told.lower()))
        print(f"\n{_wrapped(told, shutil.get_terminal_size().columns)}\n", flush=True)
        if any(said.id == "quit" for said in report.last.said):
            return
        try:
            while not (line := input("> ")).strip():
                pass
        except EOFError:
            print()
            return
        report.play(line)


def _wrapped(text: str, columns: int) -> str:
    width = max(20, min(_WIDEST_PROSE, columns - 1))
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))
    return "\n".join(lines)


def _edit_lines(heard: dict[str, None]) -> None:
    """Set up line editing, in which Tab completes any word that the story has used."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")

    def complete(start: str, index: int) -> str | None:
        words = [word for word in heard if start and word.startswith(start.lower())]
        return f"{words[index]} " if index < len(words) else None

    if sys.platform == "win32":  # its console edits lines itself
        return
    with contextlib.suppress(ImportError):
        import readline  # importing it gives `input` history and line editing

        readline.set_completer(complete)
        readline.set_completer_delims(" ,.;")
        is_libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
