"""One world's table of runs. How they ended is hidden until the player has played it."""

import datetime
from functools import partial

from components.durations import clock_text
from components.words import from_stored, joined, tr
from game.catalog import find_game
from game.cup.cups import open_cup
from game.dailies import seed_of_date
from game.friends import store
from game.friends.rivals import whole_field
from game.friends.runs import SharedRun
from game.friends.tables import WorldTable, player_of, world_tables
from game.ranking.race import against
from game.storage import scores
from game.ui.drawing.fonts import SMALL
from game.ui.input.events import Pointer
from game.ui.screens.cup.boards import player_name
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.runs.challenge import ChallengeScreen
from game.ui.screens.runs.first_attempts import before_playing
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.table import FOOT, Heading, Line, Table

_HEADINGS = (
    *(Heading("#", 0.45), Heading(tr("Name"), 1.7, "text"), Heading(tr("Result"), 1.5, "amber")),
    *(Heading(tr("Time"), 0.8), Heading(tr("How it ended"), 4, is_minor=True)),
)


def occasion_text(world: WorldTable) -> str:
    seed = world.world.partition(" ")[0]
    if world.cup:
        return open_cup(world.cup).title
    if seed == str(seed_of_date(datetime.date.fromisoformat(world.day))):
        return tr("Daily {date}", date=world.day)
    return tr("Seed {seed}", seed=seed) if seed.isdigit() else tr("A board from a file")


class WorldScreen(Dialog):
    def __init__(self, app: Navigator, world: WorldTable) -> None:
        super().__init__(app)
        self.world, self.table, self.focus = world, Table(), "step"
        self._words: dict[str, str] = {}

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            runs = store.runs_on(self.world.game, self.world.world, self.app.settings.own_names)
            if tables := world_tables(runs):
                self.world = tables[0]
            else:
                self.app.pop()

    def draw(self, ui: Controls) -> None:
        world = self.world
        title = joined([find_game(world.game).title, occasion_text(world)], ": ")
        marks = {
            tr("* A world seen before: it ranks after first attempts."): any(
                r.repeat for r in world.runs
            ),
            tr("\u2020 With hints or undo: it ranks after unaided runs."): any(
                r.assisted for r in world.runs
            ),
        }
        notes = [note for note, applies in marks.items() if applies]
        rows = (ui.row_height + 3) * (min(8, len(world.runs)) + 1)
        rect = self.draw_panel(ui, title, 980, FOOT + rows + 18 * len(notes) + 2)
        for index, note in enumerate(notes):
            ui.canvas.text(
                note, rect.x, rect.y + 4 + 18 * index, SMALL.sized(12), "muted", width=rect.w
            )
        ranked = list(zip(world.ranks(), world.runs, strict=True))
        foot = self.table.draw(ui, rect.below(18 * len(notes)), _HEADINGS, ranked, self._line)
        step = Button(tr("Race the best"), self._race, "icon-race", primary=True)
        if world.cup and not world.is_answered:
            step = step._replace(
                label=tr("Play the cup"), action=self._open_cup, icon="icon-scores"
            )
        ui.button(foot._replace(w=min(220, foot.w)), step, "step")

    def pointer(self, pointer: Pointer) -> None:
        self.table.pager.pointer(pointer)

    def _line(self, ranked: tuple[int, SharedRun]) -> Line:
        rank, run = ranked
        if self.world.is_answered and run.id not in self._words:
            self._words[run.id] = from_stored(store.details_of(run.id).words)
        cells = (
            *(str(rank), player_name(player_of(run), run.name)),
            *(
                joined([from_stored(run.result), "*" * run.repeat, "\u2020" * run.assisted], ""),
                clock_text(run.ms),
            ),
            self._words[run.id] if self.world.is_answered else tr("Hidden until you have played"),
        )
        return Line(cells, partial(self._open, run), run.own)

    def _open(self, run: SharedRun) -> None:
        if not (claim := store.claim_of_shared(run)):
            return self.app.notify(tr("The moves of that run were not kept."), "ember")

        def remove() -> None:
            store.remove(run.id)
            scores.delete(run.id)  # if it is one of the player's own
            self.focus = "step"

        title = tr("Your run") if run.own else tr("A friend's run")
        self.app.push(ChallengeScreen(self.app, claim, title, remove, run.own))

    def _race(self) -> None:
        app, runs = self.app, sorted(self.world.best_of_each().values(), key=lambda run: run.own)
        if claim := next(filter(None, map(store.claim_of_shared, runs)), None):
            field = whole_field(claim, app.settings.own_names)
            before_playing(app, claim.start, lambda: app.play(against(*field)))
        else:
            app.notify(tr("Nobody has made a move on this world."), "ember")

    def _open_cup(self) -> None:
        self.app.pop()
        self.app.present(open_cup(self.world.cup))
