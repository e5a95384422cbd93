"""The real window in its own event loop, with real X keys from another process."""

import subprocess
import sys

from tests.benchmarks.window import open_bench_window


def with_real_keys(steps):
    """`steps(window, typist)` is a generator of the seconds for which to let the window run."""
    window = open_bench_window()
    from game.ui.platform.pyglet_internals import schedule  # only now, with the sound driver chosen

    window.app.recover = lambda error: sys.exit(repr(error))
    window.activate()
    command = [sys.executable, "-m", "tests.benchmarks.typist"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as typist:
        work = steps(window, typist)

        def step(_):
            if (seconds := next(work, None)) is None:
                return window.quit()
            schedule(step, seconds)
            window.wake()

        schedule(step, 0.5)
        window.play()
        typist.communicate()


def press(typist, key, after):
    print(after, key, file=typist.stdin, flush=True)
