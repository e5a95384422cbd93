"""A playthrough as the terminal shows it: one JSON object, or plain text."""

import json
from typing import Any

from msgspec import structs

from components.faults import printable
from game.challenges import challenge_code
from game.codes.share_codes import seed_code, share_code
from game.playthrough import Playthrough, Result
from game.processes import crashes
from game.storage import seen


class Report:
    """Plays lines of move text on a run, and prints its state as JSON or as text."""

    def __init__(self, run: Playthrough, reveal: bool = False, is_recorded: bool = False) -> None:
        """With `is_recorded`, what is shown goes into the player's record, as in the window."""
        self.reveal, self.is_recorded = reveal, is_recorded
        self.take_up(run)
        self.last = run.opening
        self.refused: list[dict[str, str]] = []

    def take_up(self, run: Playthrough) -> None:
        """Make this the run that is played and shown. Revealing it counts as a hint."""
        crashes.watch(run)
        self.run = run
        if self.reveal and run.status == "playing":
            run.hints = max(1, run.hints)
        if self.is_recorded:
            seen.open_run(run)

    def play_on_run(self, line: str) -> Result:
        """Play a line, and record anything that it will show."""
        run = self.run
        before = run.moves, run.stamp, run.hints
        result = run.play(line)
        if self.is_recorded and (run.moves, run.stamp, run.hints) != before:
            seen.note_shown(run)
        return result

    def play(self, line: str) -> Result:
        self.last = self.play_on_run(line)
        if self.last.refusal:
            self.refused.append({"move": line.strip(), "reason": self.last.refusal.reason})
        return self.last

    def state(self) -> dict[str, Any]:
        run, scene = self.run, self.run.scene(self.reveal)
        shown = run.rules.shown_options
        return {
            "game": run.game.name,
            "seed": str(run.start.seed),
            "options": structs.asdict(run.options) | (shown(run.world) if shown else {}),
            "code": share_code(run.start),
            "challenge": challenge_code(run),
            "status": run.status,
            "moves": run.moves,
            "score": run.score,
            "board": list(scene.board),
            "facts": scene.facts,
            "said": [structs.asdict(said) for said in self.last.said],
            "refused": self.refused,
            "hash": run.hash,
            **({"figures": figures} if (figures := run.figures(scene)) else {}),
        }

    def print_json(self) -> None:
        print(json.dumps(self.state()), flush=True)

    def print_text(self) -> None:
        run, scene = self.run, self.run.scene(self.reveal)
        board = "\n".join(row.rstrip() for row in scene.board).strip("\n")
        earlier = self.refused[:-1] if self.last.refusal else self.refused
        facts = (scene.summary, f"move {run.moves}", run.status, seed_code(run.start))
        lines = [
            board,
            *(f"Refused {refusal['move']!r}: {refusal['reason']}" for refusal in earlier),
            *(said.text for said in self.last.said),
            f"[{' | '.join(filter(None, facts))}]",
        ]
        text = "\n".join(filter(None, lines))
        print("\n".join(map(printable, text.split("\n"))), flush=True)
