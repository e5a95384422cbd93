import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.desktop import Desktop, virtual_display

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's data or display."""
    monkeypatch.setenv("SEEDCADE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DISPLAY", raising=False)
    return tmp_path / "home"


@pytest.fixture
def cases():
    if not os.environ.get("SEEDCADE_CASES"):
        pytest.skip("SEEDCADE_CASES does not name the folder of public test cases")
    return Path(os.environ["SEEDCADE_CASES"])


@pytest.fixture
def desktop():
    with virtual_display() as display, Desktop(display) as desktop:
        yield desktop
