"""The terminal's report for a game played in sentences, which may ask for files."""

from game.cli.state import Report
from game.playthrough import Playthrough, Result
from game.story_files.keeping import StoryFiles


class StoryReport(Report):
    def __init__(self, run: Playthrough, reveal: bool = False, is_recorded: bool = False) -> None:
        super().__init__(run, reveal, is_recorded)
        self._files = StoryFiles("\n".join(said.text for said in run.opening.said))

    def play(self, line: str) -> Result:
        """Play a line, carrying out any `save`, `restore`, `restart` or `transcript` in it."""
        whole, part = Result(), line
        while True:
            result = self.play_on_run(part)
            run, part = self._files.answer(self.run, part, result)
            whole = Result(whole.events + result.events, [], result.refusal, result.hint)
            if run is not self.run:
                self.take_up(run)
                part = ""
            if not part:
                break
        if whole.refusal:
            self.refused.append({"move": line.strip(), "reason": whole.refusal.reason})
        self.last = whole
        return whole
