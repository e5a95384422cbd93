"""Asking before a first attempt is spent."""

from game.cup.cups import daily_cup
from game.dailies import date_of, seed_of_date, today
from game.start import Start
from game.storage.seen import is_seen
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Action, Button


def before_playing(app: Navigator, start: Start, play: Action) -> None:
    """Call `play`, asking first if it would spend the first attempt at a world of today's."""
    if not (what := _todays(start)) or is_seen(start):
        play()
    elif (
        start.board is None
        and start.seed == seed_of_date(today())
        and not date_of(start.game, start.world_key)
    ):
        text = f"This has the seed of {what}. If you play it, the daily will be a repeat."
        _ask(app, "Play today's seed?", text, Button("Play it now", play, "icon-play"))
    elif date_of(start.game, start.world_key):
        text = f"This is {what}. Your first move spends the one attempt that counts."
        _ask(app, "Play today's daily?", text, Button("Play it now", play, "icon-play"))
    else:
        text = f"This is {what}. If you play it here, it will be a repeat in the cup."
        cup = Button("Go to the cup", lambda: app.present(daily_cup(today())), "icon-scores")
        _ask(app, "Play it outside the cup?", text, cup, Button("Play it now", play, "icon-play"))


def before_watching(app: Navigator, start: Start, watch: Action, always: bool = False) -> None:
    """Call `watch`, asking first if it would spoil a world of today's, or `always` any."""
    what = _todays(start)
    if not (what or always) or is_seen(start):
        watch()
    else:
        text = (
            f"You have not played {what or 'this world'}. Seeing a run gives its secrets away, "
            "so your own will be marked as a repeat."
        )
        _ask(app, "Look before you play?", text, Button("Look anyway", watch, "icon-play"))


def _ask(app: Navigator, title: str, text: str, *buttons: Button) -> None:
    wait = Button("Not yet", lambda: None, "icon-close", "back")
    app.push(ChoiceScreen(app, title, text, (wait, *buttons)))


def _todays(start: Start) -> str:
    if start.board is None and start.seed == seed_of_date(today()):
        return f"today's daily of {start.game.title}"
    for number, round in enumerate(daily_cup(today()).rounds, start=1):
        if round.game == start.game.name and _layout(round.start) == _layout(start):
            return f"round {number} of today's cup"
    return ""


def _layout(start: Start) -> bytes | int:
    return start.board or start.seed
