"""From presses and releases to moves, as Minesweeper Arbiter takes them and counts them."""

from components.faults import Refused
from components.mines import Flag, Question
from components.play import Hidden
from game.history.positions import Entry
from game.playthrough import Playthrough
from game.replays.mines.recording import MouseEvent, Recording, cell_under
from game.replays.mines.trail import Point, keep_trail
from systems.mines.cells import FIRST

_BUTTONS = {"l": "left", "r": "right", "m": "middle"}


def play_recording(run: Playthrough, recording: Recording) -> None:
    """Play a recording's mouse events as moves on a fresh run, until the game ends."""
    hand = _Hand(run, recording)
    for event in recording.events:
        if run.status != "playing":
            break
        hand.follow(event)
    keep_trail(run, hand.trail)


class _Hand:
    def __init__(self, run: Playthrough, recording: Recording) -> None:
        self.run, self.layout = run, recording.layout
        self.has_question_marks = recording.has_question_marks
        self.trail: list[Point] = []
        self._at = Point(0, 0, 0)
        self._held: set[str] = set()
        self._on_release = ""  # the click that letting go will make: left, right or chord

    def follow(self, event: MouseEvent) -> None:
        self._at = Point(max(self._at.ms, event.ms), event.x, event.y)
        self.trail.append(self._at)
        action = event.action
        if action in _BUTTONS:
            action += "r" if _BUTTONS[action] in self._held else "c"
        elif action == "cc":
            action = "rc" if "left" in self._held else "lc"
        if action == "mt":
            self.has_question_marks = not self.has_question_marks
        elif action == "pf":
            self._mark()
        elif action == "sc":
            self._held.add("left")
            self._on_release = "chord"
        elif action in ("lc", "rc", "mc"):
            self._press(_BUTTONS[action[0]])
        elif action in ("lr", "rr", "mr"):
            self._release(_BUTTONS[action[0]])

    @property
    def _cell(self) -> int | None:
        return cell_under(self._at.x, self._at.y, self.layout.width, self.layout.height)

    def _press(self, button: str) -> None:
        self._held.add(button)
        if button == "middle" or len(self._held) > 1:
            self._on_release = "chord"
        elif button == "left":
            self._on_release = "left"
        else:  # on an open cell it may yet be half of a chord
            self._on_release = "" if self._mark() else "right"

    def _release(self, button: str) -> None:
        if button == "left" and not self._held and not self.run.moves:
            self._on_release = "left"  # recording often begins after the first press
        self._held.discard(button)
        click, self._on_release = self._on_release, ""
        if not click or (cell := self._cell) is None:
            return
        if click == "right":
            self.run.waste_a_click()
        elif self._play("open" if click == "left" else "chord", cell):
            return
        self.trail[-1] = self._at._replace(wasted=click)

    def _mark(self) -> bool:
        world, cell = self.run.world, self._cell
        if cell is None or not world.has(FIRST + cell, Hidden):
            return False
        is_marked = world.has(FIRST + cell, Flag) or world.has(FIRST + cell, Question)
        return self._play("question" if is_marked and self.has_question_marks else "flag", cell)

    def _play(self, verb: str, cell: int) -> bool:
        try:
            self.run.history.append(Entry(self._at.ms, f"{verb} {self.layout.shape.name(cell)}"))
        except Refused:
            self.run.waste_a_click()
            return False
        return True
