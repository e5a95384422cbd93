"""Blind play from a shell: python -m tests.adventure.blind SEED FILE [COMMAND]...

FILE keeps every line typed so far. They are played again in silence, so that pronouns, questions
and `oops` carry over, and then the new commands are played and answered. With no command, it prints
the whole game so far.
"""

import sys
from pathlib import Path

from tests.playing import play


def main(seed, file, *commands):
    path, run = Path(file), play("adventure", seed=int(seed))
    earlier = path.read_text("utf-8").splitlines() if path.exists() else []
    lines = [*earlier, *(" ".join(command.split()) for command in commands)]
    shown_from = len(earlier) if commands else 0
    if not shown_from:
        print(*(said.text for said in run.opening.said), sep="\n")
    for index, line in enumerate(lines):
        answers = run.play(line).said
        if index >= shown_from:
            print(f"\n{index + 1}> {line}", *(said.text for said in answers), sep="\n")
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
