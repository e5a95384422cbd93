"""The order that is being put together: a hero, perhaps an ability, and the cell pointed at."""

from components.league_tactics import Order, Unit
from levels.league.tactics.abilities import abilities_of
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.heroes import destinations
from systems.league.tactics.preview import targets


class Hand:
    def __init__(self) -> None:
        self.hero: int | None = None
        self.ability = ""
        self.cell: int | None = None

    def unit(self, board: Board) -> Unit | None:
        return None if self.hero is None else board.units[self.hero]

    def options(self, board: Board) -> list[int]:
        """The cells on which a click would give an order."""
        if not (hero := self.unit(board)):
            return []
        if self.ability:
            return targets(board, hero, self.ability)
        return [cell for cell in destinations(board, hero) if cell != hero.cell]

    def order(self, cell: int) -> Order | None:
        """The order that a click on this cell would give, legal or not."""
        if self.hero is None:
            return None
        return Order("use" if self.ability else "move", self.hero, cell, self.ability)

    def legal_order(self, board: Board) -> Order | None:
        cell = self.cell
        return self.order(cell) if cell is not None and cell in self.options(board) else None

    def select(self, hero: int | None, ability: str = "") -> None:
        self.hero, self.ability = hero, ability

    def select_next(self, board: Board, by: int = 1) -> None:
        """Select the next hero that can still act, or nobody if none can."""
        first = (-1 if by > 0 else 0) if self.hero is None else self.hero
        heroes = (board.units[(first + by * n) % PARTY] for n in range(1, PARTY + 1))
        self.select(next((hero.number for hero in heroes if is_ready(hero)), None))

    def cycle_ability(self, board: Board) -> None:
        """Switch from walking to the first ability, to the second, and back to walking."""
        if hero := self.unit(board):
            names = ("", *abilities_of(hero.kind))
            self.ability = names[(names.index(self.ability) + 1) % len(names)]


def is_ready(hero: Unit) -> bool:
    return hero.side == "hero" and hero.health > 0 and not hero.acted
