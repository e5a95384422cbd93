"""How long each beat takes. A blast spreads, so that the eye can follow a chain of them."""

import math

from components.events import Merged
from components.gems import SIDE, Blasted, Matched
from components.scene import Scene
from game.playthrough import Beat
from game.ui.playing.animator import Pace
from game.ui.views.gems.effects import point_of

SWAP_MS, POP_MS, FALL_MS, GATHER_MS = 140, 160, 70, 110
_FUSE_MS, _SPREAD_MS = 50, 24  # before a blast reaches anything, and for each cell further
_LONGEST_CHAIN_MS = 700


def pace_of(beat: Beat, before: Scene) -> Pace:
    if beat.name == "clear":
        waits = pop_waits(beat)
        by_id = {p.id: waits[cell] for p in before.pieces if (cell := p.y * SIDE + p.x) in waits}
        return Pace(slide=GATHER_MS, pop=POP_MS, waits=by_id)
    return {
        "swap": Pace(slide=SWAP_MS),
        "charge": Pace(pop=260, at_least=400),
        "fall": Pace(fall=FALL_MS),
        "shuffle": Pace(slide=700, pop=300),
        "time_up": Pace(hold=800),
        "stage_cleared": Pace(hold=900),
        "new_stage": Pace(
            pop=260, waits={p.id: 45 * (SIDE - p.y) for p in (*before.pieces, *beat.scene.pieces)}
        ),
    }.get(beat.name, Pace())


def gather_ms(beat: Beat) -> float:
    """How long gems take to slide into the special that they make in this beat, if any."""
    return GATHER_MS * any(isinstance(event, Merged) for event in beat.events)


def pop_waits(beat: Beat) -> dict[int, float]:
    """How many ms each cell waits before it pops in this beat. Those left out pop at once."""
    waits: dict[int, float] = {}
    for event in beat.events:
        if isinstance(event, Matched):
            waits |= dict.fromkeys(event.cells, 0)
        elif isinstance(event, Blasted):
            lit = waits.setdefault(event.at, 0) + _FUSE_MS
            for cell in event.cells:
                spread = _SPREAD_MS * math.dist(point_of(cell), point_of(event.at))
                waits.setdefault(cell, lit + spread)
    hurry = min(1, _LONGEST_CHAIN_MS / max(1, *waits.values()))
    return {cell: wait * hurry for cell, wait in waits.items()}
