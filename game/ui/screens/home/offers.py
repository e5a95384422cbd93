"""The screen for what a player has pasted or dropped."""

from typing import TYPE_CHECKING

from game.codes.challenge_codes import Claim
from game.codes.pasted.invitations import Invitation
from game.cup.cups import Cup
from game.playthrough import Playthrough
from game.start import Start
from game.ui.screens.cup.screen import CupScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.friends.chat import ChatScreen
from game.ui.screens.runs.challenge import ChallengeScreen
from game.ui.screens.runs.first_attempts import before_playing

if TYPE_CHECKING:
    from game.ui.playing.shell import Offer


def open_offer(app: Navigator, offer: "Offer") -> None:
    if isinstance(offer, Claim):
        app.push(ChallengeScreen(app, offer))
    elif isinstance(offer, Cup):
        app.push(CupScreen(app, offer))
    elif isinstance(offer, Start):
        before_playing(app, offer, lambda: app.play(Playthrough(offer)))
    elif isinstance(offer, Invitation):
        from game.ui.screens.club.joining import JoinScreen

        app.push(JoinScreen(app, offer))
    else:
        app.push(ChatScreen(app, offer))
