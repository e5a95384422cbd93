"""What the pause screen, the end screen and the keys can do with a run."""

from msgspec import structs

from game.playthrough import Playthrough
from game.seeds import draw_seed
from game.ui.live_game import LiveGame


def copy_code(live: LiveGame) -> None:
    if live.code is None:
        live.app.notify("A game from a board file has no code. Share the file.", "ember")
    else:
        live.app.host.copy(live.code)
        live.app.notify(f"Copied {live.code}. It opens this same world for anyone.", "sprout")


def play_again(live: LiveGame) -> None:
    live.app.play(Playthrough(live.run.start))


def play_new_world(live: LiveGame) -> None:
    generator = live.run.rules.generator
    start = structs.replace(live.run.start, seed=draw_seed(), board=None, generator=generator)
    live.app.play(Playthrough(start))
