"""Measuring whole processes, on Linux."""

import contextlib
import os
import subprocess
import time

from PIL import ImageGrab

from tests.benchmarks.window import display
from tests.playing import PROJECT


def processor_seconds(pid):
    """Of all its threads, in the scheduler's nanoseconds."""
    total = 0
    for thread in os.listdir(f"/proc/{pid}/task"):
        with contextlib.suppress(OSError), open(f"/proc/{pid}/task/{thread}/schedstat") as stat:
            total += int(stat.read().split()[0])
    return total / 1e9


def idle_percent(pid, seconds=4):
    before = processor_seconds(pid)
    time.sleep(seconds)
    return 100 * (processor_seconds(pid) - before) / seconds


@contextlib.contextmanager
def launched(command, **environment):
    """The process, and the ms until the black display first showed something."""
    screen = display()
    while ImageGrab.grab(xdisplay=screen).getbbox():
        time.sleep(0.05)
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=PROJECT, env=os.environ | environment, **quiet) as process:
        try:
            while not ImageGrab.grab(xdisplay=screen).getbbox():
                assert process.poll() is None and time.perf_counter() < began + 60, command
                time.sleep(0.015)
            yield process, 1000 * (time.perf_counter() - began)
        finally:
            process.kill()
