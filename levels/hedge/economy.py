"""The seedling's health, and how oil is earned and spent."""

from components.hedge import Build, Stock

HEALTH = 10
MATCHES = 3  # for each wave. Hanging or upgrading a lantern takes one
SAVED_FOR_ONE = 5  # each so much oil that is saved through a wave earns one more
MOST_INTEREST = 5
FOR_A_SHAPE = 2  # the oil for a shape that was not planted


def interest(oil: int) -> int:
    return min(MOST_INTEREST, oil // SAVED_FOR_ONE)


def oil_after(stock: Stock, reward: int) -> int:
    """The oil that a player has after holding a wave with this stock left."""
    return stock.oil + interest(stock.oil) + FOR_A_SHAPE * len(stock.hand) + reward


def matches_left(builds: tuple[Build, ...]) -> int:
    return MATCHES - sum(build.order.verb != "plant" for build in builds)
