"""What things in Hedge are called, and what they do, for the window and the terminal."""

from collections import Counter
from collections.abc import Iterable

from components.hedge import Fate, Garden, Outlook
from components.words import listed, tr, tr_count
from levels.hedge.lanterns import light_of
from levels.hedge.model.forecast import damage_of

_LANTERN_NAMES = {  # as it is hung, and with each upgrade
    "candle": (tr("Candle"), tr("Candelabra"), tr("Tall candle")),
    "wreath": (tr("Wreath"), tr("Hot wreath"), tr("Wide wreath")),
    "beacon": (tr("Beacon"), tr("Bright beacon"), tr("High beacon")),
    "moon": (tr("Moon"), tr("Full moon"), tr("Halo")),
    "frost": (tr("Frost"), tr("Deep frost"), tr("Wide frost")),
    "prism": (tr("Prism"), tr("Keen prism"), tr("Long prism")),
}
GHOST_NAMES = {
    "shade": tr("Shade"),
    "wisp": tr("Wisp"),
    "mote": tr("Mote"),
    "helm": tr("Helm"),
    "wraith": tr("Wraith"),
    "twin": tr("Twin"),
    "king": tr("King"),
}
ABOUT_GHOSTS = {
    "shade": tr("Shades just walk."),
    "wisp": tr("Wisps fly two cells a step, until frost stops them."),
    "mote": tr("Motes come in a crowd."),
    "helm": tr("Helms take 2 less from each hit, and bite for 2."),
    "wraith": tr("Wraiths slip through one hedge that has no lantern."),
    "twin": tr("Twins bite for 2, and split into two motes when dispelled."),
    "king": tr("The King takes 1 less from each hit, and bites for 6."),
}


def lantern_name(kind: str, upgrade: int | None = None) -> str:
    return _LANTERN_NAMES[kind][0 if upgrade is None else 1 + upgrade]


def about_lantern(kind: str, upgrade: int | None = None) -> str:
    """A sentence or two on what a lantern does, with its numbers."""
    light = light_of(kind, upgrade)
    n, extra = light.damage, light.exposes
    match kind, upgrade:
        case "candle", 0:
            return tr("Hits the three foremost ghosts within two steps, for {n}.", n=n)
        case "candle", 1:
            return tr("Hits the foremost ghost within three steps, for {n}.", n=n)
        case "candle", _:
            return tr("Hits the foremost ghost within two steps, for {n}.", n=n)
        case "wreath", 1:
            return tr("Hits every ghost in the twenty cells round it, for {n}.", n=n)
        case "wreath", _:
            return tr("Hits every ghost in the eight cells round it, for {n}.", n=n)
        case "beacon", 1:
            return tr("Hits all in its row and column for {n}, over hedges and rocks.", n=n)
        case "beacon", _:
            return tr("Hits all in its row and column for {n}, up to a hedge or rock.", n=n)
        case "moon", 1:
            return tr("Hits the toughest ghost two to four steps away, for {n}.", n=n)
        case "moon", _:
            return tr("Hits the toughest ghost exactly three steps away, for {n}.", n=n)
        case "frost", 0:
            return tr("Holds each ghost beside it for two steps, and hits it for {n}.", n=n)
        case "frost", 1:
            return tr("Holds each ghost in the eight cells round it, and hits it for {n}.", n=n)
        case "frost", _:
            return tr("Holds each ghost beside it for a step, and hits it for {n}.", n=n)
        case "prism", 1:
            return tr("Lights five cells of each diagonal. Every hit there does {n} more.", n=extra)
        case _:
            return tr("Lights two cells of each diagonal. Every hit there does {n} more.", n=extra)


def ghosts(count: int, kind: str) -> str:
    """A number of ghosts, such as "3 wisps"."""
    return {
        "shade": tr_count("{count} shade", "{count} shades", count),
        "wisp": tr_count("{count} wisp", "{count} wisps", count),
        "mote": tr_count("{count} mote", "{count} motes", count),
        "helm": tr_count("{count} helm", "{count} helms", count),
        "wraith": tr_count("{count} wraith", "{count} wraiths", count),
        "twin": tr_count("{count} twin", "{count} twins", count),
        "king": tr_count("{count} Hollow King", "{count} Hollow Kings", count),
    }[kind]


def place(garden: Garden, cell: int) -> str:
    """A cell as "x y"."""
    return "{} {}".format(*garden.xy(cell))


def verdict(outlook: Outlook, fates: Iterable[Fate]) -> str:
    """A sentence on which ghosts would get through, and what that would cost."""
    through = [fate for fate in fates if fate.health]
    if not through:
        return tr("No ghost would get through.")
    who = listed(ghosts(n, kind) for kind, n in Counter(f.kind for f in through).items())
    if (damage := damage_of(through)) >= outlook.health:
        return tr("{ghosts} would get through, and end the game.", ghosts=who)
    return tr("{ghosts} would get through, and cost {damage} health.", ghosts=who, damage=damage)
