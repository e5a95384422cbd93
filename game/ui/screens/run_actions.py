"""What the pause screen, the end screen and the keys can do with a run."""

import io
from collections.abc import Sequence

from game.challenges import FITS_A_CHAT, challenge_code
from game.playthrough import Playthrough
from game.results import chat_message
from game.ui.drawing.geometry import Rect
from game.ui.playing.exports import export
from game.ui.playing.live_game import LiveGame
from game.ui.screens.screen import Navigator
from game.ui.screens.working import WorkingScreen
from game.ui.widgets.controls import Button, Controls

SHARING_HEIGHT = 54
_PICTURE, _FILM = (1920, 1080), (960, 540)


def sharing_buttons(app: Navigator, live: LiveGame) -> list[Button]:
    run = live.run

    def challenge() -> None:
        copy_challenge(app, challenge_code(run))

    def message() -> None:
        app.host.copy(chat_message(run))
        app.notify("Copied a message with your result and the share code.", "sprout")

    return [
        Button("Copy code", (lambda: copy_code(live)) if live.code else None, "icon-copy", "copy"),
        Button("Challenge", challenge if live.code else None, "icon-race"),
        Button("Message", message if live.code else None, "icon-message"),
        Button("Picture", lambda: save_picture(app, run), "icon-picture", "picture"),
        Button("GIF", lambda: save_film(app, run), "icon-film"),
    ]


def draw_sharing(ui: Controls, rect: Rect, buttons: Sequence[Button]) -> None:
    for cell, button in zip(rect.top(38).columns(len(buttons), 10), buttons, strict=True):
        ui.button(cell, button._replace(command=""))


def copy_code(live: LiveGame) -> None:
    if live.code is None:
        live.app.notify("A game from a board file has no code. Share the file.", "ember")
    else:
        live.app.host.copy(live.code)
        live.app.notify(f"Copied {live.code}. It opens this same world for anyone.", "sprout")


def copy_challenge(app: Navigator, code: str | None) -> None:
    if code is None:
        app.notify("This run cannot be replayed from its start, so it has no challenge.", "ember")
        return
    app.host.copy(code)
    if len(code) <= FITS_A_CHAT:
        app.notify("Copied a challenge. A friend who pastes it can race or watch you.", "sprout")
    else:
        path = export(app, f"challenge-{code[:3].lower()}.txt", f"{code}\n".encode())
        app.notify(f"Copied a challenge. It is long for a chat, so it is also in {path}", "sprout")


def save_picture(app: Navigator, run: Playthrough) -> None:
    file = io.BytesIO()
    app.photograph(run, _PICTURE).save(file, "png", compress_level=3)
    export(app, f"{run.game.name}-{run.start.seed}.png", file.getvalue())


def save_film(app: Navigator, run: Playthrough) -> None:
    name, work = f"{run.game.name}-{run.start.seed}.gif", app.film(run, _FILM)
    app.push(WorkingScreen(app, "Making a GIF", work, lambda gif: export(app, name, gif)))
