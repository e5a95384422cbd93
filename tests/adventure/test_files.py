import pytest

from game.cli.story_report import StoryReport
from game.storage.files import data_folder
from tests.adventure.story import facts, ids, start
from tests.playing import state
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SEEDCADE_HOME", str(tmp_path / "home"))


def files(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def test_a_named_save_is_restored_from_anywhere_in_a_chain():
    report = StoryReport(start())
    report.play("e. save Before Lunch. take jar then save. eat it")
    assert files(data_folder()) == ["adventure-before lunch.json", "adventure-game.json"]
    assert not report.play("restore before lunch").refusal
    assert report.run.hash == start("e").hash and report.run.assisted
    assert "'game'" in report.play("restore supper").refusal.reason


@pytest.mark.parametrize("verb", ["save", "transcript"])
@pytest.mark.parametrize(
    "name", ["../out", "../../out", "/out", "a/b", "..\\out", "C:out", "x" * 41]
)
def test_a_name_cannot_leave_its_folder(verb, name, tmp_path):
    assert StoryReport(start()).play(f"{verb} {name}").refusal.id == "no_save"
    assert not files(tmp_path)


def test_a_damaged_save_is_refused_and_play_goes_on():
    report = StoryReport(start("e"))
    report.play("save a")
    (data_folder() / "saves/named/adventure-a.json").write_text("{")
    assert "Cannot restore 'a'" in report.play("restore a").refusal.reason
    assert facts(report.run)["room"] == "kitchen"


def test_a_transcript_holds_the_story_from_its_start_until_it_is_closed():
    report = StoryReport(start())
    for line in ("jump", "transcript walk.txt", "e", "frobnicate", "transcript off", "w. w"):
        report.play(line)
    told = (data_folder() / "transcripts/adventure-walk.txt").read_text("utf-8")
    assert all(each in told for each in ("LOST IN", "> jump", "> e\n", "'frobnicate'"))
    assert "in your bedroom" not in told


def test_the_rules_alone_write_nothing(tmp_path):
    assert ids(start(), "save a") == ["no_save"] and not files(tmp_path)


def test_the_terminal_and_the_window_share_saves():
    state("text", "adventure", "--seed", "2", "--moves", "w; save upstairs")
    window = Driver(start())
    window.live.play("transcript. e. restore upstairs")
    assert (window.live.run.start.seed, facts(window.live.run)["room"]) == (2, "bedroom")
    window.live.play("take ruby")
    assert "> take ruby" in (data_folder() / "transcripts/adventure-transcript.txt").read_text()
