"""Shows a list a page at a time, with a stepper to turn the pages."""

from collections.abc import Sequence
from typing import TypeVar

from components.words import tr
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Pointer
from game.ui.widgets.controls import Controls

Item = TypeVar("Item")


class Pager:
    def __init__(self) -> None:
        self.page, self._pages = 0, 1

    @property
    def is_needed(self) -> bool:
        """Whether the list, as last given to `cut`, has more than one page."""
        return self._pages > 1

    def cut(self, items: Sequence[Item], a_page: int) -> Sequence[Item]:
        """Cut the items into pages, and return the open one. The first comes after the last."""
        self._pages = max(1, -(-len(items) // a_page))
        self.page %= self._pages
        return items[self.page * a_page : (self.page + 1) * a_page]

    def turn(self, by: int) -> None:
        self.page += by

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and pointer.scroll:
            self.turn(-1 if pointer.scroll > 0 else 1)

    def draw(self, ui: Controls, rect: Rect) -> None:
        """Draw the stepper, if it is needed."""
        if self.is_needed:
            ui.stepper("page", rect, page_text(self.page, self._pages), self.turn)


def page_text(page: int, pages: int) -> str:
    """A page's label, such as "1 of 5" for page 0."""
    return tr("{number} of {all}", number=page + 1, all=pages)
