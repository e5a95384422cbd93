"""Asking before a first attempt is spent."""

from components.words import joined, tr
from game.cup.cups import daily_cup
from game.dailies import date_of, seed_of_date, today
from game.start import Start
from game.storage.seen import is_seen
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Action, Button


def before_playing(app: Navigator, start: Start, play: Action) -> None:
    """Call `play`, asking first if it would spend the first attempt at a world of today's."""
    now = Button(tr("Play it now"), play, "icon-play")
    if not (what := _todays(start)) or is_seen(start):
        play()
    elif date_of(start.game, start.world_key):
        text = tr("Your first move spends the one attempt that counts.")
        _ask(app, tr("Play today's daily?"), joined([what, text]), now)
    elif _has_todays_seed(start):
        text = tr(
            "This has the seed of today's daily of {game}. "
            "If you play it, the daily will be a repeat.",
            game=start.game.title,
        )
        _ask(app, tr("Play today's seed?"), text, now)
    else:
        text = tr("If you play it here, it will be a repeat in the cup.")
        cup = Button(tr("Go to the cup"), lambda: app.present(daily_cup(today())), "icon-scores")
        _ask(app, tr("Play it outside the cup?"), joined([what, text]), cup, now)


def before_watching(app: Navigator, start: Start, watch: Action, always: bool = False) -> None:
    """Call `watch`, asking first if it would spoil a world of today's, or `always` any."""
    what = _todays(start)
    if not (what or always) or is_seen(start):
        watch()
    else:
        text = tr(
            "You have not played this world. Seeing a run gives its secrets away, "
            "so your own will be marked as a repeat."
        )
        look = Button(tr("Look anyway"), watch, "icon-play")
        _ask(app, tr("Look before you play?"), joined([what, text]), look)


def _ask(app: Navigator, title: str, text: str, *buttons: Button) -> None:
    wait = Button(tr("Not yet"), lambda: None, "icon-close", "back")
    app.push(ChoiceScreen(app, title, text, (wait, *buttons)))


def _todays(start: Start) -> str:
    """A sentence on which of today's worlds this is, or nothing if it is none of them."""
    if _has_todays_seed(start):
        return tr("This is today's daily of {game}.", game=start.game.title)
    for number, round in enumerate(daily_cup(today()).rounds, start=1):
        if round.game == start.game.name and _layout(round.start) == _layout(start):
            return tr("This is round {number} of today's cup.", number=number)
    return ""


def _has_todays_seed(start: Start) -> bool:
    return start.board is None and start.seed == seed_of_date(today())


def _layout(start: Start) -> bytes | int:
    return start.board or start.seed
