import datetime
import functools
import inspect
import os
import re
import signal
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.cli.main import main
from game.languages import use_language
from game.storage.writer import Writer
from tests.desktop import Desktop, virtual_display
from tests.ui.driver import Driver
from tests.ui.habits import SYSTEMS

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# These test the keys themselves, so they run under every system's habits.
UNDER_EVERY_SYSTEM = (
    "ui/test_keyboards.py",
    "ui/test_menu.py",
    "ui/test_settings.py",
    "*/test_window.py",
    "*/test_view.py",
)


def pytest_configure():
    """Children must hear their signals, even under `nohup` or `&`.

    They would inherit an ignored signal, but not a handler that does nothing.
    """
    for name in ("SIGINT", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_generate_tests(metafunc):
    definition = metafunc.definition
    presses_keys = re.search(
        r"\.(keys|type|typist|choose)\b", inspect.getsource(definition.function)
    )
    is_chosen = any(map(definition.path.match, UNDER_EVERY_SYSTEM))
    if is_chosen and presses_keys and "desktop" not in metafunc.fixturenames:
        metafunc.parametrize("system", SYSTEMS, indirect=True)


@pytest.fixture(autouse=True)
def system(request, monkeypatch):
    """Whose habits a `Driver` replays. SEEDCADE_HABITS names a system for all other tests."""
    name = getattr(request, "param", os.environ.get("SEEDCADE_HABITS"))
    monkeypatch.setattr(Driver, "system", name)
    return name


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's data or display, and no late write lands in the next test's."""
    writers, begin = [], Writer.__init__
    noting = functools.wraps(begin)(lambda writer: writers.append(writer) or begin(writer))
    monkeypatch.setattr(Writer, "__init__", noting)
    monkeypatch.setenv("SEEDCADE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("SEEDCADE_LANG", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    use_language()
    yield tmp_path / "home"
    for writer in writers:
        writer.wait()


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    """In this process, every test begins at noon on one day, whatever the real date."""

    def set_to(moment):
        shift = datetime.datetime.fromisoformat(f"{moment}Z").timestamp() - time.time()
        monkeypatch.setattr("game.dailies.time", lambda: time.time() + shift)

    set_to("2026-12-29T12:00")
    return set_to


@pytest.fixture
def cases():
    if not os.environ.get("SEEDCADE_CASES"):
        pytest.skip("SEEDCADE_CASES does not name the folder of public test cases")
    return Path(os.environ["SEEDCADE_CASES"])


@pytest.fixture
def desktop(set_date):
    set_date(datetime.datetime.now(datetime.UTC).replace(tzinfo=None))  # as the real window has it
    with virtual_display() as display, Desktop(display) as desktop:
        yield desktop


@pytest.fixture
def command(capsys):
    """In this process, which is quicker. Returns the status, the output and the errors."""
    return lambda *arguments: (main([*map(str, arguments)]), *capsys.readouterr())


@pytest.fixture(autouse=True)
def lessons_are_over(monkeypatch):
    """Games open at once in this process. The lessons' own tests override this."""
    monkeypatch.setattr("game.ui.screens.lessons.offering.is_due", lambda *_: False)
