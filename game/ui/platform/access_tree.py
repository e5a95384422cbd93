"""The top screen's outline as a tree of AccessKit's nodes, and what a reader may do to them."""

from collections.abc import Hashable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from accesskit import Action, Live, Node, Rect, Role, Toggled, Tree, TreeUpdate

from components.words import shown
from game.ui.app import App
from game.ui.widgets.names import GREYED_OUT

if TYPE_CHECKING:
    from game.ui.speech.narrator import Narrator
    from game.ui.speech.outline import Control

_WINDOW = 0
_ROLES = {
    "button": Role.BUTTON,
    "choice": Role.RADIO_BUTTON,
    "tab": Role.TAB,
    "field": Role.TEXT_INPUT,
    "stepper": Role.SPIN_BUTTON,
    "slider": Role.SLIDER,
    "picture": Role.IMAGE,
}


class AccessTree:
    def __init__(self, describes_too: bool) -> None:
        """With `describes_too`, an announcement also becomes the focused node's description."""
        self._describes_too = describes_too
        self._description = _WINDOW, ""  # a node, and what was last announced on it
        self._numbers = count(_WINDOW + 1)
        self._ids: dict[Hashable, int] = {}  # on the present screen
        self._controls: dict[int, Control] = {}
        self._nodes: list[tuple[int, Any]] = []  # the first is the screen's own
        self._announced: list[tuple[int, Any]] = []
        self._screen: object = None
        self._shown: object = None
        self._focus = _WINDOW

    @property
    def announces_with_the_focus(self) -> bool:
        """Whether one update should carry both, or else a description would be spoken twice.

        What is in the very first update is never announced.
        """
        return self._describes_too and bool(self._announced)

    def follow(self, narrator: "Narrator", app: App) -> bool:
        """Make the nodes of the frame that was just drawn. False if they are as they were."""
        outline, screen = narrator.outline, app.top
        if screen is not self._screen:
            self._screen, self._ids, self._shown = screen, {}, None
        self._controls = {self._id(control.id): control for control in outline.controls}
        field, scale, top = screen.field, app.canvas.scale, app.viewport.seen.y
        looks = [(*c[:-1], c.zone.rect, c.zone.is_chosen) for c in outline.controls]
        state = (outline[:2], looks, screen.focus, field and (field.text, field.caret), scale, top)
        if state == self._shown:
            return False
        self._shown = state
        page = Node(Role.DIALOG if screen.is_overlay else Role.PANE)
        page.set_label(outline.title)
        page.add_action(Action.FOCUS)
        self._focus = self._id(outline.focus.id if outline.focus else "page")
        self._nodes = [(self._id("page"), page)]
        for index, line in enumerate(outline.lines):
            label = Node(Role.LABEL)
            label.set_value(line)
            self._add(page, self._id(index), label)
        for id, control in self._controls.items():
            node, (x, y, w, h) = _node_of(control), control.zone.rect
            node.set_bounds(Rect(*(scale * n for n in (x, y - top, x + w, y - top + h))))
            self._add(page, id, node)
            if control.zone.field:
                self._add_text(node, control.id, control.zone.field.text)
        if field and not outline.focus:  # a game in which letters type
            self._add(page, self._id("prompt"), prompt := Node(Role.TEXT_INPUT))
            prompt.set_label(outline.title)
            prompt.add_action(Action.FOCUS)
            self._add_text(prompt, "prompt", field.text)
            self._focus = self._id("prompt")
        return True

    def announce(self, text: str) -> None:
        """Each announcement is a new node, so that the same words can be said twice."""
        node = Node(Role.LABEL)
        node.set_value(text)
        node.set_live(Live.POLITE)
        self._announced = [(next(self._numbers), node)]
        if self._describes_too:  # only a change is spoken
            self._description = self._focus, text + " " * (text == self._description[1])

    def update(self) -> Any:
        window = Node(Role.WINDOW)
        window.set_label("Seedcade")  # English
        window.set_children([id for id, _ in self._nodes[:1] + self._announced])
        if self._description[0] == self._focus != _WINDOW:
            dict(self._nodes)[self._focus].set_description(self._description[1])
        else:
            self._description = _WINDOW, ""
        update = TreeUpdate(self._focus)
        update.tree = Tree(_WINDOW)
        for each in ((_WINDOW, window), *self._nodes, *self._announced):
            update.nodes.append(each)
        return update

    def act(self, app: App, action: Any, target: int, data: Any) -> None:
        """Do what a reader asks, unless the control has gone from the screen meanwhile."""
        if app.top is not self._screen or target not in self._controls:
            return
        zone = self._controls[target].zone
        if action == Action.CLICK and zone.action:
            app.operate(zone.action)
        elif action in (Action.INCREMENT, Action.DECREMENT) and zone.adjust:
            app.operate(partial(zone.adjust, 1 if action == Action.INCREMENT else -1))
        elif action == Action.FOCUS and zone.focusable:
            app.operate(partial(setattr, app.top, "focus", zone.id))

    def _id(self, key: Hashable) -> int:
        if key not in self._ids:
            self._ids[key] = next(self._numbers)
        return self._ids[key]

    def _add(self, parent: Any, id: int, node: Any) -> None:
        parent.push_child(id)
        self._nodes.append((id, node))

    def _add_text(self, field: Any, key: Hashable, text: str) -> None:
        run = Node(Role.TEXT_RUN)
        run.set_value(text)
        run.set_character_lengths([len(character.encode()) for character in text])
        self._add(field, self._id((key, "text")), run)


def _node_of(control: "Control") -> Any:
    node, zone = Node(_ROLES[control.role]), control.zone
    node.set_label(control.name)
    if control.detail:
        node.set_description(control.detail)
    if control.shortcut:
        node.set_keyboard_shortcut(control.shortcut)
    if control.role == "choice":
        node.set_toggled(Toggled.TRUE if zone.is_chosen else Toggled.FALSE)
    elif control.role == "tab":
        node.set_selected(zone.is_chosen)
    if not control.is_enabled:
        node.set_disabled()
        node.set_description(shown(GREYED_OUT))  # AccessKit leaves the state out on Linux
        return node
    actions = (
        (zone.action, Action.CLICK),
        (zone.focusable, Action.FOCUS),
        (zone.adjust, Action.INCREMENT),
        (zone.adjust, Action.DECREMENT),
    )
    for applies, action in actions:
        if applies:
            node.add_action(action)
    return node
