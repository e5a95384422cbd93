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
        self.clicking = recording.clicking
        self.has_question_marks = self.clicking.question_marks
        self.trail: list[Point] = []
        self._at = Point(0, 0, 0)
        self._held: set[str] = set()
        self._on_release = ""  # the click that letting go will make: left, right or chord

    def follow(self, event: MouseEvent) -> None:
        cell_before = self._cell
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
        elif self.clicking.acts_on_drag and self._held == {"left"} and self._cell != cell_before:
            self._click("left")

    @property
    def _cell(self) -> int | None:
        return cell_under(self._at.x, self._at.y, self.layout.width, self.layout.height)

    def _press(self, button: str) -> None:
        self._held.add(button)
        if button == "middle" or len(self._held) > 1:
            self._on_release = "chord"
        elif button == "left" and (self.clicking.acts_on_press or self.clicking.acts_on_drag):
            self._click("left")
        elif button == "left":
            self._on_release = "left"
        else:  # on an open cell it may yet be half of a chord
            self._on_release = "" if self._mark() or self._flag_around() else "right"

    def _release(self, button: str) -> None:
        if button == "left" and not self._held and not self.run.moves:
            self._on_release = "left"  # recording often begins after the first press
        self._held.discard(button)
        click, self._on_release = self._on_release, ""
        self._click(click)

    def _click(self, click: str) -> None:
        if not click or (cell := self._cell) is None:
            return
        if click == "left" and self.clicking.left_chords and not self._is_covered(cell):
            click = "chord"
        if click == "right":
            self.run.waste_a_click()
        elif self._play("open" if click == "left" else "chord", cell):
            return
        self.trail[-1] = self._at._replace(wasted=click)

    def _is_covered(self, cell: int) -> bool:
        return self.run.world.has(FIRST + cell, Hidden)

    def _flag_around(self) -> bool:
        """Flag the covered neighbours of a number that has no others. True if any was flagged."""
        if not self.clicking.right_flags_around or (cell := self._cell) is None:
            return False
        covered = list(filter(self._is_covered, self.layout.shape.around(cell)))
        bare = [each for each in covered if not self.run.world.has(FIRST + each, Flag)]
        is_full = set(covered) <= set(self.layout.mines)
        return is_full and sum(self._play("flag", each) for each in bare) > 0

    def _mark(self) -> bool:
        world, cell = self.run.world, self._cell
        if cell is None or not self._is_covered(cell):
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
