"""When a lesson is shown: before a game is first played, and whenever the player asks."""

from functools import partial

from components.faults import MachineFault
from game.catalog import Game
from game.start import Start
from game.storage import scores
from game.storage.saves import Slot
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import view_of
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.lessons.lesson import lesson_name, lessons_of
from game.ui.screens.lessons.screen import LessonScreen
from game.ui.widgets.controls import Action


def with_lesson(app: Navigator, start: Start, then: Action, choose: Action | None = None) -> None:
    """Call `then`, which opens `start`, after a lesson if the player is new to its game or mode."""
    game, name = start.game, _name_for(start)
    if not (name and is_due(app, game, name)):
        then()
        return

    def go_on(to: Action) -> None:
        app.change_settings(lessons=(*app.settings.lessons, name))
        to()

    choosing = choose and partial(go_on, choose)
    app.push(LessonScreen(app, game, lessons_of(game)[name], partial(go_on, then), choosing))


def how_to_play(app: Navigator, live: LiveGame) -> None:
    """Replay the lesson of the game on screen. Its rules are one press further."""
    game, view, name = live.run.game, view_of(live), _name_for(live.run.start)
    if name and not view.is_spectacle:
        app.push(LessonScreen(app, game, lessons_of(game)[name], lambda: None))
    else:
        app.push(HelpScreen(app, game, view.help_subject))


def is_due(app: Navigator, game: Game, name: str) -> bool:
    """Whether the player has neither had this lesson nor played what it teaches."""
    if name in app.settings.lessons:
        return False
    app.writer.wait()
    try:
        rows = scores.rows(game.name, with_deleted=True)
    except MachineFault:  # starting the game reports it
        return False
    modes = [*(row.options.get("mode") for row in rows), *_saved_modes(game)]
    return all(lesson_name(game, mode) != name for mode in modes)


def _saved_modes(game: Game) -> list[object]:
    return [save.heading.options.get("mode") for save in Slot(game).unfinished()]


def _name_for(start: Start) -> str:
    return lesson_name(start.game, getattr(start.options, "mode", None))
