"""What the app asks of a real window, and a stand-in for when there is none."""

from typing import Protocol


class Host(Protocol):
    def copy(self, text: str) -> None: ...
    def paste(self) -> str: ...
    def say(self, text: str) -> None: ...  # aloud, and only after `App.start_speaking`
    def show_full_screen(self, on: bool) -> None: ...
    def sound(self, name: str, rise: int, volume: float) -> None: ...
    def quit(self) -> None: ...
    def rouse(self) -> None:
        """Ask for a frame, from any thread."""


class NoWindow:
    def __init__(self) -> None:
        self.clipboard = ""
        self.said: list[str] = []
        self.full_screen = self.has_quit = False
        self.last_sound: tuple[str, int, float] | None = None

    def copy(self, text: str) -> None:
        self.clipboard = text

    def paste(self) -> str:
        return self.clipboard

    def say(self, text: str) -> None:
        self.said.append(text)

    def show_full_screen(self, on: bool) -> None:
        self.full_screen = on

    def sound(self, name: str, rise: int, volume: float) -> None:
        self.last_sound = name, rise, volume

    def rouse(self) -> None:
        pass

    def quit(self) -> None:
        self.has_quit = True
