"""The ways in which a system tells a program to end, so that each of them can save first."""

import contextlib
import ctypes
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_CONSOLE_CLOSED = 2  # Windows' event. Lower ones are Ctrl+C and Ctrl+Break, which are signals
_WINDOWS_PATIENCE = 4.5  # seconds; after five, Windows ends the process anyway


@contextlib.contextmanager
def when_told_to_leave(
    leave: Callable[[int], object], wake: Callable[[], object] = lambda: None
) -> Iterator[list[int]]:
    """Call `leave` with the first signal, on the main thread. Save before this block ends.

    It gives the list of the signals that come. Python acts on one only while it runs, so `wake`
    has to end any wait in a library.
    """
    if threading.current_thread() is not threading.main_thread():  # signals are not ours to take
        yield []
        return
    heard: list[int] = []

    def hear(number: int, _: object) -> None:
        heard.append(number)
        if len(heard) == 1:  # a closing terminal sends two, and the second must not stop the save
            leave(number)

    with contextlib.ExitStack() as undo:
        for name in _SIGNALS:
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                undo.callback(signal.signal, number, signal.signal(number, hear))
        undo.enter_context(_waking_on_signals(wake))
        undo.enter_context(_console_close_as_a_signal())
        yield heard


@contextlib.contextmanager
def _waking_on_signals(wake: Callable[[], object]) -> Iterator[None]:
    ear, bell = socket.socketpair()
    bell.setblocking(False)

    def listen() -> None:
        with ear, contextlib.suppress(OSError):
            while ear.recv(1):
                wake()

    threading.Thread(target=listen, daemon=True).start()
    before = signal.set_wakeup_fd(bell.fileno())
    try:
        yield
    finally:
        signal.set_wakeup_fd(before)
        bell.close()


@contextlib.contextmanager
def _console_close_as_a_signal() -> Iterator[None]:
    """On Windows, turn closing the console into SIGTERM, and wait for the save."""
    if sys.platform != "win32":
        yield
    else:
        saved = threading.Event()

        def handle(event: int) -> bool:
            if event >= _CONSOLE_CLOSED:
                signal.raise_signal(signal.SIGTERM)
                saved.wait(_WINDOWS_PATIENCE)
            return event >= _CONSOLE_CLOSED

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            saved.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
