"""Fetches hints, chances and the verdict on a loss from the solver."""

from msgspec import structs

from components.mines import Minefield, Percentages, Review
from game.playthrough import NO_HELP, Result
from game.ui.playing.live_game import LiveGame
from game.ui.views.mines.thinking import Thinker, remember
from systems.mines.scene import hint_of
from systems.mines.solver import advise, look_back, percentages


class Helper:
    def __init__(self, live: LiveGame) -> None:
        self.live, self._thinker = live, Thinker(live.app)
        self.warned_of = ""  # the command that has to be given again to take effect
        self.wants_hint = self.shows_chances = False
        self.chances: Percentages | None = None  # while they are shown, and once they are known
        self._looked_back: Review | None = None

    @property
    def _field(self) -> Minefield:
        field: Minefield = self.live.scene.detail
        return field

    @property
    def review(self) -> Review | None:
        """The finished game's review, with the slow verdict on a loss once that is known."""
        return self._looked_back or self._field.review

    def ask(self, command: str, warns: bool) -> None:
        """Give a hint or toggle the chances.

        With `warns`, the first ask only says that it would assist.
        """
        live = self.live
        if not live.run.allows_help:
            return live.app.notify(NO_HELP, "ember")
        if warns and not (live.run.assisted or live.is_watched) and self.warned_of != command:
            self.warned_of = command
            return live.app.cue("thud")
        self.warned_of = ""
        if command == "hint":
            self.wants_hint = True
        else:
            self.shows_chances = not self.shows_chances
            if self.shows_chances:
                count_as_help(live)
        self.think()

    def position_changed(self) -> None:
        self.warned_of, self.wants_hint, self._looked_back = "", False, None
        self._thinker.forget(advise)
        self._thinker.forget(look_back)

    def already_looked_back(self) -> None:
        """Work out the verdict on a loss at once, so that a picture can show it."""
        if (review := self._field.review) and review.fatal:
            remember(look_back, self._field.sight, review.fatal[0])

    def think(self) -> None:
        """Ask the solver for whatever is on show, and collect its answers.

        Call it before each frame.
        """
        live, sight, review = self.live, self._field.sight, self.review
        self.chances = None
        if self.shows_chances and not review:
            self.chances = self._thinker.ask(percentages, sight)
        else:
            self._thinker.forget(percentages)
        if self.wants_hint and (advice := self._thinker.ask(advise, sight)):
            self.wants_hint, live.hint = False, hint_of(sight, advice)
            count_as_help(live)
            live.view.played("hint", Result(hint=live.hint))
        is_wanting = review and review.fatal and not review.verdict
        if review and is_wanting and (seen := self._thinker.ask(look_back, sight, review.fatal[0])):
            self._looked_back = structs.replace(review, missed=seen[0], verdict=seen[1])


def count_as_help(live: LiveGame) -> None:
    live.run.hints += 1
    if live.autosave:
        live.autosave.moved(scored=False)
