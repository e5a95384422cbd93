"""The name of each mode and each stage of a climb, and a tip on what is new in it."""

from components.gems import Caption
from components.words import tr
from levels.gems.stages import MORE_COLOURS_FROM, THICK_ICE_FROM, THREE_GOALS_FROM

MODES = {
    "classic": tr("Classic"),
    "zen": tr("Zen"),
    "puzzle": tr("Puzzle"),
    "climb": tr("Climb"),
    "blitz": tr("Blitz"),
}
_NAMES = (
    tr("The meadow"),
    tr("The orchard"),
    tr("The scree"),
    tr("The tarn"),
    tr("The terraces"),
    tr("The pinewood"),
    tr("The gorge"),
    tr("The glacier"),
    tr("The ridge"),
    tr("The clouds"),
    tr("The cornice"),
    tr("The summit"),
)
_TIPS = {
    1: tr("Meet the goal to climb. Your specials go with you, and so do a few spare moves."),
    2: tr("Points now count double. Each stage raises the multiplier."),
    3: tr("A sixth colour, and blocks. Match beside a block to break it."),
    4: tr("Ice stays where it is. Clear the gem on top to melt it."),
    5: tr("Clear the gems under a seed, until it falls to the bottom row."),
    6: tr("Two kinds of goal from here on. Look for swaps that serve both."),
    THICK_ICE_FROM: tr("White ice is thick, and takes two clearings."),
    MORE_COLOURS_FROM[1]: tr("A seventh colour joins in."),
    THREE_GOALS_FROM: tr("Three kinds of goal from here on."),
    MORE_COLOURS_FROM[2]: tr("All eight colours are in play."),
}


def stage_caption(number: int) -> Caption:
    name = _NAMES[number - 1] if number <= len(_NAMES) else tr("The open sky")
    return Caption(name, _TIPS.get(number, ""))
