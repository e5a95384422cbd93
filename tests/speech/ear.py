"""The app with no window, heard and not seen."""

from tests.ui.driver import Driver

_THINKING = 2  # seconds after each key


class Ear(Driver):
    """A driver that listens, as a browser's live region does."""

    def __init__(self, run=None, size=(1280, 720)):
        super().__init__(run, size)
        self.app.start_speaking()
        self.frame()

    def heard(self):
        said, self.host.said = self.host.said, []
        return " ".join(said)

    def hear(self, keys):
        """Press some keys, and return what the last one brought."""
        for key in keys.split():
            self.heard()
            self.keys(key)
            self.wait(_THINKING)
        return self.heard()

    def enter(self, line):
        self.type(line)
        return self.hear("enter")
