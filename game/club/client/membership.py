"""`club/membership.json`: which club the player has joined, and as whom."""

import msgspec
from msgspec import Struct

from components.faults import BadInput, printable
from components.words import tr
from game.storage.files import make_folder, read_file, write_file
from game.storage.settings import membership_path

FORMAT = 1


class Membership(Struct, frozen=True):
    url: str
    token: str
    member: int
    name: str
    club: str
    since: str  # the day of joining. Earlier results are not sent
    pages: str = ""  # only in the club's own processes: the address that the browser uses
    is_signed_out: bool = False  # by the organiser
    format: int = FORMAT

    @property
    def is_hosted(self) -> bool:
        """Whether this app runs on the club's own server, for a browser."""
        return bool(self.pages)

    @property
    def address(self) -> str:
        return self.pages or self.url


def load_membership() -> Membership | None:
    if not (path := membership_path()).exists():
        return None
    try:
        membership = msgspec.json.decode(read_file(path, 1 << 20), type=Membership)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        words = tr(
            "{file} is damaged. Ask the club's organiser for a new link.", file=printable(path)
        )
        raise BadInput(words) from None
    if membership.format > FORMAT:
        raise BadInput(tr("{file} is from a newer version: update Seedcade.", file=printable(path)))
    return membership


def store_membership(membership: Membership) -> None:
    if not membership.is_hosted:
        make_private_folder()
        write_file(membership_path(), msgspec.json.encode(membership))


def make_private_folder() -> None:
    """Make the folder of the membership, which other users may not read."""
    make_folder(membership_path().parent, 0o700)
