"""What is shown of a garden. Later shapes are hidden, and so is all but the next wave's kinds."""

from functools import lru_cache
from typing import Any

from components.health import Health
from components.hedge import HEDGE, Defence, Ghost, Held, Marching, Outlook, Sight, Spot, Walker
from components.play import Turn
from components.scene import Scene
from components.words import tr
from levels.hedge.economy import matches_left
from levels.hedge.model.forecast import damage_of, forecast
from levels.hedge.ways import way_of
from systems.hedge.outlook import outlook_of
from systems.play import is_over
from systems.world import ROOT, World


def scene(world: World, reveal: bool) -> Scene:
    outlook = outlook_of(world)
    garden, is_marching = outlook.defence.garden, world.has(ROOT, Marching)
    facts = {
        "wave": outlook.wave,
        "waves": outlook.waves,
        "held": world.one(Turn).number,
        "health": outlook.health,
        "oil": outlook.stock.oil,
    }
    return Scene(
        width=garden.width,
        height=garden.height,
        board=_board(outlook.defence),
        facts=facts if is_marching else facts | _plans(outlook, is_over(world)),
        summary=tr(
            "Wave {wave} of {waves}, {health} health",
            wave=outlook.wave,
            waves=outlook.waves,
            health=outlook.health,
        ),
        detail=Sight(outlook, _walkers(world), is_marching),
    )


@lru_cache(maxsize=2)  # it is the same at every step of a wave
def _board(defence: Defence) -> tuple[str, ...]:
    marks = dict.fromkeys(defence.hedges, HEDGE) | {it.cell: it.kind[0] for it in defence.lamps}
    cells = "".join(marks.get(cell, mark) for cell, mark in enumerate(defence.garden.ground))
    width = defence.garden.width
    return tuple(cells[first : first + width] for first in range(0, len(cells), width))


def _walkers(world: World) -> tuple[Walker, ...]:
    return tuple(
        Walker(entity, ghost.kind, spot.cell, it.points, it.maximum, world.has(entity, Held))
        for entity, ghost, spot, it in world.each(Ghost, Spot, Health)
    )


def _plans(outlook: Outlook, is_ended: bool) -> dict[str, Any]:
    """The facts that the player builds by."""
    defence, troops = outlook.defence, () if is_ended else outlook.troops
    gates, fates = defence.garden.gates, forecast(defence, troops)

    def xy(cell: int) -> list[int]:
        return list(defence.garden.xy(cell))

    return {
        "matches": matches_left(outlook.builds),
        "hand": [list(map(list, shape)) for shape in outlook.stock.hand],
        "gates": [{"position": xy(gate.cell), "opens": gate.opens} for gate in gates],
        "paths": [
            list(map(xy, way_of(defence, number)))
            for number, gate in enumerate(gates)
            if gate.opens <= outlook.wave
        ],
        "lanterns": [
            {"kind": lamp.kind, "position": xy(lamp.cell), "upgrade": lamp.upgrade}
            for lamp in defence.lamps
        ],
        "coming": [
            {
                "kind": it.kind,
                "count": it.count,
                "health": it.health,
                "gate": xy(gates[it.gate].cell),
            }
            for it in troops
        ],
        "after": [] if is_ended else list(outlook.next_kinds),
        "forecast": {
            "damage": min(outlook.health, damage_of(fates)),
            "through": [
                {"kind": fate.kind, "health": fate.health} for fate in fates if fate.health
            ],
        },
    }
