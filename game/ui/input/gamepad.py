"""A gamepad's buttons and sticks, as keys named "pad ..." that go down and up."""

from typing import Protocol

from game.ui.input.directions import direction_of

_PUSHED, _LET_GO = 0.6, 0.35  # apart, so that a trembling stick is one push


class TakesKeys(Protocol):
    def key_down(self, name: str) -> None: ...
    def key_up(self, name: str) -> None: ...


class Gamepad:
    def __init__(self, app: TakesKeys) -> None:
        self._app = app
        self._held: dict[str, str | None] = {}
        self._arms: set[str] = set()  # of the d-pad, that are down
        self._has_focus = True

    def set_focus(self, has_focus: bool) -> None:
        """Say whether the window has the focus. A pad reports to every program, wanted or not."""
        self.release()
        self._has_focus = has_focus

    def hold(self, control: str, key: str | None) -> bool:
        """Say which key a control now holds down, if any. True if that is a change."""
        key = key if self._has_focus else None
        before, self._held[control] = self._held.get(control), key
        if before and before != key:
            self._app.key_up(f"pad {before}")
        if key and key != before:
            self._app.key_down(f"pad {key}")
        return key != before

    def tilt(self, control: str, x: float, y: float) -> bool:
        """Turn a stick's position, with `y` upwards, into a held direction.

        True if that changed.
        """
        if control == "dpad":
            return self._roll(x, y)
        reach = max(abs(x), abs(y))
        if control == "rightstick" or _LET_GO < reach < _PUSHED:
            return False
        return self.hold(control, None if reach <= _LET_GO else direction_of(x, -y))

    def release(self) -> None:
        for control in list(self._held):
            self.hold(control, None)

    def _roll(self, x: float, y: float) -> bool:
        """Hold the d-pad's direction, which at a diagonal is the arm that went down last."""
        arms = {direction_of(dx, dy) for dx, dy in ((x, 0), (0, -y)) if dx or dy}
        newest, self._arms = arms - self._arms, arms
        if not newest and self._held.get("dpad") in arms:
            return False
        return self.hold("dpad", min(newest or arms, default=None))
