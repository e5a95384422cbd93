"""Play by ear from a shell: `python -m tests.speech.blind FOLDER [KEY ...]`.

It prints only what is announced. The first call starts Seedcade in the background, with its data
in FOLDER. That ends at the word `stop`, at Quit, or after half an hour with no call.
Keys are named as in `up`, `enter`, `f3` or `shift+tab`. `right:3` repeats a key, and `=go north`
types a line and presses Enter.
"""

import os
import signal
import subprocess
import sys
from multiprocessing.connection import Client, Listener
from pathlib import Path

_IDLE_SECONDS = 1800


def answer(ear, word):
    if word.startswith("="):
        return [f"[{word}] {ear.enter(word[1:])}"]
    key, _, times = word.lower().partition(":")
    presses = int(times) if times.isdigit() else 1
    return [f"[{key}] {ear.hear(key)}" for _ in range(presses) if not ear.host.has_quit]


def serve(folder):
    os.environ["SEEDCADE_HOME"] = str(folder / "home")
    from tests.speech.ear import Ear

    ear = Ear()
    with Listener(str(folder / "socket")) as listener:
        print(ear.heard(), flush=True)
        signal.signal(signal.SIGALRM, lambda *_: sys.exit())
        while not ear.host.has_quit:
            signal.alarm(_IDLE_SECONDS)
            with listener.accept() as caller:
                lines = []
                for word in caller.recv():
                    if word == "stop":
                        ear.host.quit()
                    else:
                        lines += answer(ear, word)
                caller.send(lines)
    ear.app.close()


def call(folder, words):
    folder.mkdir(parents=True, exist_ok=True)
    try:
        server = Client(str(folder / "socket"))
    except (FileNotFoundError, ConnectionRefusedError):
        (folder / "socket").unlink(missing_ok=True)
        with open(folder / "errors", "w") as errors:
            command = [sys.executable, "-m", __spec__.name, "--serve", folder]
            started = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=errors, text=True, start_new_session=True
            )
        print(started.stdout.readline(), end="")
        server = Client(str(folder / "socket"))
    with server:
        server.send(words)
        try:
            print(*server.recv(), sep="\n")
        except EOFError:
            sys.exit((folder / "errors").read_text())


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if sys.argv[1] == "--serve":
        serve(Path(sys.argv[2]))
    else:
        call(Path(sys.argv[1]).resolve(), sys.argv[2:])
