"""Starting another run from the one on screen."""

from components.words import tr
from game.friends.rivals import own_best
from game.playthrough import Playthrough
from game.ranking.race import RIVAL_NOTE, against
from game.start import Start
from game.start.seeds import draw_seed
from game.ui.playing.live_game import LiveGame


def play_again(live: LiveGame) -> None:
    """Start the same world again, against the same rivals."""
    run = Playthrough(live.run.start)
    run.notes = {name: note for name, note in live.run.notes.items() if name == RIVAL_NOTE}
    live.app.play(run)


def race_own_best(live: LiveGame) -> None:
    live.app.writer.wait()
    if best := own_best(live.run.start):
        live.app.play(against(best))
    else:
        live.app.notify(tr("You have no unaided run of this world to race."), "ember")


def play_new_world(live: LiveGame) -> None:
    """Start a new seed with the same options, by the newest rules and generator."""
    game, options = live.run.game, live.run.start.options
    live.app.play(Playthrough(Start(game, draw_seed(), options, game.rules.generator)))
