"""`python -m tests.dungeon.expedition.proving` wrote `proved.toml`. Once released, never again."""

from itertools import chain, count, islice

from levels.dungeon.expedition.content import PERILS, laws_of
from levels.dungeon.expedition.spots import bits_of, gap
from levels.dungeon.expedition.vetting import AVOIDED
from levels.dungeon.expedition2.arena import arena_of
from levels.dungeon.expedition2.content import WARDENS
from levels.dungeon.expedition2.tree import tree_of
from levels.dungeon.expedition2.vetting import find_ways, leads_out

DRAWS = (16, 20, 8, 8, 8, 6)  # for each peril, of each plan


def is_fair(level, laws):
    """Whether plain steps reach each door by midnight, with no touch, poison, power or relic."""
    field, start = level.field(laws), level.opening
    safe = field.floor & ~level.bits(*AVOIDED)
    return [way[-1] for way in level.ways] == level.doors and all(
        len(way) <= laws.midnight + 1
        and all(gap(a, b) <= 1 for a, b in zip((start.at, *way), way, strict=False))
        and not bits_of(way[:-1]) & ~safe
        and leads_out(start, way, field)
        for way in level.ways
    )


def passes(warden, peril, number):
    [place] = tree_of(0, "dash", warden).values()
    laws = laws_of(place.entries(peril))
    level = arena_of(place, peril, laws, number)
    return is_fair(level._replace(ways=find_ways(level, laws)), laws)


def proved(warden, peril, likely=()):
    """The first draws of each plan that pass, beginning with those that are likely to."""
    found, plans = [], len(WARDENS[warden].plans)
    for plan in range(plans):
        numbers = chain(likely, (n for n in count() if n not in likely))
        passing = (n for n in numbers if n % plans == plan and passes(warden, peril, n))
        found += islice(passing, DRAWS[peril])
    return sorted(found)


if __name__ == "__main__":
    print("# For each warden, by peril: the draws of its arena that have passed the check.")
    for warden in WARDENS:
        print(f"{warden} = [")
        numbers = ()
        for peril in range(len(PERILS)):
            print(f"    {(numbers := proved(warden, peril, numbers))},", flush=True)
        print("]")
