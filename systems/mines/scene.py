"""What the player may see, and what the solver makes of that."""

from components.mines import Detonated, Entrance, Minefield, MinesOptions, Review, Sight
from components.play import Ending
from components.plurals import counted
from components.scene import Hint, Scene
from levels.mines.layout import Layout
from systems.mines.cells import cells_with, layout_of, shape, sight_of
from systems.mines.solver import advise, look_back
from systems.play import is_over
from systems.world import ROOT, World


def scene(world: World, reveal: bool) -> Scene:
    options, sight, entrance = world.one(MinesOptions), sight_of(world), world.find(ROOT, Entrance)
    start = entrance.cell if entrance and options.start == "marked" else None
    truth = review = None
    if (reveal or is_over(world)) and not sight.is_unlaid:
        layout = layout_of(world)
        truth = layout.truth()
        review = _review(world, sight, layout) if is_over(world) else None
    shown, width = truth or sight.marks, options.width
    left = options.mines - sight.marks.count("F")
    facts = {"start": None if start is None else list(shape(world).xy(start)), "mines_left": left}
    summary = f"{left:,} of {options.mines:,} mines left"
    if review:
        facts["3bv"] = review.least_clicks
    if world.one(Ending).status == "won":
        summary = f"{counted(options.mines, 'mine')} cleared"
    elif start is not None and not review and not sight.marks[start].isdigit():
        summary += f", start at {shape(world).name(start)}"
    return Scene(
        width=width,
        height=options.height,
        board=tuple(shown[first : first + width] for first in range(0, len(shown), width)),
        facts=facts,
        summary=f"{width} by {options.height}, {summary}",
        detail=Minefield(sight, start, truth, review),
    )


def hint(world: World) -> Hint:
    sight = sight_of(world)
    advice = advise(sight)
    toggles_flag = advice.kind == "mine" or sight.marks[advice.cell] == "F"
    move = f"{'flag' if toggles_flag else 'open'} {shape(world).name(advice.cell)}"
    return Hint(move, advice.reason, detail=advice)


def review_loss(world: World) -> None:
    """Said and never stored, so that better hints change no world's hash."""
    missed, verdict = look_back(sight_of(world), cells_with(world, Detonated)[0])
    if missed:
        world.say("safe_move", f"{verdict} {missed.reason}")
    else:
        world.say("no_safe_move", verdict)


def _review(world: World, sight: Sight, layout: Layout) -> Review:
    clicks, fatal = layout.clicks(), tuple(cells_with(world, Detonated))
    if not fatal:
        return Review(fatal, len(clicks), len(clicks))
    missed, verdict = look_back(sight, fatal[0])
    done = sum(sight.marks[cell].isdigit() for cell in clicks)
    return Review(fatal, len(clicks), done, verdict, missed)
