"""`seedcade serve`: run a club."""

import argparse
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING

from components.faults import BadInput, quoted
from game.club.server.limits import MOST_PLAYERS, PROCESS_BYTES
from game.names import check_name, plain_name
from game.storage.files import data_folder

if TYPE_CHECKING:
    from game.club.server.serving import Links

_ADDRESS = re.compile(r"https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--data", type=Path, metavar="DIR", help="the club's folder; hosted-club in the data folder"
    )
    add("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets the network in")
    add("--port", type=int, metavar="N", help="the last one used, or 8642; 0 is any that is free")
    add("--name", default="", metavar="CLUB", help="the club's name, which is kept")
    add("--url", default="", metavar="URL", help="its address behind a proxy, for its links")
    add("--players", type=int, default=MOST_PLAYERS, metavar="N", help="in browsers at once")
    add("--json", action="store_true", help="print one JSON object when it is ready")
    add("--player", action="store_true", help=argparse.SUPPRESS)  # the club starts these itself


def run(chosen: argparse.Namespace) -> int:
    if chosen.player:
        return _be_a_player()
    from game.club.server.serving import Options, serve  # which a player's process does not need

    url = chosen.url.lower().rstrip("/")
    if url and not _ADDRESS.fullmatch(url):
        raise BadInput(
            f"{quoted(url, 80)} is not an address like https://club.example, with no path."
        )
    if not 0 <= (chosen.port or 0) <= 65_535:
        raise BadInput("A port is a number from 0 to 65535.")
    if chosen.players < 0 or not chosen.host:
        raise BadInput("--host cannot be empty, and --players cannot be negative.")
    folder, name = chosen.data or data_folder() / "hosted-club", plain_name(check_name(chosen.name))
    options = Options(folder, chosen.host, chosen.port, name, url, chosen.players)
    serve(options, _print_json if chosen.json else _print)
    return 0


def _print_json(_: str, links: "Links") -> None:
    print(json.dumps(links._asdict()), flush=True)


def _print(name: str, links: "Links") -> None:
    import segno

    print(f"{name} is open at {links.url}. Ctrl+C closes it.")
    if links.url.startswith("http://127."):
        print("Only this computer can reach it. --host 0.0.0.0 lets your network in.")
    print(f"\nSend friends this invitation, or show them its code:\n\n  {links.invite}\n")
    segno.make(links.invite).terminal(compact=True, border=2)
    print(
        f"\nKeep this link to yourself. It is the organiser's:\n\n  {links.organiser}", flush=True
    )


def _be_a_player() -> int:
    from filelock import FileLock

    from game.processes.confining import confine
    from game.ui.remote.channel import Channel
    from game.ui.remote.session import Session

    confine(PROCESS_BYTES)
    with FileLock("playing.lock", timeout=15):  # a killed server's process may still be saving
        Session(Channel()).run()
    return 0
