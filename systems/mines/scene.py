"""What the player may see, and what the solver makes of that."""

from components.events import Said
from components.mines import Advice, Detonated, Entrance, Minefield, MinesOptions, Review, Sight
from components.play import Ending
from components.scene import Hint, Scene
from components.words import joined, tr, tr_count
from levels.mines.layout import Layout, shape_of
from systems.mines.cells import cells_with, layout_of, shape, sight_of
from systems.mines.solver import advise, is_crowded, look_back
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
    summary = tr_count(
        "{left} of {count} mine left", "{left} of {count} mines left", options.mines, left=left
    )
    if review:
        facts["3bv"] = review.least_clicks
    if world.one(Ending).status == "won":
        summary = tr_count("{count} mine cleared", "{count} mines cleared", options.mines)
    elif start is not None and not review and not sight.marks[start].isdigit():
        summary = joined([summary, tr("start at {cell}", cell=shape(world).name(start))], ", ")
    return Scene(
        width=width,
        height=options.height,
        board=tuple(shown[first : first + width] for first in range(0, len(shown), width)),
        facts=facts,
        summary=joined(
            [tr("{width} by {height}", width=width, height=options.height), summary], ", "
        ),
        detail=Minefield(sight, start, truth, review),
    )


def hint(world: World) -> Hint:
    sight = sight_of(world)
    return hint_of(sight, advise(sight))


def hint_of(sight: Sight, advice: Advice) -> Hint:
    toggles_flag = advice.kind == "mine" or sight.marks[advice.cell] == "F"
    cell = shape_of(sight.width, sight.height).name(advice.cell)
    move = f"{'flag' if toggles_flag else 'open'} {cell}"
    return Hint(move, advice.reason, detail=advice)


def review_loss(world: World) -> None:
    """After a loss, say whether there was a safe move, unless working that out is slow."""
    if not is_crowded(sight := sight_of(world)):
        said = _looking_back(sight, cells_with(world, Detonated)[0])
        world.say(said.id, said.text)


def afterword(world: World) -> Said | None:
    """What `review_loss` left unsaid, because a crowded board would have held up the move."""
    fatal, sight = cells_with(world, Detonated), sight_of(world)
    return _looking_back(sight, fatal[0]) if fatal and is_crowded(sight) else None


def _looking_back(sight: Sight, fatal: int) -> Said:
    missed, verdict = look_back(sight, fatal)
    if missed:
        return Said("safe_move", joined([verdict, missed.reason]))
    return Said("no_safe_move", verdict)


def _review(world: World, sight: Sight, layout: Layout) -> Review:
    clicks, fatal = layout.clicks(), tuple(cells_with(world, Detonated))
    if not fatal:
        return Review(fatal, len(clicks), len(clicks))
    missed, verdict = (None, "") if is_crowded(sight) else look_back(sight, fatal[0])
    done = sum(sight.marks[cell].isdigit() for cell in clicks)
    return Review(fatal, len(clicks), done, verdict, missed)
