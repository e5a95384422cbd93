"""The protocol through which a live game and its view use the app."""

from typing import TYPE_CHECKING, Protocol

from game.cup.cups import Cup
from game.filing import Filing
from game.playthrough import Playthrough
from game.start import Start
from game.storage.saves import Slot
from game.storage.settings import Settings
from game.storage.writer import Writer
from game.ui.drawing.canvas import Canvas
from game.ui.input.keymap import Keymap
from game.ui.playing.host import Host
from game.ui.widgets.controls import Zone
from game.ui.widgets.frames import Frames

if TYPE_CHECKING:
    from game.codes.challenge_codes import Claim
    from game.codes.pasted.invitations import Invitation

    Offer = Claim | Start | Cup | Invitation | str  # text is a chat


class ClubTie(Protocol):
    """The app's tie to the player's club. Without a club, none of its code is loaded."""

    is_hosted: bool  # the app runs on the club's server

    @property
    def address(self) -> str: ...
    def nudge(self) -> None: ...
    def tick(self) -> None: ...
    def stop(self) -> None: ...


class Shell(Frames, Protocol):
    canvas: Canvas
    host: Host
    keymap: Keymap
    keys_down: dict[str, str | None]
    settings: Settings
    writer: Writer
    filing: Filing
    club: ClubTie | None

    @property
    def mouse(self) -> tuple[float, float]: ...
    @property
    def zones(self) -> list[Zone]: ...
    def cue(self, name: str, rise: int = 0) -> None: ...
    def go_home(self) -> None: ...
    def notify(self, text: str, colour: str = "moon") -> None: ...
    def present(self, offer: "Offer") -> None: ...
    def play(self, run: Playthrough, slot: Slot | None = None) -> None: ...
