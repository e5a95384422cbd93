"""The Replay and Review buttons that the end screen, a score and a friend's run share."""

from collections.abc import Callable
from functools import partial

from components.words import tr
from game.codes.challenge_codes import claim_of
from game.playthrough import Playthrough
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.widgets.controls import Action, Button


def study_buttons(
    app: Navigator,
    run: Playthrough,
    is_ready: bool = True,
    ask: Callable[[Action], object] = lambda look: look(),
    is_own: bool = True,
) -> list[Button]:
    """The Replay and Review buttons of a run. Each goes through `ask`, as it is a spoiler."""

    def watch() -> None:
        app.push(ReplayScreen(app, run.copy_at(0), claim_of(run), is_own))

    def review() -> None:
        app.push(ReviewScreen(app, claim_of(run), is_own))

    buttons = [Button(tr("Replay"), watch, "icon-play", "watch")]
    if run.rules.rate:
        buttons.append(
            Button(tr("Review"), None if run.history.base else review, "icon-review", "review")
        )
    return [
        b._replace(action=partial(ask, b.action) if b.action and is_ready and run.moves else None)
        for b in buttons
    ]
