"""The browser as the app's host: its clipboard, sound, downloads and spoken words."""

import io
import wave

from components.faults import BadInput
from components.words import tr
from game.storage.files import data_folder
from game.ui.platform.sounds import HIGHEST_RISE, RATE, synthesise
from game.ui.remote.channel import Channel


class Browser:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self.clipboard: str | None = None  # only while a paste is being handled
        self.has_quit = False
        self._is_full_screen = False
        self._sounds_sent: set[str] = set()
        self._sounds_waiting: list[tuple[str, int, float]] = []

    def start_afresh(self) -> None:
        self._sounds_sent.clear()
        self._sounds_waiting.clear()

    def copy(self, text: str) -> None:
        self._channel.send("copy", text=text)

    def paste(self) -> str:
        """The text being pasted. With none, open a box for it: a page cannot read the clipboard."""
        if self.clipboard is None:
            self._channel.send("paste")
            raise BadInput(tr("Paste it into the box."))
        return self.clipboard

    def say(self, text: str) -> None:
        self._channel.send("say", text=text)

    def show_full_screen(self, on: bool) -> None:
        if on != self._is_full_screen:
            self._is_full_screen = on
            self._channel.send("full screen", on=on)

    def sound(self, name: str, rise: int, volume: float) -> None:
        self._sounds_waiting.append((name, min(rise, HIGHEST_RISE), volume))

    def rouse(self) -> None:
        self._channel.rouse()

    def quit(self) -> None:
        self.has_quit = True

    def send_what_waits(self) -> None:
        """Send sounds and exported files, which must not hold up the frame that they go with."""
        sounds, self._sounds_waiting = self._sounds_waiting, []
        for name, rise, volume in dict.fromkeys(sounds):
            key = f"{name} {rise}"
            file = b"" if key in self._sounds_sent else _wave_file(name, rise)
            self._sounds_sent.add(key)
            self._channel.send("sound", file, name=key, volume=volume)
        for path in sorted((data_folder() / "exports").glob("[!.]*")):
            self._channel.send("download", path.read_bytes(), name=path.name)
            path.unlink()


def _wave_file(name: str, rise: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(synthesise(name, rise))
    return file.getvalue()
