"""Hedge, by ear."""

from components.hedge import GATE, GRASS, POND, ROCK, SEEDLING, Ended, Outlook
from components.scene import Scene
from components.words import joined, listed, tr, tr_as, tr_count
from game.playthrough import Result
from game.ui.playing.speech import (
    CELL_NAMES,
    Cell,
    Speech,
    at,
    labelled,
    legs,
    offset,
    place,
    rows_of,
)
from game.ui.views.hedge.notes import lamp_in_view
from game.ui.views.hedge.view import HedgeView
from levels.hedge.lanterns import light_of
from levels.hedge.model.forecast import forecast
from levels.hedge.shapes import turned
from levels.hedge.ways import way_of
from systems.hedge import words

_GROUND = {
    GRASS: tr("Grass"),
    GATE: tr("Gate"),
    SEEDLING: tr("The seedling"),
    ROCK: tr("Rock"),
    POND: tr("Pond"),
}


class HedgeSpeech(Speech):
    view: HedgeView

    @property
    def cursor(self) -> Cell:
        garden, cell = self.view.garden, self.view.tool.cell
        return garden.xy(len(garden.ground) // 2 if cell is None else cell)

    def keys(self) -> list[str]:
        keys = tr(
            "The arrows point, and {act} builds. {next} takes the next piece, {flag} turns it, "
            "and {explore} calls the wave.",
            **{command: self.key(command) for command in ("act", "next", "flag", "explore")},
        )
        return [keys, CELL_NAMES]

    def opening(self) -> list[str]:
        return [*self.figures(), *self.around()]

    def status(self) -> list[str]:
        tool, outlook = self.view.tool, self.view.outlook
        plan = tool.plan(outlook)
        here = [at(self._name(self.cursor), self.cursor)] if tool.cell is not None else []
        if planted := sorted(plan.shown.defence.hedges - outlook.defence.hedges):
            cells = listed(words.place(self.view.garden, cell) for cell in planted)
            here.append(tr("It would cover {cells}.", cells=cells))
        here.append(plan.objection)
        verdict = words.verdict(outlook, forecast(plan.shown.defence, outlook.troops))
        return [
            self._held(),
            joined(here),
            *(() if plan.objection else (_ways(plan.shown), verdict)),
        ]

    def outcome(self, before: Scene, result: Result) -> list[str]:
        scene = self.live.scene
        if not any(isinstance(event, Ended) for event in result.events):
            return [tr("Done."), self._stock()]
        lost = before.facts["health"] - scene.facts["health"]
        harm = tr("The wave cost {health} health.", health=lost)
        said = [harm if lost else tr("No ghost got through.")]
        if scene.status != "playing":
            return said
        return [*said, scene.summary, self._stock(), *self._coming()]

    def around(self) -> list[str]:
        """The coming ghosts and their ways, and then the seedling and the lanterns."""
        outlook, garden = self.view.outlook, self.view.garden
        lamps = ((words.lantern_name(it.kind, it.upgrade), it.cell) for it in outlook.defence.lamps)
        return [
            words.verdict(outlook, forecast(outlook.defence, outlook.troops)),
            *self._coming(),
            *(
                tr("The way from {cell}: {legs}.", cell=place(way[0]), legs=legs(way))
                for way in self.live.scene.facts["paths"]
            ),
            *(
                at(labelled(name, offset(self.cursor, garden.xy(cell))), garden.xy(cell))
                for name, cell in ((_GROUND[SEEDLING], garden.seedling), *lamps)
            ),
        ]

    def board(self) -> list[str]:
        scene = self.live.scene
        return rows_of(
            [self._name((x, y)) for x in range(scene.width)] for y in range(scene.height)
        )

    def figures(self) -> list[str]:
        return [*super().figures(), self._stock()]

    def _stock(self) -> str:
        facts = self.live.scene.facts
        return tr(
            "Oil: {oil}. Shapes: {shapes}. Matches: {matches}.",
            oil=facts["oil"],
            shapes=len(facts["hand"]),
            matches=facts["matches"],
        )

    def _coming(self) -> list[str]:
        coming = self.live.scene.facts["coming"]
        return [
            *(
                tr(
                    "From the gate at {cell}: {ghosts}, with {health} health each.",
                    cell=place(troop["gate"]),
                    ghosts=words.ghosts(troop["count"], troop["kind"]),
                    health=troop["health"],
                )
                for troop in coming
            ),
            *(words.ABOUT_GHOSTS[troop["kind"]] for troop in coming),
        ]

    def _held(self) -> str:
        tool, outlook = self.view.tool, self.view.outlook
        if lamp := lamp_in_view(outlook, tool):
            name = words.lantern_name(lamp.kind, lamp.upgrade)
            about = labelled(name, words.about_lantern(lamp.kind, lamp.upgrade))
            if tool.held and (tool.lantern is not None or lamp not in outlook.defence.lamps):
                cost = light_of(lamp.kind, lamp.upgrade).cost
                return joined((about, tr("It costs {oil} oil.", oil=cost)))
            if tool.lantern is not None:
                return joined((about, tr("{next} picks an upgrade.", next=self.key("next"))))
            return about
        if not tool.held:
            return tr("Nothing is in hand.")
        shape = turned(outlook.stock.hand[tool.held.number], tool.held.turns)
        return tr(
            "Shape {number}: {cells}.", number=tool.held.number + 1, cells=listed(map(place, shape))
        )

    def _name(self, cell: Cell) -> str:
        defence, number = self.view.outlook.defence, cell[1] * self.view.garden.width + cell[0]
        if lamp := defence.lamp_at(number):
            return words.lantern_name(lamp.kind, lamp.upgrade)
        if number in defence.hedges:
            return tr_as("a row of bushes", "Hedge")
        ground = defence.garden.ground[number]
        is_on_a_way = any([*cell] in way for way in self.live.scene.facts["paths"])
        return tr("The ghosts' way") if ground == GRASS and is_on_a_way else _GROUND[ground]


def _ways(outlook: Outlook) -> str:
    gates = enumerate(outlook.defence.garden.gates)
    steps = sum(len(way_of(outlook.defence, n)) - 1 for n, it in gates if it.opens <= outlook.wave)
    return tr_count("The ghosts walk {count} step.", "The ghosts walk {count} steps.", steps)


SPEECH = HedgeSpeech
