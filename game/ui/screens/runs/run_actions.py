"""What the pause screen, the end screen and the keys can do with a run."""

from functools import partial

from components.faults import BadInput
from components.words import joined, tr
from game.challenges import challenge_code
from game.codes.challenge_codes import FITS_A_CHAT
from game.codes.share_codes import share_code
from game.playthrough import DAILY_NOTE, NAME_NOTE, Playthrough
from game.ranking.results import chat_message
from game.ui.playing.exports import export, export_picture
from game.ui.playing.live_game import LiveGame
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import WorkingScreen
from game.ui.screens.runs.naming import with_name
from game.ui.widgets.controls import Action, Button

_PICTURE, _FILM = (1920, 1080), (960, 540)


def sharing_buttons(app: Navigator, live: LiveGame, picture: Action | None = None) -> list[Button]:
    """The ways to pass a run on. While its board is hidden, no picture of it can be made."""
    run = live.run
    codes = [
        Button(tr("Copy code"), partial(copy_code, live), "icon-copy", "copy"),
        Button(tr("Challenge"), partial(copy_own_challenge, app, run), "icon-race"),
        Button(tr("Message"), partial(copy_message, app, run), "icon-message"),
    ]
    if live.is_veiled:
        return codes
    return [
        *codes,
        Button(
            tr("Picture"), picture or partial(save_picture, app, run), "icon-picture", "picture"
        ),
        Button("GIF", partial(save_film, app, run), "icon-film"),
    ]


def copy_code(live: LiveGame) -> None:
    live.app.host.copy(_code_of(live.run))
    copied = (
        tr("Copied {code}.", code=live.code)
        if live.code
        else tr("Copied a code with the board inside.")
    )
    live.app.notify(joined([copied, tr("It opens this same world for anyone.")]), "sprout")


def copy_own_challenge(app: Navigator, run: Playthrough) -> None:
    def copy(name: str) -> None:
        run.notes[NAME_NOTE] = name
        copy_challenge(app, challenge_code(run))

    _code_of(run)
    with_name(app, copy)


def copy_message(app: Navigator, run: Playthrough) -> None:
    def copy(name: str) -> None:
        run.notes[NAME_NOTE] = name
        app.writer.wait()
        message, lacks_run = chat_message(run, app.club.address if app.club else "")
        app.host.copy(message)
        if not lacks_run:
            app.notify(tr("Copied a message with your result."), "sprout")
        elif code := challenge_code(run):
            path = export(app, f"challenge-{run.game.name}.txt", f"{code}\n".encode())
            words = tr(
                "Your run is too long for the message, which friends cannot rank without it."
            )
            app.notify(joined([words, tr("Send them {path} too.", path=path)]), "ember")
        else:
            app.notify(tr("The message has no run, because this one cannot be replayed."), "ember")

    _code_of(run)
    if DAILY_NOTE in run.notes:
        with_name(app, copy)
    else:
        copy(app.settings.name)


def _code_of(run: Playthrough) -> str:
    if code := share_code(run.start):
        return code
    raise BadInput(tr("This board is too large for a code. Share its file."))


def copy_challenge(app: Navigator, code: str | None) -> None:
    if code is None:
        app.notify(
            tr("This run cannot be replayed from its start, so it has no challenge."), "ember"
        )
        return
    app.host.copy(code)
    if len(code) <= FITS_A_CHAT:
        app.notify(
            tr("Copied a challenge. A friend who pastes it can race or watch you."), "sprout"
        )
    else:
        path = export(app, f"challenge-{code[:3].lower()}.txt", f"{code}\n".encode())
        app.notify(
            tr("Copied a challenge. It is long for a chat, so it is also in {path}", path=path),
            "sprout",
        )


def save_picture(app: Navigator, run: Playthrough) -> None:
    export_picture(app, f"{run.game.name}-{run.start.seed}", app.photograph(run, _PICTURE))


def save_film(app: Navigator, run: Playthrough) -> None:
    name, work = f"{run.game.name}-{run.start.seed}.gif", app.film(run, _FILM)
    app.push(WorkingScreen(app, tr("Making a GIF"), work, lambda gif: export(app, name, gif)))
