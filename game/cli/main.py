"""`seedcade`: choose a command, and turn its faults into a line and an exit status."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from components.faults import BadInput, MachineFault

_NOBODY_READS = (errno.EPIPE, errno.EBADF, errno.EINVAL)  # Windows says the last of a closed pipe
_ERROR_ICON = 0x10


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # nothing here multiplies matrices
    has_console = sys.stderr is not None
    _prepare_streams()
    status, fault = _run(arguments)
    if fault:
        with contextlib.suppress(OSError):  # the terminal may be gone
            print(f"seedcade: {fault}", file=sys.stderr)
        if sys.platform == "win32" and not has_console:
            import_module("ctypes").windll.user32.MessageBoxW(None, fault, "Seedcade", _ERROR_ICON)
    return status


def _prepare_streams() -> None:
    """Replace closed streams with null ones, and make pipes UTF-8 on every system."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")


def _run(arguments: Sequence[str]) -> tuple[int, str]:
    """Run the command. Returns its exit status, and any error message."""
    try:
        if arguments:
            status: int = import_module("game.cli.commands").run_command(arguments)
        else:  # a launch does not wait for a parser
            status = import_module("game.cli.menu").run_menu()
        sys.stdout.flush()
        return status, ""
    except BadInput as error:
        return 2, str(error)
    except MachineFault as error:
        return 1, str(error)
    except KeyboardInterrupt:
        return 130, ""
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the flush at exit fails again, loudly
        if error.errno in _NOBODY_READS and not error.filename:
            return 0, ""
        return 1, f"The system failed us: {error.strerror or error}."
    except Exception as error:
        return 1, import_module("game.processes.crashes").report(error)
