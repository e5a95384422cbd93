import itertools
import os

import pytest

from game.club.client.syncing import Syncer
from tests.club.served import Served

_numbers = itertools.count(1)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """One club for all of a file's tests. It must print nothing on standard error."""
    folder = tmp_path_factory.mktemp("club")
    environment = os.environ | {"SEEDCADE_HOME": str(folder / "never used")}
    with Served(folder / "data", "--name", "The <b>Club", environment=environment) as served:
        yield served
        assert served.stop() == 0 and served.errors == ""
    assert not (folder / "never used").exists()


@pytest.fixture(autouse=True)
def no_syncer_outlives_its_test(home, monkeypatch):
    started, start = [], Syncer.start
    monkeypatch.setattr(Syncer, "start", lambda syncer: started.append(syncer) or start(syncer))
    yield
    for syncer in started:
        syncer.stop()


@pytest.fixture
def fresh():
    """Numbers that no other test has, for names and seeds."""
    return lambda: next(_numbers)
