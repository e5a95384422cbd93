"""What things in Hedge are called, and what they do, for the window and the terminal."""

from collections import Counter
from collections.abc import Iterable

from components.hedge import Fate, Garden, Outlook
from levels.hedge.lanterns import light_of
from levels.hedge.model.forecast import damage_of

# Each is a name, and a sentence that may use the fields of the lantern's `Light`.
_LANTERNS = {
    "candle": ("Candle", "Hits the foremost ghost within two steps, for {damage}."),
    "wreath": ("Wreath", "Hits every ghost in the eight cells round it, for {damage}."),
    "beacon": ("Beacon", "Hits all in its row and column for {damage}, up to a hedge or rock."),
    "moon": ("Moon", "Hits the toughest ghost exactly three steps away, for {damage}."),
    "frost": ("Frost", "Holds each ghost beside it for a step, and hits it for {damage}."),
    "prism": (
        "Prism",
        "Hits all on its diagonals for {damage}. Every hit there does {exposes} more.",
    ),
}
_UPGRADES = {
    "candle": (
        ("Candelabra", "Hits the {targets} foremost ghosts within two steps, for {damage}."),
        ("Tall candle", "Hits the foremost ghost within three steps, for {damage}."),
    ),
    "wreath": (
        ("Hot wreath", _LANTERNS["wreath"][1]),
        ("Wide wreath", "Hits every ghost in the twenty cells round it, for {damage}."),
    ),
    "beacon": (
        ("Bright beacon", _LANTERNS["beacon"][1]),
        ("High beacon", "Hits all in its row and column for {damage}, over hedges and rocks."),
    ),
    "moon": (
        ("Full moon", _LANTERNS["moon"][1]),
        ("Halo", "Hits the toughest ghost two to four steps away, for {damage}."),
    ),
    "frost": (
        ("Deep frost", "Holds each ghost beside it for {holds} steps, and hits it for {damage}."),
        ("Wide frost", "Holds each ghost in the eight cells round it, and hits it for {damage}."),
    ),
    "prism": (
        ("Keen prism", _LANTERNS["prism"][1]),
        (
            "Long prism",
            "Reaches five cells along its diagonals. Every hit there does {exposes} more.",
        ),
    ),
}
GHOSTS = {  # the name of one, the name of several, and what it does
    "shade": ("shade", "shades", "Shades just walk."),
    "wisp": ("wisp", "wisps", "Wisps fly two cells a step, until frost stops them."),
    "mote": ("mote", "motes", "Motes come in a crowd."),
    "helm": ("helm", "helms", "Helms take 2 less from each hit, and bite for 2."),
    "wraith": ("wraith", "wraiths", "Wraiths slip through one hedge that has no lantern."),
    "twin": ("twin", "twins", "Twins bite for 2, and split into two motes when dispelled."),
    "king": (
        "Hollow King",
        "Hollow Kings",
        "The King takes 1 less from each hit, and bites for 6.",
    ),
}


def lantern_name(kind: str, upgrade: int | None = None) -> str:
    return _entry(kind, upgrade)[0]


def about_lantern(kind: str, upgrade: int | None = None) -> str:
    return _entry(kind, upgrade)[1].format(**light_of(kind, upgrade)._asdict())


def ghosts(count: int, kind: str) -> str:
    """A number of ghosts, such as "3 wisps"."""
    return f"{count} {GHOSTS[kind][count != 1]}"


def place(garden: Garden, cell: int) -> str:
    """A cell as "x y"."""
    return "{} {}".format(*garden.xy(cell))


def verdict(outlook: Outlook, fates: Iterable[Fate]) -> str:
    """A sentence on which ghosts would get through, and what that would cost."""
    through = [fate for fate in fates if fate.health]
    if not through:
        return "No ghost gets through."
    who = ", ".join(ghosts(n, kind) for kind, n in Counter(f.kind for f in through).items())
    if damage_of(through) >= outlook.health:
        return f"The seedling withers. Getting through: {who}."
    return f"The seedling loses {damage_of(through)} health. Getting through: {who}."


def _entry(kind: str, upgrade: int | None) -> tuple[str, str]:
    return _LANTERNS[kind] if upgrade is None else _UPGRADES[kind][upgrade]
