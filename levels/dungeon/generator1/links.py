"""Choosing which neighbouring places to join."""

from collections import Counter

from levels.rng import Rng

Link = tuple[int, int]


def looped_tree(rng: Rng, places: int, pairs: list[Link], spare_every: int) -> list[Link]:
    """Choose pairs that join all the places, with some loops.

    It takes a spanning tree, one in `spare_every` of the other pairs, and a second link for each
    dead end.
    """
    pairs = list(pairs)
    rng.shuffle(pairs)
    group = list(range(places))

    def leader(index: int) -> int:
        while group[index] != index:
            group[index] = group[group[index]]
            index = group[index]
        return index

    links: list[Link] = []
    spare: list[Link] = []
    for a, b in pairs:
        (spare if leader(a) == leader(b) else links).append((a, b))
        group[leader(a)] = leader(b)
    exits = Counter(place for link in links for place in link)
    for index, (a, b) in enumerate(spare):
        if index % spare_every == 0 or 1 in (exits[a], exits[b]):
            links.append((a, b))
            exits.update((a, b))
    return links


def lattice_pairs(columns: int, rows: int) -> list[Link]:
    """Every pair of neighbours in a grid of places that are numbered row by row."""
    across = [(n, n + 1) for n in range(columns * rows) if (n + 1) % columns]
    return across + [(n, n + columns) for n in range(columns * (rows - 1))]
