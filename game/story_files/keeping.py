"""Carries out `save`, `restore`, `restart` and `transcript`, for the window and the terminal."""

from pathlib import Path
from typing import NamedTuple

from components.adventure import FileRequest
from components.events import Said
from components.faults import BadInput, MachineFault, Refused, quoted
from game.playthrough import Playthrough, Result
from game.storage.files import cause_of, read_file, write_file
from game.storage.save_format import decode_save, encode_save
from game.story_files.names import plain_name, save_path, saved_names, transcript_path

_MOST_LISTED = 12


class Next(NamedTuple):
    run: Playthrough  # another one, after `restore` or `restart`
    line: str  # what is left of the line, still to be played


class StoryFiles:
    def __init__(self, opening: str = "") -> None:
        self._unwritten = [opening] if opening else []  # a transcript starts from the beginning
        self._transcript: Path | None = None

    def answer(self, run: Playthrough, line: str, result: Result) -> Next:
        """Carry out any file request in a line's result. Returns the run and text to go on with."""
        request = result.events[-1] if result.events else None
        following = Next(run, "")
        try:
            if isinstance(request, FileRequest):
                result.events.pop()
                following = Next(self._carry_out(run, request, result), request.rest)
        except (BadInput, MachineFault) as fault:
            _refuse(result, str(fault))
        except OSError as error:
            _refuse(result, f"Cannot use {error.filename}: {cause_of(error)}.")
        self._record(line, result)
        return following

    def _carry_out(self, run: Playthrough, request: FileRequest, result: Result) -> Playthrough:
        if request.action == "transcript":
            result.events.append(self._switch_transcript(run, request.name))
        elif request.action == "save":
            result.events.append(_save(run, plain_name(request.name, "game")))
        elif request.action == "restart":
            run = Playthrough(run.start)
            result.events += run.opening.events
        else:
            name, run = _restore(run, request.name)
            result.events += [
                Said("restored_save", f"Restored '{name}'."),
                *run.play("recap").events,
            ]
        return run

    def _switch_transcript(self, run: Playthrough, typed: str) -> Said:
        if typed.lower() in ("off", "stop"):
            path, self._transcript = self._transcript, None
            text = f"The transcript is closed: {path}" if path else "No transcript is being kept."
            return Said("transcript", text)
        name = plain_name("" if typed.lower() == "on" else typed, "transcript")
        path = transcript_path(run.game.name, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self._transcript = path
        return Said("transcript", f"Until TRANSCRIPT OFF, the story is being added to {path}")

    def _record(self, line: str, result: Result) -> None:
        self._unwritten.append("\n".join((f"> {line.strip()}", *(s.text for s in result.said))))
        if not self._transcript:
            return
        try:
            with self._transcript.open("a", encoding="utf-8", errors="replace") as file:
                file.writelines(f"{exchange}\n\n" for exchange in self._unwritten)
            self._unwritten.clear()
        except OSError as error:
            text = (
                f"The transcript has stopped. Cannot write {self._transcript}: {cause_of(error)}."
            )
            result.events.insert(0, Said("transcript", text))
            self._transcript = None


def _save(run: Playthrough, name: str) -> Said:
    path = save_path(run.game.name, name)
    replacing = ", in place of the earlier one" if path.exists() else ""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, encode_save(run))
    return Said("saved", f"Saved as '{name}'{replacing}. RESTORE {name.upper()} comes back here.")


def _restore(run: Playthrough, typed: str) -> tuple[str, Playthrough]:
    """Load a named save, or the latest. Going back within a run counts as an undo."""
    names = saved_names(run.game.name)
    if not names:
        raise BadInput("Nothing has been saved yet. SAVE, with a name if you like, does that.")
    name = plain_name(typed, names[0])
    if not (path := save_path(run.game.name, name)).exists():
        known = ", ".join(map(quoted, names[:_MOST_LISTED]))
        raise BadInput(f"There is no save called {quoted(name)}. There is: {known}.")
    try:
        restored = decode_save(read_file(path))
    except BadInput as fault:
        raise BadInput(f"Cannot restore {quoted(name)}: {str(fault).rstrip('.')}.") from None
    if restored.game != run.game:
        raise BadInput(f"Cannot restore {quoted(name)}: it is a save of {restored.game.title}.")
    if restored.id == run.id:
        restored.hints = max(restored.hints, run.hints)
        restored.undos = max(restored.undos, run.undos) + (restored.hash != run.hash)
        restored.notes = dict(run.notes)
    return name, restored


def _refuse(result: Result, reason: str) -> None:
    result.refusal = Refused(reason, "no_save")
    result.events.append(Said("no_save", reason))
