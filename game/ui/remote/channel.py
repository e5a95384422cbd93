"""The pipes between a member's app and the club's server."""

import contextlib
import os
import queue
import sys
import threading
from typing import Literal

import msgspec

from game.club.play_messages import LENGTH, ToPlayer, packet

Arrival = ToPlayer | Literal["roused", "closed"]
_MOST_WAITING = 256  # messages. With more, the pipe fills, and the server sees that


class Channel:
    """The link to the server. It takes over the standard streams, so no `print` spoils a packet."""

    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        sys.stdout.flush()
        self.greeting = self._input.readline()
        self._arrivals: queue.Queue[Arrival] = queue.Queue(_MOST_WAITING)
        threading.Thread(target=self._listen, daemon=True).start()

    def receive(self, within: float | None) -> Arrival | None:
        try:
            return self._arrivals.get(timeout=within)
        except queue.Empty:
            return None

    def rouse(self) -> None:
        """End the wait in `receive`, from any thread."""
        with contextlib.suppress(queue.Full):
            self._arrivals.put_nowait("roused")

    def send(self, kind: str, payload: bytes = b"", **fields: object) -> None:
        data = packet(kind, payload, **fields)
        with contextlib.suppress(OSError):  # the server has died, and the input is about to close
            self._output.write(LENGTH.pack(len(data)) + data)
            self._output.flush()

    def _listen(self) -> None:
        decoder = msgspec.json.Decoder(ToPlayer)
        with contextlib.suppress(msgspec.DecodeError, OSError):  # a killed server cuts a line short
            for line in self._input:
                self._arrivals.put(decoder.decode(line))
        self._arrivals.put("closed")
