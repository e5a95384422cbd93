"""The screen for what a player has pasted or dropped."""

from game.challenges import Claim
from game.cup.cups import Cup
from game.playthrough import Playthrough
from game.start import Start
from game.ui.playing.shell import Offer
from game.ui.screens.challenge import ChallengeScreen
from game.ui.screens.chat import ChatScreen
from game.ui.screens.cup import CupScreen
from game.ui.screens.first_attempts import before_playing
from game.ui.screens.screen import Navigator


def open_offer(app: Navigator, offer: Offer) -> None:
    if isinstance(offer, Claim):
        app.push(ChallengeScreen(app, offer))
    elif isinstance(offer, Cup):
        app.push(CupScreen(app, offer))
    elif isinstance(offer, Start):
        before_playing(app, offer, lambda: app.play(Playthrough(offer)))
    else:
        app.push(ChatScreen(app, offer))
